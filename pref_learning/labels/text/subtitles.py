"""SRT and WebVTT files as timed pieces of what is said."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from pref_learning.errors import InputError
from pref_learning.labels.text.caption_file import Caption, read_captions
from pref_learning.labels.text.caption_repeats import without_repeats
from pref_learning.labels.text.omissions import Omissions
from pref_learning.labels.text.unspoken import BLANK, Unspoken
from pref_learning.labels.text.words import WORD

SUFFIXES = (".srt", ".vtt")


@dataclass(frozen=True)
class Subtitle:
    start: float
    end: float
    text: str
    is_attached: bool = False
    """Whether it follows the one before with no space, as in Chinese."""


def parse_subtitles(
    text: str, path: Path, is_name: Callable[[str], bool], omissions: Omissions
) -> list[Subtitle]:
    """The subtitles that have words, in order of time. `is_name` asks the dictionary."""
    captions = list(without_repeats(read_captions(text, path), omissions))
    if not captions:
        raise InputError(f"{path} has no subtitles; it should be an SRT or WebVTT file")
    unspoken = Unspoken([each.text.strip() for each in captions], is_name, omissions)
    pieces = (piece for each in captions for piece in _pieces(each, unspoken.blanked(each.text)))
    return sorted(pieces, key=lambda subtitle: subtitle.start)


def _pieces(caption: Caption, text: str) -> Iterator[Subtitle]:
    """One subtitle or, where its words have times, several. No word is cut at a syllable's."""
    cuts = {0: caption.start}
    for at, time in sorted(caption.times.items()):
        if at == 0 or (at < len(text) and _is_between_words(text[at - 1 : at + 1])):
            cuts[at] = min(max(time, next(reversed(cuts.values()))), caption.end)
    for (first, start), (last, end) in pairwise([*cuts.items(), (len(text), caption.end)]):
        if words := text[first:last].replace(BLANK, "").split():
            is_attached = first > 0 and len(WORD.findall(text[first - 1 : first + 1])) == 2
            yield Subtitle(start, end, " ".join(words), is_attached)


def _is_between_words(pair: str) -> bool:
    return pair[0].isspace() or pair[1].isspace() or len(WORD.findall(pair)) == 2
