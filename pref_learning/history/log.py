"""Everything that one store holds."""

from dataclasses import dataclass

from pref_learning.history.records import Audience, Event, Performance


@dataclass(frozen=True)
class Log:
    """Each kind of record in the order it was written, whatever the clock said."""

    audiences: tuple[Audience, ...] = ()
    performances: tuple[Performance, ...] = ()
    events: tuple[Event, ...] = ()
    simulated: bool = False
    seed: int = 0
