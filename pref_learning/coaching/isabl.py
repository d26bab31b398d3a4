"""ISABL (Loftin and others, 2016), the baseline to which all wrong actions are alike."""

import numpy as np

from pref_learning.coaching.em import NODES, EmAgent
from pref_learning.coaching.feedback import BAD, GOOD, OUTCOMES, SILENT
from pref_learning.coaching.quadrature import mu_grid

_ERROR_RATE = 0.1
"""How often the coach misjudges an action (section 5.2)."""


class Isabl(EmAgent):
    """The coach judges an action right or wrong, then says so with probability mu+ or mu-."""

    def __init__(self, states: int, actions: int, seed: int | None = None) -> None:
        super().__init__(states, actions, seed, mu_grid(NODES, 1.0))
        judged_right = np.where(np.arange(actions) == 0, 1.0 - _ERROR_RATE, _ERROR_RATE)[:, None]
        table = np.empty((actions, len(OUTCOMES), len(self._grid.plus)))
        table[:, GOOD] = judged_right * self._grid.plus
        table[:, BAD] = (1.0 - judged_right) * self._grid.minus
        table[:, SILENT] = 1.0 - table[:, GOOD] - table[:, BAD]
        self._log_table = np.log(table)
