"""The report's charts: what each one shows, which of them a log has, and their PDF or SVG."""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle, groupby
from statistics import fmean
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pref_learning.common.printable import printable
from pref_learning.history.favourites import Ranking
from pref_learning.history.paired_study import CONFIDENCE
from pref_learning.history.report.findings import AudienceResult, Findings, RatingFormat

INK, GREY, _BAND = "#1d2733", "#7d8793", "#f1f3f5"
# From Okabe and Ito's palette, which readers with colour blindness can tell apart.
_PALETTE = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_MARKERS = "osD^vP"
_BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 1}
"""Keeps grid lines out of text."""
_MANY_POINTS = 1500
"""Beyond this, ratings are drawn as one bitmap of small dots, which keeps the file small."""
_MANY_AUDIENCES = 80
"""Beyond this, the audiences' stripes would be too thin to see."""
_AUDIENCE_NUMBERS_PER_INCH = 2.5
_LEGEND_COLUMN_INCHES = 1.7
_GOLDEN_RATIO = 0.618
PAPER_WIDTH = 7.0
"""Inches: both columns of a two-column paper."""
_ROWS_IN_A_COLUMN = 56
"""As many motions and labels as fit down one page."""

_STYLE = {
    "text.parse_math": False,  # A dollar sign in a name is only a dollar sign.
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": GREY,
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


def condition_colours(findings: Findings) -> dict[str, str]:
    names = {audience.condition for audience in findings.log.audiences}
    names |= {taste.condition for taste in findings.tastes}
    return dict(zip(sorted(names, key=lambda name: (not name, name)), cycle(_PALETTE)))


def draw_ratings(figure: Figure, findings: Findings) -> None:
    """Every rating in order, with each telling's mean, and a stripe for every other audience."""
    axes = figure.subplots()
    crowds = [crowd for crowd in findings.crowds if crowd.showings]
    many = len(findings.log.performances) > _MANY_POINTS
    for condition, colour in condition_colours(findings).items():
        members = [c for c in crowds if c.audience.condition == condition and not c.ignored]
        _draw_crowds(axes, members, colour, _condition_name(condition, findings), many)
    _draw_crowds(axes, [crowd for crowd in crowds if crowd.ignored], GREY, "tag ignored", many)
    discarded = [
        (showing.number, rating.value)
        for crowd in crowds
        for showing in crowd.showings
        if showing.discarded and (rating := showing.performance.rating) and rating.value is not None
    ]
    if discarded:
        axes.plot(*np.transpose(discarded), "x", color=INK, markersize=5, label="discarded")
    if len(crowds) <= _MANY_AUDIENCES:
        _mark_audiences(axes, crowds, room=figure.get_figwidth() * _AUDIENCE_NUMBERS_PER_INCH)
    axes.set(
        xlabel="Performance", ylabel="Rating", xlim=(0.5, len(findings.log.performances) + 0.5)
    )
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    _legend(figure, axes)


def draw_study(figure: Figure, findings: Findings) -> None:
    """The crowds of each condition and, below them, each effect with its interval."""
    if effects := count_effects(findings):
        heights = (len(findings.arms), 1.1 * effects)
        above, below = figure.subplots(2, height_ratios=heights, gridspec_kw={"hspace": 0.1})
        _draw_arms(above, findings)
        _draw_effects(below, findings)
    else:
        _draw_arms(figure.subplots(), findings)


def count_effects(findings: Findings) -> int:
    return sum(effect.difference is not None for effect in findings.effects)


def draw_boredom(figure: Figure, findings: Findings) -> None:
    """The mean rating against how often the audience had seen the gestures."""
    axes = figure.subplots()
    colours = condition_colours(findings)
    ranges = sorted({(band.fewest, band.most) for taste in findings.tastes for band in taste.bands})
    for taste, marker in zip(findings.tastes, cycle(_MARKERS)):
        axes.plot(
            [ranges.index((band.fewest, band.most)) for band in taste.bands],
            [band.mean for band in taste.bands],
            marker=marker,
            color=colours[taste.condition],
            label=_condition_name(taste.condition, findings),
        )
    names = [str(low) if low == high else f"{low}\N{EN DASH}{high}" for low, high in ranges]
    axes.set_xticks(range(len(ranges)), names, rotation=45 if len(ranges) > 6 else 0)
    axes.set(xlabel="Earlier viewings by the same audience", ylabel="Mean rating")
    bottom, top = axes.get_ylim()
    axes.set_ylim(min(bottom, 0), top + 0.08 * abs(top))
    if findings.arms:
        _legend(figure, axes)


def draw_favourites(figure: Figure, columns: Sequence[Sequence[Ranking]], colour: str) -> None:
    """Each motion's lead over its label's average with its interval, in columns of labels."""
    rows = max(map(count_rows, columns))
    panels = figure.subplots(1, len(columns), sharex=True, squeeze=False)[0]
    for axes, rankings in zip(panels, columns, strict=True):
        names: list[tuple[str, str]] = []
        for ranking in rankings:
            names.append((_short(ranking.label), "bold"))
            for item in ranking.contenders:
                shade, row = colour if item == ranking.leader else GREY, len(names)
                axes.plot([item.low, item.high], [row, row], color=shade, linewidth=1.5)
                axes.plot(item.mean, row, "o", color=shade, markersize=4)
                note = "" if item.viewings or item.pair in ranking.rated else " (never played)"
                names.append((_short(item.pair.motion, 34 - len(note)) + note, "normal"))
        axes.set_yticks(range(len(names)), [name for name, _ in names], fontsize=8)
        for tick, (_, weight) in zip(axes.get_yticklabels(), names, strict=True):
            tick.set_fontweight(weight)
        axes.axvline(0, color=INK, linewidth=0.6, zorder=1)
        axes.set(ylim=(rows - 0.4, -0.6), xlabel="Lead over the label's average\n(90% interval)")
        _as_rows(axes)


def count_rows(rankings: Sequence[Ranking]) -> int:
    return sum(len(ranking.contenders) + 1 for ranking in rankings)


def _draw_arms(axes: Axes, findings: Findings) -> None:
    colours = condition_colours(findings)
    for row, arm in enumerate(findings.arms):
        # The golden ratio spreads the dots evenly, and the same way every time.
        spread = (np.arange(len(arm.crowd_means)) * _GOLDEN_RATIO + 0.5) % 1 - 0.5
        heights, colour = row + 0.4 * spread, colours[arm.condition]
        axes.plot(arm.crowd_means, heights, "o", color=colour, alpha=0.7, markeredgewidth=0)
        if arm.mean is not None:
            axes.plot([arm.mean] * 2, [row - 0.25, row + 0.25], color=INK, linewidth=2)
    names = [f"{_short(arm.condition)} (n = {len(arm.crowd_means)})" for arm in findings.arms]
    _name_rows(axes, names)
    axes.set(xlabel="Mean rating of a crowd")
    _as_rows(axes)


def _draw_effects(axes: Axes, findings: Findings) -> None:
    colours, points = condition_colours(findings), RatingFormat.suiting(findings)
    names: list[str] = []
    for effect in findings.effects:
        if (difference := effect.difference) is None:
            continue
        row, colour = len(names), colours[effect.arm.condition]
        arm, control = _short(effect.arm.condition, 22), _short(effect.control.condition, 22)
        names.append(f"{arm} \N{MINUS SIGN} {control}")
        text = f"{points.write(difference, '+')} (no interval yet)"
        if effect.interval:
            axes.plot(effect.interval, [row, row], "|-", color=colour, linewidth=2, mew=2, ms=8)
            text = points.estimate(difference, *effect.interval)
        axes.plot(difference, row, "D", color=colour, markersize=7)
        axes.text(difference, row - 0.16, text, ha="center", va="top", bbox=_BACKING)
    axes.axvline(0, color=INK, linewidth=0.9, linestyle="--", zorder=1.8)
    axes.margins(x=0.12)
    _name_rows(axes, names)
    interval = f"{CONFIDENCE:.0%} {'joint intervals' if findings.effects[1:] else 'interval'}"
    axes.set(xlabel=f"Effect ({interval})")
    _as_rows(axes)


def _draw_crowds(
    axes: Axes, crowds: Sequence[AudienceResult], colour: str, name: str, many: bool
) -> None:
    """Draw a dot for each rating that counts, and a line for each telling's mean."""
    points: list[tuple[int, float]] = []
    means = []
    for crowd in crowds:
        for _, telling in groupby(crowd.showings, lambda showing: showing.performance.telling):
            rated = [(item.number, item.counted) for item in telling if item.counted is not None]
            points += rated
            if rated:
                mean = fmean(value for _, value in rated)
                means.append((mean, rated[0][0] - 0.5, rated[-1][0] + 0.5))
    if not points:
        return
    dots: Mapping[str, Any] = {"s": 4, "alpha": 0.2} if many else {"s": 14, "alpha": 0.45}
    axes.scatter(*np.transpose(points), color=colour, linewidths=0, rasterized=many, **dots)
    axes.hlines(*np.transpose(means), color=colour, linewidth=2.2, label=name, rasterized=many)


def _mark_audiences(axes: Axes, crowds: Sequence[AudienceResult], room: float) -> None:
    """Shade every other audience, and number at most `room` of them along the top."""
    spans = [(crowd.showings[0].number - 0.5, crowd.showings[-1].number + 0.5) for crowd in crowds]
    for start, end in spans[1::2]:
        axes.axvspan(start, end, color=_BAND, linewidth=0, zorder=0)
    ticks, names = [-np.inf], []
    for crowd, span in zip(crowds, spans, strict=True):
        if fmean(span) - ticks[-1] >= spans[-1][1] / room:
            ticks.append(fmean(span))
            names.append(str(crowd.number))
    top = axes.secondary_xaxis("top")
    top.set_xticks(ticks[1:], names)
    top.set_xlabel("Audience")
    top.tick_params(length=0)
    top.spines["top"].set_visible(False)


def _name_rows(axes: Axes, names: Sequence[str]) -> None:
    """Write each row's name above it. Beside it, a long name would leave a phone no room."""
    across = axes.get_yaxis_transform()
    for row, name in enumerate(names):
        axes.text(0, row + 0.3, name, transform=across, va="bottom", bbox=_BACKING, in_layout=False)
    axes.set(yticks=[], ylim=(-0.5, len(names) - 0.35))


def _as_rows(axes: Axes) -> None:
    """Turn the grid upright, for a chart whose items are rows."""
    axes.grid(axis="y", visible=False)
    axes.grid(axis="x", visible=True)
    axes.tick_params(axis="y", length=0)


def _legend(figure: Figure, axes: Axes) -> None:
    if axes.get_legend_handles_labels()[0]:
        # The axes' own legend, as Matplotlib 3.6 makes no room for a figure's.
        columns = int(figure.get_figwidth() / _LEGEND_COLUMN_INCHES)
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), borderaxespad=4, ncols=columns)


def _condition_name(condition: str, findings: Findings) -> str:
    if not condition:
        return "outside the study" if findings.arms else "mean of a telling"
    # Matplotlib leaves a name out of the legend if it starts with an underscore.
    name = _short(condition, 18)
    return f" {name}" if name.startswith("_") else name


def _short(text: str, width: int = 34) -> str:
    """One line of up to `width` characters. Its end stays, as similar names differ there."""
    line = " ".join(printable(text).split())
    if len(line) <= width:
        return line
    end = width // 3
    return f"{line[: width - end - 1]}\N{HORIZONTAL ELLIPSIS}{line[-end:]}"


@dataclass(frozen=True)
class Chart:
    """A drawing that can be rendered at any width."""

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
    effects = count_effects(findings)
    wanted = {
        "ratings": (draw_ratings, 3.7, any(crowd.ratings for crowd in findings.crowds)),
        "study": (
            draw_study,
            1.1 + 0.7 * len(findings.arms) + (0.5 + 0.8 * effects if effects else 0),
            any(arm.crowd_means for arm in findings.arms),
        ),
        "boredom": (draw_boredom, 2.9, any(len(t.bands) > 1 for t in findings.tastes)),
    }
    return {
        name: Chart(partial(draw, findings=findings), height, findings.log.simulated)
        for name, (draw, height, has_data) in wanted.items()
        if has_data
    }


def paper_charts(findings: Findings) -> dict[str, Chart]:
    """The page's charts and each condition's favourites, by a name that is safe for a file."""
    found = page_charts(findings)
    colours = condition_colours(findings)
    for taste in findings.tastes:
        stem = re.sub(r"\W+", "-", f"favourites {taste.condition[:40]}".lower()).rstrip("-")
        columns = list(_columns([item for item in taste.rankings if item.is_contested]))
        for first in range(0, len(columns), 2):
            sheet = columns[first : first + 2]
            draw = partial(draw_favourites, columns=sheet, colour=colours[taste.condition])
            height = 1 + 0.145 * max(map(count_rows, sheet))
            found[_unused(stem, found)] = Chart(draw, height, findings.log.simulated)
    return found


def _columns(rankings: Sequence[Ranking]) -> Iterator[list[Ranking]]:
    """Whole labels, shared evenly between as few pairs of columns as will fit on pages."""
    rows = count_rows(rankings)
    count = 2 * math.ceil(rows / (2 * _ROWS_IN_A_COLUMN))
    column: list[Ranking] = []
    for ranking in rankings:
        column.append(ranking)
        if count_rows(column) >= rows / count:
            yield column
            column = []
    if column:
        yield column


def _unused(stem: str, taken: dict[str, Chart]) -> str:
    """`stem`, or else the first of `stem-2`, `stem-3` and so on that is not taken."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
