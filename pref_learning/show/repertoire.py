"""What may be played for a cue, given the library, the author and the operator."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from pref_learning.errors import InputError
from pref_learning.execution.requests import Candidates, PlayedGesture, Timing
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import PlayedPair
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.learning import Pair
from pref_learning.learning.requests import Slot
from pref_learning.motion.features import motion_features
from pref_learning.motion.library import Library


class Repertoire:
    def __init__(self, library: Library, script: Script, decisions: Decisions) -> None:
        self.library = library
        self._decisions = decisions
        self.features = cache(lambda name: motion_features(library.motions[name]))
        learned = [[cue for cue in passage.cues if cue.learned] for passage in script.passages]
        self.most_slots = max(map(len, learned), default=0)
        # Cues that differ only in their words and times take the same motions.
        self._cues = Counter(
            Cue(cue.label, "", 0.0, motion=cue.motion, beats=(0.0,) if cue.beats else ())
            for cues in learned
            for cue in cues
        )

    @property
    def pairs(self) -> tuple[Pair, ...]:
        """Every pair that the script could ever call for, banned ones too."""
        return tuple(
            dict.fromkeys(
                Pair(cue.label, name)
                for cue in self._cues
                for name in (*self._names(cue.label), cue.motion)
                if name
            )
        )

    @property
    def slots(self) -> Counter[Slot]:
        """The script's different slots as things stand, with how many cues each serves."""
        slots: Counter[Slot] = Counter()
        for cue, count in self._cues.items():
            if names := self.motions_for(cue):
                slots[slot(cue.label, names)] += count
        return slots

    def motions_for(self, cue: Cue) -> tuple[str, ...]:
        """A ban outranks the author's pin, which outranks the operator's."""
        allowed = [
            name
            for name in (self._names(cue.label) if cue.learned else (cue.motion,))
            if name in self.library.motions and name not in self._decisions.banned
        ]
        for pinned in (cue.motion, self._decisions.pinned.get(cue.label)):
            if pinned in allowed:
                return (pinned,)
        # A label can have both dance moves and gestures. Each serves its own kind of cue.
        suited = [n for n in allowed if bool(self.library.motions[n].beats) == bool(cue.beats)]
        return tuple(suited or allowed)

    def candidates(self, passage: Passage, timing: Timing) -> list[Candidates]:
        """One for each of the passage's cues, at its coached size and tempo."""
        return [
            Candidates(
                cue.label,
                self.motions_for(cue),
                time,
                tuple(max(beat - passage.start, 0.0) for beat in cue.beats),
                essential=not cue.learned,
                **self._decisions.coached.get(cue.label, {}),
            )
            for cue, time in zip(passage.cues, timing.cue_times, strict=True)
        ]

    def record(self, gesture: PlayedGesture) -> PlayedPair:
        return PlayedPair(
            gesture.label,
            gesture.motion,
            self.library.motions[gesture.motion].content_hash,
            self.features(gesture.motion),
            gesture.size,
            gesture.tempo,
        )

    def _names(self, label: str) -> tuple[str, ...]:
        return tuple(motion.name for motion in self.library.motions_for(label))


def labels_of(library: Library) -> list[str]:
    motions = library.motions.values()
    return list(dict.fromkeys(label for motion in motions for label in motion.labels))


def require_labels(library: Library, paths: Sequence[str] = ()) -> None:
    if not labels_of(library):
        raise InputError(
            f"{', '.join(paths) or 'library'}: no motion has a label, and only labelled ones are "
            "played; attach labels with a label file or `pref-learning motions import --label` "
            "(see Label files in docs/motions.md)"
        )


def slot(label: str, motions: Iterable[str]) -> Slot:
    return tuple(Pair(label, motion) for motion in motions)
