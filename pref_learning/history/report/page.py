"""Renders the report as one HTML page that needs no other file, no network and no script."""

import base64
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import jinja2

from pref_learning.common.printable import counted, printable
from pref_learning.history.favourites import CLEAR, MATTERED, chance_text
from pref_learning.history.groups import DIFFER, LABEL_DIFFERS, MOST_TAGS
from pref_learning.history.paired_study import CONFIDENCE, FEWEST_CLUSTERS
from pref_learning.history.records import Event
from pref_learning.history.report.charts import Chart, condition_colours, page_charts
from pref_learning.history.report.findings import (
    FEWEST_FOR_BOREDOM,
    AudienceResult,
    Findings,
    RatingFormat,
)
from pref_learning.settings import DECLARATIONS
from pref_learning.version import VERSION

_LAPTOP_WIDTH, _PHONE_WIDTH = 9.0, 3.7  # inches
_MOST_RUN_OFFS = 500
"""How many of the latest are listed. A year's would make the page megabytes long."""
_SHOWN_WITH_EACH_AUDIENCE = ("tag", "headcount")


def render_page(findings: Findings, store_name: str) -> str:
    """Fill the templates beside this file. Users' text is escaped, so it stays text."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    points = RatingFormat.suiting(findings)
    templates.filters.update(number=points.write, moment=_moment, counted=counted)
    templates.filters.update(chance=chance_text, mean=fmean, percent=_percent)
    page = templates.get_template("page.html").render(
        **vars(findings),
        tag_warning=findings.tag_warning,
        estimate=points.estimate,
        store_name=store_name,
        version=VERSION,
        colours=condition_colours(findings),
        pictures={name: _pictures(chart) for name, chart in page_charts(findings).items()},
        fates=_reasons_left_out(findings.crowds),
        settings=_settings(findings.crowds),
        crowd_of={crowd.audience.id: crowd for crowd in findings.crowds},
        most_run_offs=_MOST_RUN_OFFS,
        switches=list(_switches(findings)),
        has_lesson=any(event.kind == "feedback" for event in findings.log.events),
        knows_rivals=bool(findings.log.repertoire()),
        reach=_widest_interval_end(findings),
        mattered=MATTERED,
        confidence=CONFIDENCE,
        fewest_clusters=FEWEST_CLUSTERS,
        clear=CLEAR,
        differ=DIFFER,
        label_differs=LABEL_DIFFERS,
        most_tags=MOST_TAGS,
        fewest_for_boredom=FEWEST_FOR_BOREDOM,
    )
    return printable(page)


def _pictures(chart: Chart) -> list[str]:
    """One drawing for a laptop and one for a phone, so that neither has tiny letters."""
    drawings = (chart.render("svg", width) for width in (_LAPTOP_WIDTH, _PHONE_WIDTH))
    return [f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}" for svg in drawings]


def _widest_interval_end(findings: Findings) -> float:
    """How far from zero the favourites' intervals go, so that all are drawn to one scale."""
    rankings = (each for taste in findings.tastes for each in taste.rankings if each.is_contested)
    ends = (max(-item.low, item.high) for ranking in rankings for item in ranking.contenders)
    return max(ends, default=0.0) or 1.0


def _reasons_left_out(crowds: Iterable[AudienceResult]) -> Counter[str]:
    """How many performances were left out for each reason. Those that count have no reason."""
    fates: Counter[str] = Counter()
    for crowd in crowds:
        for showing in crowd.showings:
            rating = showing.performance.rating
            if showing.discarded:
                fates["Discarded by the operator"] += 1
            elif showing.performance.outcome != "completed":
                fates[f"Cut short: {showing.performance.outcome}"] += 1
            elif showing.stuck:
                fates["The sensor was stuck or silent"] += 1
            elif showing.counted is None:
                fates[
                    f"No rating: {rating.reason}" if rating and rating.reason else "No rating"
                ] += 1
            elif crowd.ignored:
                tag = crowd.audience.tag
                fates[f"Audience tagged {tag}" if tag else "Audience without a tag"] += 1
            else:
                fates[""] += 1
    return fates


def _switches(findings: Findings) -> Iterator[tuple[Event, AudienceResult | None]]:
    """Each change of goal or of only favourites, with the last crowd admitted before it."""
    for event in findings.log.events:
        if event.kind in ("goal", "favourites"):
            earlier = [crowd for crowd in findings.crowds if crowd.audience.started <= event.time]
            yield event, earlier[-1] if earlier else None


def _settings(crowds: Iterable[AudienceResult]) -> dict[str, dict[str, str]]:
    """For each setting, its values and the audiences that had each."""
    uses: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for crowd in crowds:
        audience = crowd.audience
        values = {**audience.settings, "seed": audience.seed, "version": audience.version}
        for name, value in values.items():
            if name not in _SHOWN_WITH_EACH_AUDIENCE:
                uses[name]["" if _is_unset(name, value) else _setting(value)].append(crowd.number)
    return {
        name: {value: _ranges(numbers) for value, numbers in uses[name].items()}
        for name in sorted(uses)
    }


def _is_unset(name: str, value: Any) -> bool:
    """Some defaults only stand for "not given", as 0 does for tellings."""
    declared = DECLARATIONS.get(name)
    return declared is not None and not declared.has_plain_default and value == declared.default


def _setting(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_setting, value))
    return value if isinstance(value, str) else json.dumps(value)


def _ranges(numbers: Sequence[int]) -> str:
    """1, 2, 3 and 5 as "1-3, 5"."""
    members = set(numbers)
    firsts = [number for number in numbers if number - 1 not in members]
    lasts = [number for number in numbers if number + 1 not in members]
    return ", ".join(
        str(first) if first == last else f"{first}\N{EN DASH}{last}"
        for first, last in zip(firsts, lasts, strict=True)
    )


def _moment(time: str) -> str:
    return time[:16].replace("T", " ")


def _percent(share: float, decimals: int = 0) -> str:
    return f"{share:.{decimals}%}"
