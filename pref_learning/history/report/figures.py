"""Which figures a log has, and their PDF or SVG."""

import io
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import matplotlib.style
from matplotlib.figure import Figure

from pref_learning.history.favourites import Ranking
from pref_learning.history.report import charts
from pref_learning.history.report.findings import Findings

PAPER_WIDTH = 7.0
"""Inches: both columns of a two-column paper."""
_ROWS_IN_A_COLUMN = 56

_STYLE = {
    "text.parse_math": False,  # A dollar sign in a name is only a dollar sign.
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "text.color": charts.INK,
    "axes.labelcolor": charts.INK,
    "axes.edgecolor": charts.GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": "#dfe3e8",
    "grid.linewidth": 0.6,
    "ytick.left": False,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
    "svg.fonttype": "none",
    "svg.hashsalt": "pref_learning",
}


@dataclass(frozen=True)
class Chart:
    draw: Callable[[Figure], None]
    height: float
    """In inches."""
    simulated: bool

    def render(self, file_format: str, width: float = PAPER_WIDTH) -> bytes:
        """As `pdf` or `svg`. The same log always gives the same bytes."""
        content = io.BytesIO()
        with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
            # SVG keeps its text, which the viewer's own fonts then show.
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not")
            figure = Figure(figsize=(width, self.height), layout="constrained")
            self.draw(figure)
            if self.simulated:
                figure.suptitle("Simulated", x=0.99, ha="right", size=8, color="#8a5a00")
            undated = {"Date" if file_format == "svg" else "CreationDate": None}
            figure.savefig(content, format=file_format, dpi=200, metadata=undated)
        return content.getvalue()


def page_charts(findings: Findings) -> dict[str, Chart]:
    """Those of `ratings`, `study` and `boredom` that would have something to show."""
    effects = charts.count_effects(findings)
    wanted = {
        "ratings": (charts.draw_ratings, 3.7, any(crowd.ratings for crowd in findings.crowds)),
        "study": (
            charts.draw_study,
            1.1 + 0.6 * len(findings.arms) + (0.5 + 0.6 * effects if effects else 0),
            any(arm.crowd_means for arm in findings.arms),
        ),
        "boredom": (charts.draw_boredom, 2.9, any(len(t.bands) > 1 for t in findings.tastes)),
    }
    return {
        name: Chart(partial(draw, findings=findings), height, findings.log.simulated)
        for name, (draw, height, has_data) in wanted.items()
        if has_data
    }


def paper_charts(findings: Findings) -> dict[str, Chart]:
    """The page's charts and each condition's favourites, by a name that is safe for a file."""
    found = page_charts(findings)
    colours = charts.condition_colours(findings)
    for taste in findings.tastes:
        stem = re.sub(r"\W+", "-", f"favourites {taste.condition[:40]}".lower()).rstrip("-")
        columns = list(_columns([item for item in taste.rankings if item.is_contested]))
        for first in range(0, len(columns), 2):
            sheet = columns[first : first + 2]
            draw = partial(charts.draw_favourites, columns=sheet, colour=colours[taste.condition])
            height = 1 + 0.145 * max(map(charts.count_rows, sheet))
            found[_unused(stem, found)] = Chart(draw, height, findings.log.simulated)
    return found


def _columns(rankings: Sequence[Ranking]) -> Iterator[list[Ranking]]:
    """Whole labels, shared evenly between as few pairs of columns as will fit on pages."""
    rows = charts.count_rows(rankings)
    count = 2 * -(-rows // (2 * _ROWS_IN_A_COLUMN))
    column: list[Ranking] = []
    for ranking in rankings:
        column.append(ranking)
        if charts.count_rows(column) >= rows / count:
            yield column
            column = []
    if column:
        yield column


def _unused(stem: str, taken: dict[str, Chart]) -> str:
    names = (f"{stem}-{number}" if number > 1 else stem for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
