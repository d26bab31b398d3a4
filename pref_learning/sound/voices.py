"""Choosing what is heard: speech, a recording, or nothing but captions."""

from dataclasses import dataclass
from typing import Protocol

from pref_learning.labels.script import Passage
from pref_learning.settings import Settings
from pref_learning.sound.file_kind import is_audio
from pref_learning.sound.narration import Narration


class Voice(Protocol):
    @property
    def notice(self) -> str:
        """What to tell the user once, such as why there are only captions."""

    def narrate(self, passage: Passage) -> Narration:
        """Prepare a passage. This blocks, and is called from one thread at a time."""


@dataclass(frozen=True)
class Captions:
    """No sound: the script's own times stand."""

    pausable: bool = True
    notice: str = ""

    def narrate(self, passage: Passage) -> Narration:
        return Narration(
            duration=passage.end - passage.start,
            cue_times=tuple(cue.time - passage.start for cue in passage.cues),
            sentence_times=tuple(each.start - passage.start for each in passage.sentences),
            pausable=self.pausable,
        )


def open_voice(settings: Settings) -> Voice:
    return Captions(pausable=not (settings.story and is_audio(settings.story)))
