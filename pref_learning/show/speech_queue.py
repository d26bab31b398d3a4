"""The texts that wait to be said, in the order in which they came."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from pref_learning.errors import InputError
from pref_learning.labels.script import LONGEST_PASSAGE, Passage, Script
from pref_learning.planning.requests import PlayedGesture

LONGEST_TEXT = 10_000
"""Characters, or about eleven minutes of speech."""
MOST_WAITING = 200


@dataclass(eq=False)
class Utterance:
    """One request. `report` is called whenever it has got further, and last when it is over."""

    text: str
    report: Callable[["Utterance"], None]
    passages: tuple[Passage, ...] = ()
    ahead: int = 0
    begun: int = 0
    """How many of its passages."""
    seconds: float = 0.0
    """How long the completed ones took."""
    gestures: list[PlayedGesture] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    is_over: bool = False
    failure: str = ""


class SpeechQueue:
    def __init__(self) -> None:
        self.waiting: deque[Utterance] = deque()
        """The first is the one that is being said."""
        self._read: Callable[[str], Script] | None = None

    def read_with(self, read: Callable[[str], Script]) -> None:
        """Texts that came before the library did are read now."""
        self._read = read
        for utterance in list(self.waiting):
            self._check(utterance)

    def add(self, utterance: Utterance) -> None:
        utterance.ahead = len(self.waiting)
        self.waiting.append(utterance)
        self._check(utterance)
        if not utterance.is_over:
            utterance.report(utterance)

    def end(self, utterance: Utterance, failure: str = "") -> None:
        if utterance.is_over:
            return
        utterance.is_over, utterance.failure = True, failure
        utterance.report(utterance)
        if utterance in self.waiting:
            self.waiting.remove(utterance)
        for ahead, other in enumerate(self.waiting):
            if other.ahead != ahead:
                other.ahead = ahead
                other.report(other)

    def end_all(self, failure: str) -> None:
        while self.waiting:
            self.end(self.waiting[-1], failure)

    def after(self, utterance: Utterance) -> Passage | None:
        """The passage that follows the one which `utterance` says next."""
        later = (each.passages[:1] for each in self.waiting if each is not utterance)
        return next(iter(utterance.passages[utterance.begun + 1 :] or next(later, ())), None)

    def _check(self, utterance: Utterance) -> None:
        try:
            if not utterance.text.strip():
                raise InputError("the text is empty")
            if len(utterance.text) > LONGEST_TEXT:
                raise InputError(f"the text is over {LONGEST_TEXT:,} characters; send it in parts")
            if len(self.waiting) > MOST_WAITING:
                raise InputError(f"{MOST_WAITING} texts are waiting already")
            if self._read and not utterance.passages:
                utterance.passages = self._read(utterance.text).passages
            if any(each.end - each.start > LONGEST_PASSAGE for each in utterance.passages):
                raise InputError(
                    f"a sentence with its pauses takes over {LONGEST_PASSAGE / 60:g} minutes to say"
                )
        except InputError as error:
            self.end(utterance, str(error))
