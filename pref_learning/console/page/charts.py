"""The learning curve: ratings as they came, and a simulated audience's score per telling."""

from typing import Any

from nicegui import ui

from pref_learning.console.curve import points, trend
from pref_learning.console.page.parts import OnChange, box, card, text
from pref_learning.console.state import ShowState
from pref_learning.show.tally import MOST_POINTS, Tally

_BLUE, _GREEN, _MUTED, _RULE = "#0072b2", "#00875f", "#5b6673", "#e6eaee"


class Charts:
    def __init__(self) -> None:
        with card("Learning curve", "curve for-show"), box("plots"):
            with box("plot"):
                dots = {"type": "scatter", "symbolSize": 6, "color": _BLUE + "66"}
                mean = {"type": "line", "showSymbol": False, "smooth": 0.3, "color": _BLUE}
                self._ratings = _chart([dots, mean], {"scale": True})
                self._ratings_note = text("note")
            with box("plot scores") as self._scores_plot:
                line = {"type": "line", "symbol": "circle", "symbolSize": 7, "color": _GREEN}
                self._scores = _chart([line], {"max": 1})
                self._scores_note = text("note")
        self._show_ratings = OnChange(self._draw_ratings)
        self._show_scores = OnChange(self._draw_scores)

    def refresh(self, state: ShowState) -> None:
        self._show_ratings(state.tally)
        self._scores_plot.visible = bool(state.status.scores)
        self._show_scores(state.status.scores)

    def _draw_ratings(self, tally: Tally) -> None:
        dots, mean = self._ratings.options["series"]
        dots["data"], mean["data"] = points(tally), trend(tally)
        grouped = f", {tally.width} to a dot" if tally.width > 1 else ""
        self._ratings_note.text = f"Ratings: {tally.count}{grouped}"

    def _draw_scores(self, scores: tuple[float, ...]) -> None:
        self._scores.options["series"][0]["data"] = list(enumerate(scores, 1))[-MOST_POINTS:]
        self._scores_note.text = "Score per telling" + (f": {scores[-1]:.2f}" if scores else "")


def _chart(series: list[dict[str, Any]], vertical: dict[str, Any]) -> ui.echart:
    axis = {
        "splitNumber": 3,
        "axisLabel": {"color": _MUTED, "fontSize": 11, "hideOverlap": True},
        "axisLine": {"show": False},
        "axisTick": {"show": False},
        "splitLine": {"lineStyle": {"color": _RULE}},
    }
    counting = {"minInterval": 1, "min": "dataMin", "max": "dataMax", "splitLine": {"show": False}}
    options = {
        "animation": False,
        "grid": {"left": 30, "right": 10, "top": 8, "bottom": 22},
        "xAxis": axis | counting,
        "yAxis": axis | vertical,
        "series": [each | {"silent": True} for each in series],
    }
    return ui.echart(options, renderer="svg")
