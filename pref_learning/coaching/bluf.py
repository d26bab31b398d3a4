"""BLUF: the uncertain-feedback model with a sigma that is given (section 5.5)."""

from numbers import Real

from pref_learning.coaching.em import NODES, EmAgent
from pref_learning.coaching.feedback import MAX_MU_PLUS, log_probabilities
from pref_learning.coaching.quadrature import mu_grid
from pref_learning.errors import InputError

MIN_SIGMA, MAX_SIGMA = 0.01, 100.0


class Bluf(EmAgent):
    """`sigma` is in actions: how far from the preferred one the coach's approval reaches."""

    def __init__(
        self, states: int, actions: int, seed: int | None = None, sigma: float = 1.0
    ) -> None:
        super().__init__(states, actions, seed, mu_grid(NODES, MAX_MU_PLUS))
        if not isinstance(sigma, Real) or not MIN_SIGMA <= sigma <= MAX_SIGMA:
            raise InputError(f"sigma is {sigma!r}; use a number from {MIN_SIGMA} to {MAX_SIGMA}")
        self._assume(float(sigma))

    @property
    def sigma(self) -> float:
        return self._sigma

    def _assume(self, sigma: float) -> None:
        self._sigma = sigma
        self._log_table = log_probabilities(self.actions, self._grid.plus, self._grid.minus, sigma)
