"""Learners by name: the shipped ones, and those that other packages add by an entry point."""

from collections.abc import Iterable
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from pref_learning.errors import InputError
from pref_learning.learning.learner import Learner
from pref_learning.learning.options import check_choice
from pref_learning.learning.records import Pair

GROUP = "pref_learning.learners"
DEFAULT_LEARNER = "mak-plus"
SHIPPED = {
    DEFAULT_LEARNER: "pref_learning.learning.plus.mak_plus:MakPlus",
    "mak": "pref_learning.learning.mak:Mak",
    "least-squares": "pref_learning.learning.baselines:LeastSquares",
    "random": "pref_learning.learning.baselines:RandomChoice",
}
"""Here rather than in the package's metadata, which a colcon build does not install."""


def learner_names() -> tuple[str, ...]:
    """The shipped learners, then the installed ones. Nothing is imported."""
    return tuple(dict.fromkeys([*SHIPPED, *sorted(entry_points(group=GROUP).names)]))


def create_learner(name: str, pairs: Iterable[Pair], **options: Any) -> Learner:
    """A learner for these pairs that has seen nothing yet. `Options` lists the options."""
    point = _entry_point(name)
    try:
        learner = point.load()(tuple(pairs), **options)
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        if name in SHIPPED:
            raise
        raise InputError(
            f"learner {name!r} ({point.value}) cannot be made: {one_line(error)}"
        ) from error
    if not isinstance(learner, Learner):
        raise InputError(
            f"learner {name!r} ({point.value}) gave a {type(learner).__name__}, not a Learner"
        )
    return learner


def check_learner(name: str, *, run_offs: bool = False) -> None:
    """Raise `InputError` unless this learner can be made and, if asked, accepts run-offs."""
    if name in SHIPPED:
        return
    learner = create_learner(name, [Pair("wave", "wave_left"), Pair("wave", "wave_both")])
    if run_offs and not learner.accepts_run_offs:
        raise InputError(
            f"learner {name!r} cannot use run-offs; give --run-offs 0, or another learner"
        )


def one_line(error: BaseException) -> str:
    """An exception from another package's code, for a message."""
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def _entry_point(name: str) -> EntryPoint:
    """A shipped name always means the shipped learner, so stores keep their meaning."""
    if name in SHIPPED:
        return EntryPoint(name, SHIPPED[name], GROUP)
    check_choice("learner", name, learner_names())
    points = {point.value: point for point in entry_points(group=GROUP, name=name)}
    if len(points) > 1:
        raise InputError(f"learner {name!r} is both {' and '.join(sorted(points))}; uninstall one")
    return points.popitem()[1]
