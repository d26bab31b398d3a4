"""A coach's lesson: labels are the states, and sizes or tempos the actions."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pref_learning.coaching.bayes import Bayes
from pref_learning.coaching.factory import create_agent
from pref_learning.coaching.feedback import OUTCOMES, SILENT
from pref_learning.errors import InputError
from pref_learning.history.records import Event, EventKind, utc_now


@dataclass
class Round:
    label: str
    tries: list[tuple[float, int]] = field(default_factory=list)
    """Each level that was played, and the feedback on it."""

    @property
    def answered(self) -> bool:
        """Whether the coach said anything. If not, there may have been nobody watching."""
        return any(feedback != SILENT for _, feedback in self.tries)


class Rounds:
    """One aspect's rounds. Live events and logged ones take the same path, through `apply`."""

    def __init__(self, aspect: str) -> None:
        self._aspect = aspect
        self._open: dict[str, Round] = {}
        self.closed: list[Round] = []
        self.levels: dict[str, float] = {}

    def current(self, label: str) -> Round:
        return self._open.setdefault(label, Round(label))

    def apply(self, event: Event) -> bool:
        """Fold in an event of any kind, and say whether it closed a round."""
        details = event.details
        if event.kind not in ("feedback", "coached") or details.get("aspect") != self._aspect:
            return False
        current = self.current(event.subject)
        if event.kind == "coached":
            self.levels[event.subject] = details["level"]
        elif not details.get("skipped"):
            current.tries.append((details["level"], details["feedback"]))
            return False
        self.closed.append(self._open.pop(event.subject))
        return True


LEVELS: Mapping[str, tuple[float, ...]] = {
    "size": (0.6, 0.7, 0.85, 1.0, 1.1, 1.2),
    "tempo": (0.6, 0.7, 0.85, 1.0, 1.15, 1.3),
}
"""The factors on offer. 1 is the motion as it was written."""
SURE = 0.9
"""The confidence at which a lesson moves on. Higher costs the coach more tries."""
MAX_TRIES = 15
"""For each label, as in the paper's study with people."""
_REMEMBERED_ROUNDS = 8
"""The latest rounds teach the coach's habits. With more, a new coach is misread for longer."""


class Lesson:
    """Coaches one aspect of some labels in turn. The caller stores the events that it returns.

    `events` is the log so far. A lesson is known by its aspect and its set of labels: one that
    was interrupted resumes exactly where it was, and one that was finished starts afresh.

    A label on which the coach says nothing keeps the level it had. Its round ends in a `feedback`
    event marked `skipped` instead of a `coached` event.
    """

    def __init__(
        self,
        labels: Iterable[str],
        aspect: str,
        agent_name: str,
        seed: int,
        events: Iterable[Event] = (),
    ) -> None:
        if aspect not in LEVELS:
            raise InputError(f"there is no aspect {aspect!r}; use {' or '.join(LEVELS)}")
        self.labels = tuple(dict.fromkeys(labels))
        self.aspect = aspect
        self._scale = LEVELS[aspect]
        self._agent_name = agent_name
        self._seed = seed
        self._key = hashlib.sha256(json.dumps(sorted(self.labels)).encode()).hexdigest()[:12]
        self._rounds = Rounds(aspect)
        self._waiting = list(self.labels)
        for event in events:
            self._apply(event)
            self._waiting = self._waiting or list(self.labels)
        self._start_round()

    @property
    def label(self) -> str | None:
        """The label being coached; None once the lesson is finished."""
        return self._waiting[0] if self._waiting else None

    @property
    def tries(self) -> int:
        """How many tries the current label has had."""
        return len(self._round.tries) if self._waiting else 0

    @property
    def has_guess(self) -> bool:
        """Whether the coach has said anything about the current label."""
        return bool(self._waiting) and self._round.answered

    @property
    def best_level(self) -> float:
        """The best guess for the current label, or for the last one once finished."""
        return self._scale[self._best]

    @property
    def confidence(self) -> float:
        """The posterior probability that `best_level` is the coach's favourite."""
        return float(self._judge.probabilities(self._state)[self._best])

    @property
    def levels(self) -> dict[str, float]:
        """The level in force for each of `labels` that this or an earlier lesson has coached."""
        coached = self._rounds.levels
        return {label: coached[label] for label in self.labels if label in coached}

    def propose(self) -> float:
        """The level to play next. It stays the same until something is recorded."""
        if not self._round.answered and self.confidence >= SURE:
            # Silence may be approval or an empty chair. The worst level tells which.
            return self._scale[0 if self._best >= len(self._scale) / 2 else -1]
        return self._scale[self._agent.act(self._state)]

    def record(self, level: float, feedback: int) -> list[Event]:
        """Learn from +1, -1 or 0 on the level just played, and move on if sure or out of tries."""
        if feedback not in OUTCOMES:
            raise InputError(f"feedback is {feedback!r}; use +1 (good), -1 (bad) or 0 (none)")
        if not np.isclose(level, self._scale).any():
            raise InputError(f"{self.aspect} {level} is not one of the levels {self._scale}")
        last_try = self.tries + 1 >= MAX_TRIES
        if last_try and feedback == SILENT and not self._round.answered:
            return [self._skip(level)]
        event = self._emit("feedback", level, feedback=int(feedback))
        self._teach(self._state, level, feedback)
        if last_try or (self._round.answered and self.confidence >= SURE):
            return [event, *self.move_on()]
        return [event]

    def move_on(self) -> list[Event]:
        """Settle on the best guess for the current label. Nothing happens once finished."""
        if not self._waiting:
            return []
        if not self._round.answered:
            return [self._skip(self.propose())]
        event = self._emit("coached", self.best_level, confidence=self.confidence)
        self._next_round()
        return [event]

    @property
    def _round(self) -> Round:
        if self.label is None:
            raise RuntimeError("the lesson is finished")
        return self._rounds.current(self.label)

    @property
    def _best(self) -> int:
        if self._agent is self._judge:
            # Its policy hedges toward the middle, which would overrule "good, move on".
            return int(self._judge.probabilities(self._state).argmax())
        return self._agent.policy()[self._state]

    def _skip(self, level: float) -> Event:
        event = self._emit("feedback", level, feedback=SILENT, skipped=True)
        self._next_round()
        return event

    def _emit(self, kind: EventKind, level: float, **details: Any) -> Event:
        shared = {"aspect": self.aspect, "level": self._scale[self._action(level)]}
        event = Event(utc_now(), kind, self._round.label, shared | details | {"lesson": self._key})
        self._apply(event)
        return event

    def _apply(self, event: Event) -> None:
        closed = self._rounds.apply(event)
        ours = event.details.get("lesson", self._key) == self._key
        if closed and ours and event.subject in self._waiting:
            self._waiting.remove(event.subject)

    def _next_round(self) -> None:
        if self._waiting:
            self._start_round()

    def _start_round(self) -> None:
        """Build the agents from the log alone. Each round is a state, the current one last."""
        earlier = [past for past in self._rounds.closed if past.answered][-_REMEMBERED_ROUNDS:]
        self._state = len(earlier)
        shape = (len(earlier) + 1, len(self._scale))
        seed = self._seed + len(self._rounds.closed)
        self._agent = create_agent(self._agent_name, *shape, seed=seed)
        # The paper's agents have no measure of doubt, so a Bayesian one watches beside them.
        self._judge = self._agent if isinstance(self._agent, Bayes) else Bayes(*shape, seed)
        for state, past in enumerate([*earlier, self._round] if self._waiting else earlier):
            for level, feedback in past.tries:
                self._teach(state, level, feedback)

    def _teach(self, state: int, level: float, feedback: int) -> None:
        for agent in {self._agent, self._judge}:
            agent.observe(state, self._action(level), feedback)

    def _action(self, level: float) -> int:
        return int(np.abs(np.subtract(self._scale, level)).argmin())
