"""Keeps the learner in step with the log.

The learner is only a cache. Each state of its belief has a name, which every request carries, so
a learner that has restarted or missed a rating refuses, and is then refitted from the log.
"""

import uuid
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from pref_learning.history.evidence import evidence, observation_of
from pref_learning.history.favourites import fixed_favourites
from pref_learning.history.records import Audience, Performance, RunOff
from pref_learning.history.study import BASELINES, FAVOURITES, NO_GESTURES, parse_conditions
from pref_learning.history.tags import TagFilter, show_complaint
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.learning.requests import (
    LearnerSetup,
    RunOffRequest,
    SelectionRequest,
    Slot,
    Summary,
)
from pref_learning.learning.stuck_sensor import applauses_of, stuck_observations
from pref_learning.settings import Settings
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.ports import Ports
from pref_learning.show.progress import learner_for
from pref_learning.show.repertoire import Repertoire
from pref_learning.show.status import StatusBoard

STUCK_SENSOR = (
    "The latest ratings are silent or hardly vary, so they teach nothing. "
    "Check the microphone, or whatever gives the ratings."
)
_RECENT_OBSERVATIONS = 500
"""How many are kept, to tell a stuck sensor from the usual applause."""


class LearnerClient:
    """Asks the learner's node to choose and to learn.

    For a study's baseline conditions, which have no learner, it makes the choice itself.
    """

    def __init__(
        self,
        settings: Settings,
        ports: Ports,
        log_writer: LogWriter,
        repertoire: Repertoire,
        board: StatusBoard,
    ) -> None:
        self._settings, self._ports, self._board = settings, ports, board
        self._log_writer, self._repertoire = log_writer, repertoire
        self._tags = TagFilter.for_show(settings)
        if settings.only_tags and (complaint := show_complaint(settings, log_writer.log)):
            board.notice_once(f"Check --only-tags: {complaint}")
        self._hashes = {name: m.content_hash for name, m in repertoire.library.motions.items()}
        self._summary, self._summary_is_due = Summary(), True
        self._belief = self._learner = ""
        self._condition: str | None = None
        """The condition whose log the learner has been fitted to, if any."""
        self._refit_is_wanted = False
        self._recent: deque[Observation | RunOffObservation] = deque(maxlen=_RECENT_OBSERVATIONS)
        self._numbers: dict[Pair, int] = {}
        self._surveyed: set[Pair] = set()
        """The pairs that raters have seen as clips."""
        self._unlearned: deque[Performance | RunOff] = deque()
        self._fixed = {
            each.name: self._fixed_favourites(each.name)
            for each in parse_conditions(settings.conditions)
            if each.learner == FAVOURITES
        }

    @property
    def is_behind(self) -> bool:
        """Whether `learn` has anything to do."""
        return self._refit_is_wanted or self._summary_is_due or bool(self._unlearned)

    @property
    def rankings(self) -> dict[str, list[str]]:
        """The names of the motions of each label that has been seen, best first."""
        preferences = sorted(self._summary.preferences, key=lambda each: -each.mean)
        found: dict[str, list[str]] = {pair.label: [] for pair in self._seen}
        for each in preferences:
            if each.pair.label in found:
                found[each.pair.label].append(each.pair.motion)
        return found

    @property
    def _seen(self) -> set[Pair]:
        """The script's pairs that an audience or a rater has seen."""
        preferences = self._summary.preferences
        return {each.pair for each in preferences if each.viewings or each.pair in self._surveyed}

    def queue(self, record: Performance | RunOff) -> None:
        """Note a record that has just been committed, for the next `learn`."""
        self._unlearned.append(record)

    def request_refit(self) -> None:
        """Have `learn` replay the whole log, as a past result has changed."""
        self._refit_is_wanted = True

    def note_decision(self) -> None:
        """Show a ban or a pin at once. What follows from it is shown at the next `learn`."""
        self._summary_is_due = True
        self._show_summary()

    async def fit_to(self, condition: str) -> None:
        """Give the learner this condition's part of the log, unless it has that already."""
        if self._condition != condition:
            await self._refit(condition)

    async def learn(self, condition: str, *, is_mid_show: bool = False) -> None:
        """Bring the learner of this condition, and what is shown of it, up to date with the log.

        In mid-show, a correction to a long log waits for the next break. Replaying it would stall
        the robot, and one result among thousands hardly moves the belief.
        """
        if self._refit_is_wanted and not (is_mid_show and self._log_writer.is_long):
            self._condition = None
        await self.fit_to(condition)
        while self._unlearned:
            await self._learn_record(self._unlearned.popleft())
        if self._summary_is_due:
            self._summary_is_due = False
            self._summary = Summary() if self._learner in BASELINES else await self._summarise()
            self._show_summary()

    async def choose(self, request: SelectionRequest) -> tuple[Pair, ...]:
        """One pair for each of the request's slots."""
        if self._learner == FAVOURITES:
            return self._fixed_choice(request.slots)
        if request.favourites_only:
            request = replace(request, slots=self._already_played(request))
        return await self._ports.choose(self._belief, request) if request.slots else ()

    async def choose_run_off(
        self, slots: Sequence[Slot], audience: Audience
    ) -> tuple[Pair, Pair] | None:
        """The two rivals to compare next, or None if no two are worth asking about."""
        request = RunOffRequest(tuple(slots), audience.id, audience.headcount)
        return await self._ports.choose_run_off(self._belief, request) if slots else None

    async def score(self) -> float:
        """How good the favourites are, by the simulated audience's hidden values."""
        slots = self._repertoire.slots
        if self._learner in ("random", NO_GESTURES) or not slots:
            return 0.0  # There are no favourites, and random gestures are the scale's zero.
        if self._learner == FAVOURITES:
            favourites = self._fixed_choice(list(slots))
        else:
            means = {each.pair: each.mean for each in self._summary.preferences}
            favourites = tuple(max(slot, key=means.__getitem__) for slot in slots)
        return await self._ports.score(self._log_writer.store.seed, slots, favourites)

    async def _refit(self, condition: str) -> None:
        """Start this condition's learner afresh, and replay its part of the log."""
        # All is set before the wait, so that a discard during it is not overwritten after it.
        self._belief, self._condition, self._summary_is_due = uuid.uuid4().hex, condition, True
        self._learner = learner_for(self._settings, condition)
        self._refit_is_wanted = False
        self._unlearned.clear()
        self._board.update(learner=self._learner, condition=condition)
        if self._learner not in BASELINES:
            setup = self._setup(condition)
            self._recent.clear()
            self._recent.extend(setup.observations)
            self._numbers = {pair: number for number, pair in enumerate(setup.pairs)}
            leads = setup.head_start.leads
            self._surveyed = {pair for each in leads for pair in (each.first, each.second)}
            await self._ports.restore(self._belief, setup)

    def _setup(self, condition: str) -> LearnerSetup:
        """What a new learner needs: the story's pairs, and all that the log says of any pair."""
        settings, repertoire, store = self._settings, self._repertoire, self._log_writer.store
        hashes = self._hashes
        found = evidence(self._log_writer.log, hashes, condition=condition, tags=self._tags)
        pairs = tuple(dict.fromkeys((*repertoire.pairs, *found.pairs)))
        features = {p.motion: repertoire.features(p.motion) for p in pairs if p.motion in hashes}
        # A motion that is gone keeps its logged features, if they are of today's kind.
        length = len(next(iter(features.values())))
        retired = {name: row for name, row in found.features.items() if len(row) == length}
        # The seed moves on with the log, so that a refit does not repeat earlier random choices.
        seed = (settings.seed if settings.seed >= 0 else store.seed) + len(found.observations)
        return LearnerSetup(
            self._learner,
            settings.degradation,
            seed,
            pairs,
            retired | features,
            found.observations,
            found.head_start,
        )

    async def _learn_record(self, record: Performance | RunOff) -> None:
        audience = next(a for a in reversed(self._log_writer.audiences) if a.id == record.audience)
        decisions = self._log_writer.decisions
        seen = observation_of(record, audience, decisions, self._tags)
        if seen:
            self._watch_sensor(seen)
        if seen and self._learner not in BASELINES:
            before, self._belief, self._summary_is_due = self._belief, uuid.uuid4().hex, True
            await self._ports.observe(before, self._belief, seen, self._numbers)

    def _watch_sensor(self, seen: Observation | RunOffObservation) -> None:
        """Warn the operator while the newest applause seems to come from a stuck sensor."""
        self._recent.append(seen)
        if applauses_of(seen):
            is_stuck = len(self._recent) - 1 in stuck_observations(self._recent)
            self._board.set_warnings("sensor", STUCK_SENSOR if is_stuck else "")

    async def _summarise(self) -> Summary:
        """The preferences of the pairs that this script can use."""
        repertoire, banned = self._repertoire, self._log_writer.decisions.banned
        usable = set(repertoire.pairs)
        playable = [pair for pair in usable - repertoire.unplayable if pair.motion not in banned]
        summary = await self._ports.summarise(self._belief, list(repertoire.slots), playable)
        shown = tuple(each for each in summary.preferences if each.pair in usable)
        return replace(summary, preferences=shown)

    def _show_summary(self) -> None:
        for view in self._board.views:
            view.belief(self._summary, self._log_writer.decisions)

    def _already_played(self, request: SelectionRequest) -> tuple[Slot, ...]:
        """The slots, narrowed to motions that somebody has seen, as only those are favourites.

        A slot stays whole if that would leave it empty, or leave a dance no two moves to alternate.
        """
        fewest = 2 if request.varied else 1
        seen = self._seen
        played = [tuple(pair for pair in slot if pair in seen) for slot in request.slots]
        return tuple(
            some if len(some) >= fewest else slot
            for some, slot in zip(played, request.slots, strict=True)
        )

    def _fixed_favourites(self, condition: str) -> set[Pair]:
        log = self._log_writer.log
        found = fixed_favourites(log, condition, tags=self._tags, current=self._hashes)
        return {Pair(each.label, each.motion) for each in found.values()}

    def _fixed_choice(self, slots: Sequence[Slot]) -> tuple[Pair, ...]:
        """Each slot's fixed favourite, or else always its first motion."""
        fixed = self._fixed[self._board.status.condition]
        return tuple(next((pair for pair in slot if pair in fixed), slot[0]) for slot in slots)
