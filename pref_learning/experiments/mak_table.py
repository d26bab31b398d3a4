"""Table I of the MAK paper: our measurements beside the published ones."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pref_learning.experiments.mak import AUDIENCES, LABEL_COUNTS, LEARNERS, MakResult

MEASURES = ("iterations", "upsilon", "rho")
HEADINGS = ("Audience", "Labels", "Learner", "Source", "Iterations", "Upsilon", "rho")

_PUBLISHED = {
    ("constant", 2, "mak"): ((70.3, 6.7), (2.0, 1.4), (0.0, 0.0)),
    ("constant", 2, "least-squares"): ((33.2, 6.5), (1.9, 1.2), (3.8, 5.9)),
    ("constant", 3, "mak"): ((107.3, 9.2), (2.0, 1.8), (0.0, 0.0)),
    ("constant", 3, "least-squares"): ((44.9, 6.4), (2.8, 2.4), (6.8, 10.8)),
    ("constant", 4, "mak"): ((162.3, 12.3), (2.0, 1.6), (0.0, 0.0)),
    ("constant", 4, "least-squares"): ((56.5, 7.1), (2.3, 2.0), (3.9, 6.1)),
    ("degradation", 2, "mak"): ((70.0, 7.7), (2.8, 1.9), (0.2, 0.0)),
    ("degradation", 2, "least-squares"): ((38.4, 10.7), (2.2, 2.0), (2.8, 7.0)),
    ("degradation", 3, "mak"): ((115.0, 11.7), (1.8, 1.9), (0.6, 2.1)),
    ("degradation", 3, "least-squares"): ((68.3, 32.1), (1.6, 1.4), (2.0, 5.4)),
    ("degradation", 4, "mak"): ((172.4, 16.4), (2.3, 1.8), (1.1, 0.8)),
    ("degradation", 4, "least-squares"): ((81.1, 32.2), (1.6, 0.9), (4.0, 4.8)),
}


class TableEntry(NamedTuple):
    mean: float
    deviation: float


@dataclass(frozen=True)
class Row:
    audience: str
    labels: int
    learner: str
    source: str
    """`measured` or `published`."""
    figures: tuple[TableEntry, ...]
    """One for each of `MEASURES`."""

    def cells(self) -> list[str]:
        figures = (f"{mean:.1f} ± {deviation:.1f}" for mean, deviation in self.figures)
        return [self.audience, str(self.labels), self.learner, self.source, *figures]

    def record(self) -> dict[str, Any]:
        record = asdict(self)
        for measure, figure in zip(MEASURES, record.pop("figures"), strict=True):
            record |= {f"{measure}_{name}": value for name, value in figure._asdict().items()}
        return record


def tabulate(outcomes: Sequence[MakResult]) -> list[Row]:
    rows = []
    for key in product(AUDIENCES, LABEL_COUNTS, LEARNERS):
        own = [
            item
            for item in outcomes
            if (item.case.audience, item.case.labels, item.case.learner) == key
        ]
        figures = (_summary([getattr(item, measure) for item in own]) for measure in MEASURES)
        rows.append(Row(*key, "measured", tuple(figures)))
        if key in _PUBLISHED:
            rows.append(Row(*key, "published", tuple(map(TableEntry._make, _PUBLISHED[key]))))
    return rows


def write_tables(outcomes: Sequence[MakResult], rows: Sequence[Row], folder: Path) -> list[Path]:
    markdown, table, trials = (folder / name for name in ("table1.md", "table1.csv", "trials.csv"))
    lines = [HEADINGS, ["---"] * len(HEADINGS), *(row.cells() for row in rows)]
    markdown.write_text("".join(f"| {' | '.join(line)} |\n" for line in lines), encoding="utf-8")
    _write_csv(table, (row.record() for row in rows))
    _write_csv(
        trials,
        (asdict(item.case) | {name: getattr(item, name) for name in MEASURES} for item in outcomes),
    )
    return [markdown, table, trials]


def _summary(values: Sequence[float]) -> TableEntry:
    return TableEntry(float(np.mean(values)), float(np.std(values, ddof=int(len(values) > 1))))


def _write_csv(path: Path, records: Iterable[dict[str, Any]]) -> None:
    listed = list(records)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(listed[0]))
        writer.writeheader()
        writer.writerows(listed)
