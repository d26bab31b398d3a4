"""Writing rating points, to the same precision throughout a report."""

import math
from dataclasses import dataclass
from statistics import median

from pref_learning.history.report.findings import Findings

_MOST_DECIMALS = 6


@dataclass(frozen=True)
class Points:
    decimals: int

    @classmethod
    def suiting(cls, findings: Findings) -> "Points":
        """One decimal for ratings of 10 or more, and another for each tenfold smaller scale."""
        sizes = [abs(value) for crowd in findings.crowds for value in crowd.ratings if value]
        sizes += [abs(x) for each in findings.rounds for x in each.run_off.applause or () if x]
        decimals = 2 - math.floor(math.log10(median(sizes))) if sizes else 1
        return cls(min(max(decimals, 1), _MOST_DECIMALS))

    def write(self, value: float | None, sign: str = "") -> str:
        if value is None:
            return "\N{EN DASH}"
        if round(value, self.decimals) == 0:
            value, sign = 0.0, ""
        return f"{value:{sign},.{self.decimals}f}".replace("-", "\N{MINUS SIGN}")

    def estimate(self, value: float, low: float, high: float) -> str:
        return "{} ({} to {})".format(*(self.write(each, "+") for each in (value, low, high)))
