"""The robot as the host of the run-off game: its lines, and how it presents a gesture or a move."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pref_learning.common.language import Language
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Direction, Passage, Script, Sentence
from pref_learning.labels.text.word_times import estimate
from pref_learning.labels.text.words import split_words
from pref_learning.learning import Pair
from pref_learning.planning.requests import PlanSummary
from pref_learning.rehearsal.pacing import Pacing
from pref_learning.rehearsal.telling import ending_of
from pref_learning.rehearsal.trial import MUSIC_LEAD_IN
from pref_learning.show.context import ShowContext

_STEM = 3
"""Letters that a story's word must share with a label's word, to count as a form of it."""
LONGEST_LINE = 200
"""Characters. A longer line would slow the game down."""

_FILE = "host.yaml"
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_PLACEHOLDERS = ("word", "number", "rounds")
_NEEDED = ("question", "dance_question", "study_question", "first", "second")
"""The kinds that cannot be left unsaid: a gesture lands on them, or the phones show them."""


class RoundOverError(Exception):
    """The operator has skipped, ended or stopped the round, or has ruled out one of its motions."""


class UnplayableError(RoundOverError):
    """The robot turned out to be unable to play a rival, so no answer can count."""


class Host:
    """Speaks and gestures for one round. Each method raises `RoundOverError` once it is over."""

    def __init__(self, context: ShowContext, is_over: Callable[[], bool]) -> None:
        self._show, self.is_over = context, is_over

    def raise_if_over(self) -> None:
        if self.is_over():
            raise RoundOverError

    async def say(self, line: str, pair: Pair | None = None, *, rated: bool = False) -> PlanSummary:
        """Say a line. The pair's gesture lands on its last word, unless it is a dance move."""
        pace = estimate(line, self._show.settings.words_per_minute)
        cues = []
        if pair and not excerpt_for(self._show.script, pair):
            last = split_words(line)[-1]
            word = line[last.start : last.end]
            cue = Cue(pair.label, word, pace.times[-1], last.start, pair.motion)
            cues.append(replace(cue, direction=Direction()))  # As if marked, so it is played whole.
        sentence = Sentence(0, len(line), 0.0, pace.duration)
        # With no key, the narrator speaks it even where the story is a recording.
        passage = Passage("", line, 0.0, pace.duration, tuple(cues), (sentence,), rated=rated)
        return await self._perform(passage)

    async def present(self, line: str, pair: Pair, *, rated: bool) -> PlanSummary:
        """Show a rival: a gesture with its line, or a dance move to its music after the line."""
        if not (excerpt := excerpt_for(self._show.script, pair)):
            return await self.say(line, pair, rated=rated)
        if line:
            await self.say(line)
        return await self._perform(replace(excerpt, rated=rated))

    async def tell(self, way: Passage) -> PlanSummary:
        """Tell an excerpt of the story, which waits for its gestures no longer than a telling."""
        return await self._perform(way, Pacing(Script("", (way,))))

    async def _perform(self, passage: Passage, pacing: Pacing | None = None) -> PlanSummary:
        show = self._show
        self.raise_if_over()
        timing = await show.ports.narrate(passage, passage)
        ending = ending_of(passage, show.settings, is_last=True)
        if pacing:
            timing = pacing.timed(passage, replace(timing, ending=ending))
        else:
            timing = replace(timing, pausable=not passage.key, ending=ending)
        cues = [cue for cue in show.repertoire.candidates(passage, timing) if cue.motions]
        self.raise_if_over()
        planned = await show.performer.plan(cues, timing)
        self.raise_if_over()
        result = await show.performer.perform(planned, passage, timing.lead_time, self._is_cut)
        show.performer.require_completed(result, was_cut=self._is_cut())
        self.raise_if_over()
        return planned

    def _is_cut(self) -> bool:
        """Whether to cut the performance short. After a stop, the executor does that itself."""
        return self.is_over() and not self._show.is_stopped


def words_of(script: Script, entries: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The word for each label that the script cues. A mood of a piece of music is its own word."""
    cues = [cue for passage in script.passages for cue in passage.cues]
    moods = {cue.label for cue in cues if cue.beats}
    return {
        label: label if label in moods else word_for(script, label, entries.get(label, ()))
        for label in dict.fromkeys(cue.label for cue in cues)
    }


def word_for(script: Script, label: str, entries: Sequence[str]) -> str:
    """What the audience knows a label as: the word that cued it most often.

    `entries` are the label's words. A mark can put a cue on any word, so only one that begins
    like an entry will do; failing that it is the first entry.
    """
    plain = [entry for entry in entries if entry.replace(" ", "").isalpha()]
    stems = {entry[:_STEM].casefold() for entry in plain}
    cues = (cue for passage in script.passages for cue in passage.cues if cue.label == label)
    words = Counter(cue.word for cue in cues if cue.word[:_STEM].casefold() in stems)
    return words.most_common(1)[0][0] if words else next(iter(plain), label.replace("_", " "))


def excerpt_for(script: Script, pair: Pair) -> Passage | None:
    """The bars to dance this move to, or None if the label is no mood of a piece of music.

    They are the same for all of a mood's moves, and from the middle of its longest ones.
    """
    cues = [c for p in script.passages for c in p.cues if c.label == pair.label and c.beats]
    if not cues:
        return None
    most_beats = max(len(cue.beats) for cue in cues)
    longest = [cue for cue in cues if len(cue.beats) == most_beats]
    cue = replace(longest[len(longest) // 2], offset=0, motion=pair.motion)
    start, end = max(cue.beats[0] - MUSIC_LEAD_IN, 0.0), cue.beats[-1]
    caption = Sentence(0, len(cue.word), start, end)
    return Passage(f"excerpt-{start:.2f}", cue.word, start, end, (cue,), (caption,))


class HostLines:
    """Each kind's lines are said in turn, so none is heard twice before all have been."""

    def __init__(
        self, language: str, lines: Mapping[str, Sequence[str]], notes: Sequence[str] = ()
    ) -> None:
        self.language, self.notes = language, tuple(notes)
        self._lines = lines
        self._said: Counter[str] = Counter()

    def next(self, kind: str, **values: object) -> str:
        """The kind's next line with its placeholders filled in. Empty if it has none."""
        if not (lines := self._lines[kind]):
            return ""
        line = lines[self._said[kind] % len(lines)]
        self._said[kind] += 1
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), line)


def load_lines(language: str, path: str = "") -> HostLines:
    """The lines for a story's language, with each kind that the file at `path` lists replaced."""
    spoken_in = Language.parse(language)
    code, lines = spoken_in.code, spoken_in.texts(_FILE)
    if spoken_in.has(_FILE):
        lines |= _read_own(spoken_in.folder / _FILE, list(lines))
    if path:
        return HostLines(code, lines | _read_own(Path(path).expanduser(), list(lines)))
    note = f"The run-offs have no lines in {code}, so they are in English; see --host-lines."
    return HostLines(code, lines, () if spoken_in.has(_FILE) else (note,))


def _read_own(path: Path, kinds: Sequence[str]) -> dict[str, list[str]]:
    """An author's lines by kind. Raises `InputError` for a kind or a line that cannot be used."""
    document = read_yaml(path)
    if not isinstance(document, dict):
        raise InputError(f"{path}: list lines under their kinds, as in `second: [Or this?]`")
    own = {}
    for kind, given in document.items():
        if kind not in kinds:
            raise InputError(f"{path}: no kind of line is {kind!r}; use {', '.join(kinds)}")
        lines = given if isinstance(given, list) else [given]
        if given in (None, ""):
            lines = []
        if not lines and kind in _NEEDED:
            raise InputError(f"{path}: {kind} needs at least one line")
        own[kind] = [_checked(line, f"{path}: {kind}") for line in lines]
    return own


def _checked(line: object, where: str) -> str:
    if not isinstance(line, str) or not re.search(r"\w", line):
        raise InputError(f"{where}: each line must be words; quote one with a brace or a colon")
    if len(line) > LONGEST_LINE:
        raise InputError(f"{where}: a line has {len(line)} characters; the most is {LONGEST_LINE}")
    for name in _PLACEHOLDER.findall(line):
        if name not in _PLACEHOLDERS:
            known = ", ".join(f"{{{each}}}" for each in _PLACEHOLDERS)
            raise InputError(f"{where}: there is no placeholder {{{name}}}; use {known}")
    return " ".join(line.split())
