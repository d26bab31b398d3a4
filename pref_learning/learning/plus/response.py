"""How much each gesture counts in a rating: degradation ^ viewings / slots ^ averaging.

Averaging is 0 for an audience that rates the sum of its gestures, and 1 for their mean. Both
numbers are fitted by Gauss-Newton, as terms of the regression, so that doubt about them reaches
the pairs' intervals.
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers


@dataclass
class Tunable:
    """A number with a normal prior, and bounds."""

    value: float
    prior_mean: float
    prior_variance: float
    low: float
    longest_step: float

    def step(self, change: float, doubt: float) -> float:
        """Move by `change`, whose variance is `doubt`. Return how far, in deviations."""
        before = self.value
        change = min(max(change, -self.longest_step), self.longest_step)
        self.value = min(max(before + change, self.low), 1.0)
        return float(abs(self.value - before) / np.sqrt(doubt))

    def settle(self, change: Floats, doubt: Floats) -> None:
        """Make this posterior the prior for later ratings."""
        self.prior_mean, self.prior_variance = self.value + change.item(), doubt.item()


class Averaging(Tunable):
    """Its prior has a heavy tail: tight about the sum, and widening as ratings pull it away.

    A prior that was wide from the start would spend the first few ratings on this one number.
    """

    _DOUBTS = (0.1, 0.5)

    def __init__(self) -> None:
        super().__init__(0.0, 0.0, self._DOUBTS[0] ** 2, low=0.0, longest_step=0.5)
        self._is_settled = False

    def step(self, change: float, doubt: float) -> float:
        moved = super().step(change, doubt)
        if not self._is_settled:
            least, most = self._DOUBTS
            self.prior_variance = min(least**2 + (2 * self.value) ** 2, most**2)
        return moved

    def settle(self, change: Floats, doubt: Floats) -> None:
        super().settle(change, doubt)
        self._is_settled = True


class Response:
    def __init__(self, degradation: float | None) -> None:
        self.typical_slots = 1.0
        self._given = degradation
        self.tunables: dict[str, Tunable] = {"averaging": Averaging()}
        if degradation is None:
            self.tunables["degradation"] = Tunable(0.98, 0.98, 0.04**2, low=0.3, longest_step=0.05)

    @property
    def degradation(self) -> float:
        return self.tunables["degradation"].value if self._given is None else self._given

    def share(self, slots: Integers | int) -> Floats:
        """What a fresh gesture counts in a passage of this length, with 1 in a typical one."""
        return np.asarray((self.typical_slots / slots) ** self.tunables["averaging"].value)

    def weights(self, viewings: Integers, slots: Integers | int) -> Floats:
        return np.asarray(self.degradation**viewings * self.share(slots))

    def sensitivities(self, viewings: Integers, slots: Integers | int) -> dict[str, Floats]:
        """The derivative of each weight's logarithm by each tunable."""
        rates = {"averaging": np.log(self.typical_slots / slots) * np.ones(len(viewings))}
        if self._given is None:
            rates["degradation"] = viewings / self.degradation
        return rates
