"""Learners by name."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pref_learning.learning.learner import Learner
from pref_learning.learning.least_squares import LeastSquares
from pref_learning.learning.mak import Mak
from pref_learning.learning.options import Options, check_choice
from pref_learning.learning.random_choice import RandomChoice
from pref_learning.learning.records import Pair


def _mak_plus(pairs: Iterable[Pair], options: Options) -> Learner:
    # It brings SciPy, which would double the start of every node that only needs a Pair.
    from pref_learning.learning.plus.mak_plus import MakPlus

    return MakPlus(pairs, options)


_LEARNERS: Mapping[str, Callable[[Iterable[Pair], Options], Learner]] = {
    "mak-plus": _mak_plus,
    "mak": Mak,
    "least-squares": LeastSquares,
    "random": RandomChoice,
}


def create_learner(name: str, pairs: Iterable[Pair], **options: Any) -> Learner:
    """A learner for these pairs that has seen nothing yet. `Options` lists the options."""
    check_choice("learner", name, tuple(_LEARNERS))
    return _LEARNERS[name](pairs, Options(**options))
