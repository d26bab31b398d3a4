"""Opens a show's store, writes to it, and keeps what the show needs of it in memory."""

import gc
import shutil
import tempfile
import uuid
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from pref_learning.common.cycle_collector import collector_paused
from pref_learning.history.decisions import Decisions
from pref_learning.history.default_store import claim_default_store
from pref_learning.history.log import Log
from pref_learning.history.records import (
    Event,
    EventKind,
    PairedAnswer,
    Performance,
    RunOff,
    utc_now,
)
from pref_learning.history.relabelling import relabelled
from pref_learning.history.store import OtherKindError, Store, create_store
from pref_learning.settings import Settings
from pref_learning.show.status import TallyKeeper

_QUICK_TO_REPLAY = 2000
"""A log of this many ratings and run-offs is replayed in about a fifth of a second."""


def event(kind: EventKind, subject: str, **details: Any) -> Event:
    return Event(utc_now(), kind, subject, details)


def game_of(record: RunOff | PairedAnswer) -> tuple[str | None, int]:
    """A round's audience, and the telling that it followed. A study's round follows none."""
    return record.audience, record.telling if isinstance(record, RunOff) else 0


class LogWriter:
    """A show's open store. Whatever a method adds is on disk by the time that it returns."""

    def __init__(self, settings: Settings, *, simulated: bool) -> None:
        self.is_temporary = simulated and not settings.store
        with ExitStack() as resources:
            resources.callback(gc.unfreeze)
            with collector_paused():
                self.store = resources.enter_context(self._open(settings, simulated, resources))
                log = relabelled(self.store.read())
                # Scanning a year's 100,000 records for cycles would pause the director in mid-show.
                gc.freeze()
            self._resources = resources.pop_all()
        self._is_simulated = log.simulated
        self._raters, self._choices = log.raters, log.choices
        self.decisions = Decisions.from_events(log.events)
        self.audiences = list(log.audiences)
        self._performances, self._run_offs = list(log.performances), list(log.run_offs)
        self._events = list(log.events)
        self.study_answers = [each for each in log.paired_answers if each.audience]
        """Those of live audiences. A survey's are not the show's concern."""
        self.last_game: list[RunOff | PairedAnswer] = []
        """The rounds of the same game as the store's last one."""
        # An audience's study round comes before its run-offs, and the sort keeps that order.
        places: dict[str | None, int] = {each.id: n for n, each in enumerate(log.audiences)}
        rounds: list[RunOff | PairedAnswer] = [*self.study_answers, *log.run_offs]
        for record in sorted(rounds, key=lambda each: places[each.audience]):
            self._add_to_last_game(record)
        self.revision = 0
        """Goes up with each decision that may alter the favourites."""
        self.tally_keeper = TallyKeeper(log.performances, self.decisions.discarded)

    @property
    def log(self) -> Log:
        """All that the store holds, but for raters' answers that came after the show started.

        It is kept in memory, since reading a year's takes a second.
        """
        return Log(
            audiences=tuple(self.audiences),
            performances=tuple(self._performances),
            events=tuple(self._events),
            simulated=self._is_simulated,
            seed=self.store.seed,
            run_offs=tuple(self._run_offs),
            raters=self._raters,
            choices=self._choices,
        )

    @property
    def performances(self) -> int:
        return len(self._performances)

    @property
    def run_offs(self) -> int:
        return len(self._run_offs)

    @property
    def is_long(self) -> bool:
        """Whether replaying the log takes long enough to be noticed."""
        return self.performances + self.run_offs > _QUICK_TO_REPLAY

    @property
    def last_round(self) -> RunOff | PairedAnswer | None:
        return self.last_game[-1] if self.last_game else None

    def add_event(self, *events: Event) -> None:
        for each in events:
            self.store.add_event(each)
            self._events.append(each)
            self.decisions.apply(each)
            if each.kind != "position":
                self.revision += 1
            if each.kind == "discard":
                self.tally_keeper.discard(each.subject)

    def add_record(self, record: Performance | RunOff | PairedAnswer, *events: Event) -> None:
        """The record and the events go in together, or not at all."""
        if isinstance(record, RunOff):
            self.store.add_run_off(record, *events)
            self._run_offs.append(replace(record, after=self.performances))
            self._add_to_last_game(record)
        elif isinstance(record, PairedAnswer):
            self.store.add_paired_answer(record, *events)
            self.study_answers.append(record)
            self._add_to_last_game(record)
        else:
            self.store.add_performance(record, *events)
            self._performances.append(record)
            self.tally_keeper.add(record)
        self.revision += any(each.kind != "position" for each in events)
        self._events += events
        for each in events:
            self.decisions.apply(each)

    def close(self) -> None:
        self._resources.close()

    def _add_to_last_game(self, record: RunOff | PairedAnswer) -> None:
        if self.last_round and game_of(self.last_round) != game_of(record):
            self.last_game = []
        self.last_game.append(record)

    def _open(self, settings: Settings, simulated: bool, resources: ExitStack) -> Store:
        """The show's store. A simulated show that names one of raters alone gets a copy of it."""
        seed = settings.seed if settings.seed >= 0 else None
        if self.is_temporary:
            path = self._temporary_path(settings, resources)
        else:
            path = _permanent_path(settings)
        try:
            return Store.open(path, simulated=simulated, seed=seed, envelopes=False)
        except OtherKindError as error:
            if not error.log.has_only_raters:
                raise
            seed = error.log.seed if seed is None else seed
            self.is_temporary = True
            path = self._temporary_path(settings, resources)
            create_store(path, replace(error.log, simulated=True, seed=seed))
        return Store.open(path, simulated=True, envelopes=False)

    @staticmethod
    def _temporary_path(settings: Settings, resources: ExitStack) -> Path:
        """A store that `resources` deletes. A restarted director finds it by its run's name."""
        name = uuid.uuid5(uuid.NAMESPACE_OID, settings.run) if settings.run else uuid.uuid4()
        folder = Path(tempfile.gettempdir()) / f"pref_learning-{name}"
        folder.mkdir(mode=0o700, exist_ok=True)
        resources.callback(shutil.rmtree, folder, ignore_errors=True)
        return folder / "show.sqlite"


def _permanent_path(settings: Settings) -> Path:
    """The store that was named, or else the robot's default one, whose folder is then made."""
    if settings.store:
        return Path(settings.store).expanduser()
    return claim_default_store(settings.robot)
