"""Holds everything in one store as plain records, and selects parts of it."""

import heapq
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from pathlib import PurePath

from pref_learning.errors import InputError
from pref_learning.history.records import (
    Audience,
    Choice,
    Event,
    PairedAnswer,
    Performance,
    PlayedPair,
    Rater,
    RunOff,
)
from pref_learning.settings import DECLARATIONS

_FOLDERS = re.compile(r"(?<![^\s'\"(])~?/[^:;,'\"\n]*/")
"""In a message, an absolute path up to its last slash. Its folders' names may hold spaces."""


@dataclass(frozen=True)
class Log:
    """Each kind of record in the order it was written, whatever the clock said."""

    audiences: tuple[Audience, ...] = ()
    performances: tuple[Performance, ...] = ()
    events: tuple[Event, ...] = ()
    simulated: bool = False
    seed: int = 0
    run_offs: tuple[RunOff, ...] = ()
    raters: tuple[Rater, ...] = ()
    choices: tuple[Choice, ...] = ()
    paired_answers: tuple[PairedAnswer, ...] = ()

    @property
    def ignore_tags(self) -> tuple[str, ...]:
        """The tags whose audiences the last show left out of learning."""
        return tuple(self.audiences[-1].settings.get("ignore_tags", ())) if self.audiences else ()

    @property
    def has_only_raters(self) -> bool:
        """Whether it holds real people's choices, and no show yet."""
        return bool(self.raters) and not (self.audiences or self.simulated)

    def in_order(self) -> Iterator[Performance | RunOff]:
        """The performances and the run-offs together, as they happened."""
        done = 0
        for run_off in self.run_offs:
            yield from self.performances[done : run_off.after]
            done = max(done, run_off.after)
            yield run_off
        yield from self.performances[done:]

    def viewers(self) -> list[Audience | Rater]:
        """The audiences and the raters together, in the order that they began."""
        both: tuple[Iterable[Audience | Rater], ...] = self.audiences, self.raters
        return list(heapq.merge(*both, key=lambda each: each.started))

    def repertoire(self) -> list[PlayedPair]:
        """Each label's gestures, as the last show, survey or import with this label knew them."""
        by_label: dict[str, list[PlayedPair]] = {}
        for gestures, _ in groupby(each.repertoire for each in self.viewers()):
            latest = defaultdict(list)
            for pair in gestures:
                latest[pair.label].append(pair)
            by_label.update(latest)
        return [pair for pairs in by_label.values() for pair in pairs]

    def of_condition(self, condition: str | None) -> "Log":
        """Only one study condition's audiences, or with None everything.

        The empty condition has the audiences outside a study, and the raters.
        """
        if condition is None:
            return self
        members = {each.id for each in self.audiences if each.condition == condition}
        if members and condition:
            return self.of_audiences(members).of_raters(())
        if members or (self.raters and not condition):
            return self.of_audiences(members)
        names = sorted({audience.condition for audience in self.audiences} - {""})
        if not condition and not names:
            return self
        held = f"the store's are {', '.join(names)}" if names else "the store holds no study"
        raise InputError(f"no audience had the condition {condition!r}; {held}")

    def of_audiences(self, ids: Collection[str]) -> "Log":
        """Only these audiences' records. Raters, bans, pins and coaching all stay."""
        if all(each.id in ids for each in self.audiences):
            return self
        # How many of the kept performances come before each place in the whole list.
        before = [0, *accumulate(each.audience in ids for each in self.performances)]
        others = {record.id for record in self.in_order() if record.audience not in ids}
        others |= {each.id for each in self.audiences if each.id not in ids}
        others |= {each.id for each in self.paired_answers if each.audience in others}
        return replace(
            self,
            audiences=tuple(each for each in self.audiences if each.id in ids),
            paired_answers=tuple(each for each in self.paired_answers if each.id not in others),
            performances=tuple(each for each in self.performances if each.audience in ids),
            events=tuple(
                event
                for event in self.events
                if not (
                    event.kind in ("discard", "restore", "hands", "tag") and event.subject in others
                )
            ),
            run_offs=tuple(
                replace(each, after=before[min(each.after, len(self.performances))])
                for each in self.run_offs
                if each.audience in ids
            ),
        )

    def of_raters(self, ids: Collection[str]) -> "Log":
        """Only these raters and their answers. The audiences all stay."""
        return replace(
            self,
            raters=tuple(each for each in self.raters if each.id in ids),
            choices=tuple(each for each in self.choices if each.rater in ids),
            paired_answers=tuple(
                each for each in self.paired_answers if each.rater is None or each.rater in ids
            ),
        )

    def without_folders(self) -> "Log":
        """The log as it may be passed on, with every file known by its base name alone.

        A path usually holds the name of its user's account. Paths are in the settings, and in
        the message of a fault that paused a show.
        """
        return replace(
            self,
            audiences=tuple(map(_with_base_names, self.audiences)),
            events=tuple(map(_without_folders_in_message, self.events)),
        )


def _with_base_names(audience: Audience) -> Audience:
    def base_name(path: str) -> str:
        return PurePath(path).name or path

    settings = dict(audience.settings)
    for name, value in audience.settings.items():
        if name in DECLARATIONS and DECLARATIONS[name].is_path:
            settings[name] = (
                base_name(value) if isinstance(value, str) else [*map(base_name, value)]
            )
    return replace(audience, settings=settings)


def _without_folders_in_message(event: Event) -> Event:
    if not (message := event.details.get("paused")):
        return event
    return replace(event, details={**event.details, "paused": _FOLDERS.sub("", message)})
