"""Reading a written story, or text that a program asks to have said, as a script."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pref_learning.common.input_file import plain_text
from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.labels.script import (
    FOLLOW_THROUGH,
    MOOD_PACES,
    REACH,
    Cue,
    Omission,
    Omissions,
    Passage,
    Script,
    refuse_long_text,
)
from pref_learning.labels.source import label_words
from pref_learning.labels.text.caption_file import holds_subtitles, refuse_other_subtitles
from pref_learning.labels.text.documents import read_document
from pref_learning.labels.text.layout import Paragraph, blocks, lay_out
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.lines import (
    Line,
    TimedLine,
    gather_passages,
    read_lines,
    with_invitations,
)
from pref_learning.labels.text.marks import APPLAUSE, MarkError, MarkKind, take_marks
from pref_learning.labels.text.replies import without_bad_marks
from pref_learning.labels.text.word_times import estimate, sentence_pause
from pref_learning.motion.library import Library
from pref_learning.settings import Settings


@dataclass(frozen=True)
class WrittenStory:
    """A text's sentences and their cues, before they have times."""

    title: str
    lines: list[Line]
    notes: tuple[str, ...]
    left_out: tuple[Omission, ...]


def read_story(
    path: str | Path,
    words: Mapping[str, Sequence[str]],
    *,
    motions: Mapping[str, Sequence[str]] | None = None,
    language: str = "en",
    words_per_minute: float = 150.0,
    rate_every: str = "sentence",
    keep: Collection[str] = (),
    live: bool = False,
) -> Script:
    """Read a text, Markdown, Word, PDF, EPUB or HTML file as a script.

    Args:
        words: Each label's words and phrases.
        motions: Each label's motion names, against which the author's marks are checked.
        rate_every: What gets one rating: a `sentence`, a `paragraph`, a `mark` or the `story`.
        keep: The kinds of text that are told although they would be left out.
        live: Whether it will be performed, in which case a passage of hours is refused at once.
    """
    path = Path(path)
    spoken_in = Language.parse(language)
    omissions = Omissions(keep)
    text = read_document(path, spoken_in.code_page, omissions)
    if holds_subtitles(text):
        raise InputError(f"{path} holds subtitles; give it a name that ends in .srt or .vtt")
    if live and rate_every in ("mark", "story"):
        refuse_long_text(text, words_per_minute)
    motions = dict.fromkeys(words, ()) if motions is None else motions
    story = parse_story(text, path, Lexicon(words, spoken_in), motions, omissions)
    lines = story.lines
    if rate_every == "mark":
        lines = list(with_invitations(lines, spoken_in, motions.get(APPLAUSE, ())))
    passages = _passages(lines, words_per_minute, spoken_in, rate_every)
    return Script(story.title, passages, notes=story.notes, left_out=story.left_out)


def parse_story(
    text: str,
    path: Path,
    lexicon: Lexicon,
    motions: Mapping[str, Sequence[str]],
    omissions: Omissions,
) -> WrittenStory:
    """Find the title, the sentences and the cues in the text of the file at `path`."""
    refuse_other_subtitles(text, path)
    title, paragraphs = lay_out(text, omissions, lexicon.lemmatiser)
    try:
        lines = read_lines(paragraphs, lexicon, motions)
    except MarkError as error:
        raise error.located(path, text) from None
    if not lines:
        raise InputError(f"{path} has no words to tell")
    title = title or path.stem.replace("_", " ")
    return WrittenStory(title, lines, lexicon.notes, tuple(omissions.found))


def _passages(
    lines: Iterable[Line], words_per_minute: float, language: Language, rate_every: str
) -> tuple[Passage, ...]:
    """Time the lines and group them. The pause between two passages goes to the one that needs it.

    A hand takes a moment to reach its stroke. Where a passage has a cue on its first words, it
    begins in the pause that closes the one before, as a speaker's hands do. No word moves.
    """
    timed = list(_timed_lines(lines, words_per_minute, language))
    passages = list(gather_passages(timed, rate_every))
    pause = sentence_pause(words_per_minute)
    for place in range(1, len(passages)):
        earlier, later = passages[place - 1 : place + 1]
        if earlier.waits_after or not later.cues:
            continue
        needed = REACH - (later.cues[0].time - later.start)
        spare = earlier.end - earlier.cues[-1].time - FOLLOW_THROUGH if earlier.cues else pause
        if (shift := min(needed, spare, pause)) > 0:
            passages[place - 1] = replace(earlier, end=earlier.end - shift)
            passages[place] = replace(later, start=later.start - shift)
    return tuple(passages)


def _timed_lines(
    lines: Iterable[Line], words_per_minute: float, language: Language
) -> Iterator[TimedLine]:
    """Lay the lines end to end on a time axis, with estimated times and the author's pauses."""
    start = 0.0
    for line in lines:
        pace = MOOD_PACES.get(line.moods[0].mood, 1.0) if line.moods else 1.0
        timing = estimate(line.text, pace * words_per_minute, language)
        cue_times = tuple(
            start
            + timing.times[bisect_left(timing.offsets, match.start)]
            + sum(rest.duration for rest in line.rests if rest.offset <= match.start)
            for match in line.matches
        )
        end = start + timing.duration + sum(rest.duration for rest in line.rests)
        yield TimedLine(line, start, end, cue_times)
        start = end


def motion_names(library: Library) -> dict[str, list[str]]:
    """Each label's motions, leaving out dance moves, which need a beat."""
    return {
        label: [motion.name for motion in library.motions_for(label) if not motion.beats]
        for label in library.words
    }


class UtteranceReader:
    """Reads text that is said on request. Unlike a file's, none of it is title or credits.

    Make one and keep it, because preparing the labels' words is the slow part.
    """

    def __init__(self, library: Library, settings: Settings) -> None:
        self._lexicon = Lexicon(label_words(settings, library), Language.parse(settings.language))
        self._motions = motion_names(library)
        self._words_per_minute = settings.words_per_minute

    def read(self, text: str) -> Script:
        """A script with one unrated passage for each sentence.

        If the text is nothing but marks, each gets a passage with no text.
        """
        return self._script(list(blocks(plain_text(text))))

    def read_reply(self, text: str) -> tuple[Script, list[str]]:
        """Like `read`, but skips the marks that cannot be obeyed, and returns them too.

        A chatbot invents marks, and nobody is there to mend its reply.
        """
        paragraphs, skipped = [], []
        for paragraph in blocks(plain_text(text)):
            kept, bad = without_bad_marks(paragraph.text, self._motions, self._lexicon)
            paragraphs.append(replace(paragraph, text=kept))
            skipped += bad
        skipped = list(dict.fromkeys(skipped))
        try:
            return self._script(paragraphs), skipped
        except InputError as error:
            if skipped:
                raise InputError(f"{error}; skipped {', '.join(skipped)}") from None
            raise

    def _script(self, paragraphs: Sequence[Paragraph]) -> Script:
        marks = (
            m for each in paragraphs for m in take_marks(each.text, self._motions, self._lexicon)[1]
        )
        asked = [
            Cue(mark.label, "", 0.0, motion=mark.motion, direction=mark.direction)
            for mark in marks
            if mark.kind is MarkKind.CUE
        ]
        if lines := read_lines(paragraphs, self._lexicon, self._motions):
            passages = _passages(lines, self._words_per_minute, self._lexicon.language, "sentence")
        else:
            passages = tuple(Passage(cue.label, "", 0.0, 0.0, (cue,)) for cue in asked)
        if not passages:
            raise InputError("the text has no word to say and no gesture to make")
        unrated = tuple(replace(passage, rated=False) for passage in passages)
        return Script("", unrated, notes=self._lexicon.notes)
