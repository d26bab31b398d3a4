"""Decides what a lesson plays next, and when it settles a label's size or tempo.

To the agent, each label's round of tries is a state, and each level an action. A lesson keeps
nothing but what its events say, so one that is interrupted resumes exactly where it was.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pref_learning.coaching.bayes import Bayes
from pref_learning.coaching.factory import create_agent
from pref_learning.coaching.feedback import BAD, GOOD, OUTCOMES, SILENT
from pref_learning.errors import InputError
from pref_learning.history.records import Event, EventKind, utc_now

LEVELS: Mapping[str, tuple[float, ...]] = {
    "size": (0.6, 0.7, 0.85, 1.0, 1.1, 1.2),
    "tempo": (0.6, 0.7, 0.85, 1.0, 1.15, 1.3),
}
"""The factors on offer. 1 is the motion as it was written."""
SURE = 0.9
"""The confidence at which a lesson moves on. Higher costs the coach more tries."""
MAX_TRIES = 15
"""For each label, as in the paper's study with people."""
_MOST_IN_A_ROW = 2
"""Tries of one level. With more, the coach has nothing to compare and thinks the lesson stuck."""
_PRAISE_TO_OVERRULE = 2
"""How often a coach must praise a guess to replace a sure level with it. Once may be a slip."""
_REMEMBERED_ROUNDS = 8
"""The latest rounds teach the coach's habits. With more, a new coach is misread for longer."""


def nearest_action(scale: tuple[float, ...], level: float) -> int:
    """The place on a scale of the level that is closest to this one."""
    return int(np.abs(np.subtract(scale, level)).argmin())


@dataclass
class _LabelRound:
    """One label's tries, from the first until the lesson moved on."""

    tries: list[tuple[int, int]] = field(default_factory=list)
    """Each action that was played, and the feedback on it."""

    @property
    def answered(self) -> bool:
        """Whether the coach said anything. If not, there may have been nobody watching."""
        return any(feedback != SILENT for _, feedback in self.tries)

    def feedback_on(self, action: int) -> list[int]:
        return [feedback for played, feedback in self.tries if played == action]


class Lesson:
    """Coaches one aspect of some labels in turn. The caller stores the events that it returns.

    A lesson is known by its aspect and its set of labels. One that was finished starts afresh.
    A label's round ends in a `coached` event if it saves a level. Otherwise it ends in a
    `feedback` event marked `skipped`, and the label keeps the level that it had.

    Args:
        labels: The labels to coach, in order.
        aspect: A key of `LEVELS`.
        agent_name: The agent that chooses the levels, as for `create_agent`.
        seed: Breaks the agent's ties.
        events: The log so far.
        coach: Who answers, `person` or `simulated`. It is only recorded.
    """

    def __init__(
        self,
        labels: Iterable[str],
        aspect: str,
        agent_name: str,
        seed: int,
        events: Iterable[Event] = (),
        coach: str = "person",
    ) -> None:
        if aspect not in LEVELS:
            raise InputError(f"there is no aspect {aspect!r}; use {' or '.join(LEVELS)}")
        self.labels = tuple(dict.fromkeys(labels))
        self.aspect = aspect
        self._scale = LEVELS[aspect]
        self._agent_name = agent_name
        self._seed = seed
        self._coach = coach
        self._key = hashlib.sha256(json.dumps(sorted(self.labels)).encode()).hexdigest()[:12]
        self._open: dict[str, _LabelRound] = {}
        self._closed: list[_LabelRound] = []
        self._saved: dict[str, Mapping[str, Any]] = {}
        """The details of each label's latest `coached` event."""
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
        return self._confidence_in(self._best)

    @property
    def levels(self) -> dict[str, float]:
        """The level in force for each of `labels` that this or an earlier lesson has coached."""
        return {label: self._saved[label]["level"] for label in self.labels if label in self._saved}

    @property
    def level_to_save(self) -> float | None:
        """What `move_on` would save now. None if the label would keep the level that it has."""
        action = self._action_to_save(is_asked=True) if self._waiting else None
        return None if action is None else self._scale[action]

    def propose(self) -> float:
        """The level to play next. It stays the same until something is recorded."""
        is_sure = self.confidence >= SURE
        if is_sure and not self._round.answered:
            # Silence may be approval or an empty chair. The worst level tells which.
            return self._scale[0 if self._best >= len(self._scale) / 2 else -1]
        if is_sure and (untried := self._untried_around_best()):
            return self._scale[untried[0]]
        action = self._agent.act(self._state)
        latest = [played for played, _ in self._round.tries[-_MOST_IN_A_ROW:]]
        if latest == [action] * _MOST_IN_A_ROW:
            action = min(self._neighbours(action), key=lambda a: len(self._round.feedback_on(a)))
        return self._scale[action]

    def record(self, level: float, feedback: int) -> list[Event]:
        """Learn from +1, -1 or 0 on the level just played.

        The round then ends if it is out of tries, or if it is sure of a level and has played
        that one and both its neighbours.
        """
        if feedback not in OUTCOMES:
            raise InputError(f"feedback is {feedback!r}; use +1 (good), -1 (bad) or 0 (none)")
        if not np.isclose(level, self._scale).any():
            raise InputError(f"{self.aspect} {level} is not one of the levels {self._scale}")
        action = nearest_action(self._scale, level)
        is_last_try = self.tries + 1 >= MAX_TRIES
        if is_last_try and feedback == SILENT and not self._round.answered:
            return [self._end_round(None)]
        event = self._emit("feedback", action, feedback=int(feedback))
        self._teach(self._state, action, feedback)
        is_sure = self._round.answered and self.confidence >= SURE
        if is_last_try or (is_sure and not self._untried_around_best()):
            return [event, self._end_round(self._action_to_save(is_asked=False))]
        return [event]

    def move_on(self) -> list[Event]:
        """End the current label's round, saving `level_to_save`. Nothing happens once finished."""
        return [self._end_round(self._action_to_save(is_asked=True))] if self._waiting else []

    @property
    def _round(self) -> _LabelRound:
        return self._open.setdefault(self._waiting[0], _LabelRound())

    @property
    def _best(self) -> int:
        if self._agent is self._posterior_agent:
            # Its policy hedges toward the middle, which would overrule "good, move on".
            return int(self._posterior_agent.probabilities(self._state).argmax())
        return self._agent.policy()[self._state]

    def _confidence_in(self, action: int) -> float:
        return float(self._posterior_agent.probabilities(self._state)[action])

    def _neighbours(self, action: int) -> list[int]:
        return [each for each in (action - 1, action + 1) if 0 <= each < len(self._scale)]

    def _untried_around_best(self) -> list[int]:
        around = [self._best, *self._neighbours(self._best)]
        return [action for action in around if not self._round.feedback_on(action)]

    def _action_to_save(self, *, is_asked: bool) -> int | None:
        """The guess, unless there is none or it is too weak to replace a sure level.

        Args:
            is_asked: The coach chose to move on, as opposed to the round ending by itself.
        """
        guess = self._seen_guess()
        if guess is None or self._confidence_in(guess) >= SURE:
            return guess
        if self._saved.get(self._waiting[0], {}).get("confidence", 0.0) < SURE:
            return guess
        said = self._round.feedback_on(guess)
        insists = is_asked and said.count(GOOD) >= _PRAISE_TO_OVERRULE and BAD not in said
        return guess if insists else None

    def _seen_guess(self) -> int | None:
        """The best guess if the coach has seen it and not disliked it, or else a praised level."""
        if not self._round.answered:
            return None
        said = self._round.feedback_on
        if said(self._best) and sum(said(self._best)) >= 0:
            return self._best
        praised = [action for action in range(len(self._scale)) if sum(said(action)) > 0]
        return max(praised, key=self._confidence_in, default=None)

    def _end_round(self, saved: int | None) -> Event:
        """Save this action for the current label, or with None nothing, and go to the next."""
        if saved is None:
            shown = nearest_action(self._scale, self.propose())
            event = self._emit("feedback", shown, feedback=SILENT, skipped=True)
        else:
            confidence = self._confidence_in(saved)
            event = self._emit("coached", saved, confidence=confidence, coach=self._coach)
        if self._waiting:
            self._start_round()
        return event

    def _emit(self, kind: EventKind, action: int, **details: Any) -> Event:
        shared = {"aspect": self.aspect, "level": self._scale[action], "lesson": self._key}
        event = Event(utc_now(), kind, self._waiting[0], shared | details)
        self._apply(event)
        return event

    def _apply(self, event: Event) -> None:
        """Take in an event of any kind. New events and logged ones take this same path."""
        label, details = event.subject, event.details
        if event.kind not in ("feedback", "coached") or details.get("aspect") != self.aspect:
            return
        current = self._open.setdefault(label, _LabelRound())
        if event.kind == "feedback" and not details.get("skipped"):
            action = nearest_action(self._scale, details["level"])
            current.tries.append((action, details["feedback"]))
            return
        if event.kind == "coached":
            self._saved[label] = details
        self._closed.append(self._open.pop(label))
        if details.get("lesson", self._key) == self._key and label in self._waiting:
            self._waiting.remove(label)

    def _start_round(self) -> None:
        """Build the agents from the log alone. Each round is a state, the current one last."""
        earlier = [past for past in self._closed if past.answered][-_REMEMBERED_ROUNDS:]
        self._state = len(earlier)
        states, actions = len(earlier) + 1, len(self._scale)
        seed = self._seed + len(self._closed)
        self._agent = create_agent(self._agent_name, states, actions, seed=seed)
        # The paper's agents have no measure of doubt, so a Bayesian one watches beside them.
        self._posterior_agent = (
            self._agent if isinstance(self._agent, Bayes) else Bayes(states, actions, seed)
        )
        for state, past in enumerate([*earlier, self._round] if self._waiting else earlier):
            for action, feedback in past.tries:
                self._teach(state, action, feedback)

    def _teach(self, state: int, action: int, feedback: int) -> None:
        for agent in {self._agent, self._posterior_agent}:
            agent.observe(state, action, feedback)
