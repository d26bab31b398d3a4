"""What the log says about coaching, folded into rounds: one label's tries until it moved on."""

from dataclasses import dataclass, field

from pref_learning.coaching.feedback import SILENT
from pref_learning.history.records import Event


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
