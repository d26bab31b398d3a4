"""Lists the pairs of label and motion that a show can play, for its learner and its store."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from pref_learning.errors import InputError
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import PlayedPair
from pref_learning.labels.script import Cue, Script
from pref_learning.learning import Pair
from pref_learning.learning.requests import Slot
from pref_learning.motion.features import motion_features
from pref_learning.motion.library import Library
from pref_learning.planning.requests import PlayedGesture
from pref_learning.rehearsal.choices import Choices


class Repertoire:
    """What one script can call for from one library.

    `motions_for` and `candidates` are those of `Choices`. They follow the operator's decisions as
    those change. `features` gives a motion's features by its name. `most_slots` is the largest
    number of cues that are learned about in any one passage.
    """

    def __init__(self, library: Library, script: Script, decisions: Decisions) -> None:
        self.library = library
        self.unplayable: set[Pair] = set()
        """The pairs that this robot has been found unable to show, or to play clear of itself."""
        choices = Choices(library, decisions)
        self.motions_for, self.candidates = choices.motions_for, choices.candidates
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
        """The script's different slots on this robot as things stand, with their counts of cues."""
        slots: Counter[Slot] = Counter()
        for cue, count in self._cues.items():
            allowed = slot(cue.label, self.motions_for(cue))
            if pairs := tuple(pair for pair in allowed if pair not in self.unplayable):
                slots[pairs] += count
        return slots

    @property
    def offered(self) -> tuple[PlayedPair, ...]:
        """What the cues could get on this robot, were nothing banned or pinned by the operator.

        A cue that the author pinned offers no choice, and so says nothing about a label's rivals.
        """
        unruled = Choices(self.library).motions_for
        free = (cue for cue in self._cues if not cue.motion)
        pairs = dict.fromkeys(pair for cue in free for pair in slot(cue.label, unruled(cue)))
        return tuple(self._played(*pair) for pair in pairs if pair not in self.unplayable)

    @property
    def warnings(self) -> list[str]:
        """A sentence for each of the script's labels whose motions are all banned."""
        bare = dict.fromkeys(cue.label for cue in self._cues if not self.motions_for(cue))
        return [f"every motion for {label} is banned, so it gets no gesture" for label in bare]

    def may_play(self, pair: Pair) -> bool:
        """Whether some cue could get this pair, as bans and pins now stand."""
        cues = (cue for cue in self._cues if cue.label == pair.label)
        return any(pair.motion in self.motions_for(cue) for cue in cues)

    def record(self, gesture: PlayedGesture) -> PlayedPair:
        """A performed gesture, in the form in which the store keeps it."""
        played = self._played(gesture.label, gesture.motion)
        return replace(played, size=gesture.size, tempo=gesture.tempo)

    def _played(self, label: str, motion: str) -> PlayedPair:
        content_hash = self.library.motions[motion].content_hash
        return PlayedPair(label, motion, content_hash, self.features(motion))

    def _names(self, label: str) -> tuple[str, ...]:
        return tuple(motion.name for motion in self.library.motions_for(label))


def labels_of(library: Library) -> list[str]:
    """The labels that have a motion, in the library's order."""
    motions = library.motions.values()
    return list(dict.fromkeys(label for motion in motions for label in motion.labels))


def require_labels(library: Library, paths: Sequence[str] = ()) -> None:
    """Raise an InputError, which names the library's `paths`, if no motion in it has a label."""
    if not labels_of(library):
        raise InputError(
            f"{', '.join(paths) or 'library'}: no motion has a label, and only labelled ones are "
            "played; attach labels with a label file or `pref-learning motions import --label` "
            "(see Label files in docs/formats.md)"
        )


def slot(label: str, motions: Iterable[str]) -> Slot:
    return tuple(Pair(label, motion) for motion in motions)
