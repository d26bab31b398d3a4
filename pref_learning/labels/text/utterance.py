"""Text that a program asks to have said. Unlike a file's, none of it is title or credits."""

from dataclasses import replace

from pref_learning.common.language import Language
from pref_learning.common.text_file import plain_text
from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.labels.source import label_words
from pref_learning.labels.text.layout import blocks
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.lines import read_lines
from pref_learning.labels.text.marks import Kind, take_marks
from pref_learning.labels.text.passages import gather
from pref_learning.labels.text.story import motion_names, timed_lines
from pref_learning.motion.library import Library
from pref_learning.settings import Settings


class UtteranceReader:
    """Made once, as that is the slow part."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self._lexicon = Lexicon(label_words(settings, library), Language.parse(settings.language))
        self._motions = motion_names(library)
        self._words_per_minute = settings.words_per_minute

    def read(self, text: str, *, fix_marked: bool = False) -> Script:
        """One passage a sentence. Marks with no words give one each, with no text.

        With `fix_marked`, a gesture that a mark asks for is fixed, and so never dropped.
        """
        paragraphs = list(blocks(plain_text(text)))
        marks = (m for each in paragraphs for m in take_marks(each.text, self._motions)[1])
        asked = [Cue(m.label, "", 0.0, motion=m.motion) for m in marks if m.kind is Kind.CUE]
        if lines := read_lines(paragraphs, self._lexicon, self._motions):
            passages = gather(list(timed_lines(lines, self._words_per_minute)), "sentence")
        else:
            passages = tuple(Passage(cue.label, "", 0.0, 0.0, (cue,)) for cue in asked)
        if not passages:
            raise InputError("the text has no word to say and no gesture to make")
        labels = {cue.label for cue in asked if fix_marked}
        unrated = tuple(_unrated(passage, labels) for passage in passages)
        return Script("", unrated, notes=self._lexicon.notes)


def _unrated(passage: Passage, fixed: set[str]) -> Passage:
    cues = tuple(replace(c, learned=False) if c.label in fixed else c for c in passage.cues)
    return replace(passage, cues=cues, rated=False)
