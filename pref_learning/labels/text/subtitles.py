"""Finding what is really said in a file of subtitles, and when.

Captions hold more than speech. Rolling and karaoke captions show words again that were said once,
and captions for deaf viewers add sounds and speakers' names. All of those are left out here, but a
line that is really said twice stays.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import Path

from pref_learning.errors import InputError
from pref_learning.labels.script import Omissions
from pref_learning.labels.text.caption_file import FileCaption, read_captions
from pref_learning.labels.text.unspoken import BLANK, UnspokenFinder
from pref_learning.labels.text.words import WORD

_FLASH = 0.1
"""Seconds. Nobody says or reads a line as quickly, so such a caption only scrolls the screen."""
_LONGEST_GAP = 1.0
"""Seconds between two captions of one roll."""
_MOST_LINES = 6
"""The most lines that stay on the screen from one caption to the next."""
_MOST_OPEN = 20
"""How many of the latest captions a stream's new segment may give again."""

_ROLLING_SHARE = 0.25
"""If more than this share of a file's captions surely roll, the doubtful ones do too."""


@dataclass(frozen=True)
class Subtitle:
    """Words that are said from `start` to `end` seconds."""

    start: float
    end: float
    text: str
    is_attached: bool = False
    """Whether it follows the one before with no space, as in Chinese."""


def parse_subtitles(
    text: str, path: Path, is_name: Callable[[str], bool], omissions: Omissions
) -> list[Subtitle]:
    """What a file's captions say, in order of time.

    Args:
        path: The file, for error messages.
        is_name: Says whether the dictionary takes a capitalised word for a name.
        omissions: Decides what is left out, and lists it.
    """
    captions = list(without_repeats(read_captions(text, path), omissions))
    if not captions:
        raise InputError(f"{path} has no subtitles; it should be an SRT or WebVTT file")
    unspoken = UnspokenFinder([each.text.strip() for each in captions], is_name, omissions)
    pieces = (piece for each in captions for piece in _pieces(each, unspoken.blanked(each.text)))
    return sorted(pieces, key=lambda subtitle: subtitle.start)


def _pieces(caption: FileCaption, text: str) -> Iterator[Subtitle]:
    """Cut a caption where its words have times of their own, but never within a word.

    `text` is the caption's text with the unspoken parts blanked.
    """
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


def without_repeats(captions: Sequence[FileCaption], omissions: Omissions) -> Iterator[FileCaption]:
    """The captions without the words that are only shown again."""
    if omissions.keeps("repeats"):
        yield from captions
        return
    captions = list(_join_highlights(_without_duplicates(captions, omissions), omissions))
    for caption, carried in zip(captions, _rolled_lengths(captions), strict=True):
        omissions.leaves_out("repeats", caption.text[:carried])
        times = {at - carried: time for at, time in caption.times.items() if at >= carried}
        yield replace(caption, text=caption.text[carried:], times=times)


def _without_duplicates(captions: Sequence[FileCaption], omissions: Omissions) -> list[FileCaption]:
    """Join the copies of a caption that a stream gives in each segment that it lasts into."""
    kept: list[FileCaption] = []
    for caption in captions:
        twin = next((each for each in kept[-_MOST_OPEN:] if _is_same_caption(each, caption)), None)
        if twin and omissions.leaves_out("repeats", caption.text):
            twin.end, twin.segment = max(twin.end, caption.end), caption.segment
        else:
            kept.append(replace(caption))
    return kept


def _is_same_caption(first: FileCaption, second: FileCaption) -> bool:
    """Whether the second caption is the first given again, and not a line said twice."""
    if (first.text, first.highlight) != (second.text, second.highlight):
        return False
    if first.segment != second.segment:
        return second.start < first.end + _FLASH / 2
    return second.start - first.start < _FLASH


def _join_highlights(
    captions: Sequence[FileCaption], omissions: Omissions
) -> Iterator[FileCaption]:
    """Join the captions that show one sentence with each word lit in turn, as Whisper writes.

    The moments at which the words light up become their times.
    """
    for _, same in groupby(captions, key=lambda caption: caption.text):
        for run in _readings(list(same)):
            lit = [(each.highlight, each.start) for each in run if each.highlight]
            if len(lit) < 2:
                yield from run
                continue
            # In karaoke the words already sung stay lit.
            starts = [lit[0][0][0], *(max(a[1], b[0]) for (a, _), (b, _) in pairwise(lit))]
            for repeat in run[1:]:
                omissions.leaves_out("repeats", repeat.text)
            times = dict(zip(starts, (time for _, time in lit), strict=True))
            yield replace(run[0], end=run[-1].end, times=times)


def _readings(same: Sequence[FileCaption]) -> Iterator[Sequence[FileCaption]]:
    """Split captions of one text wherever the highlight goes back, since it is then said again."""
    first, reached = 0, 0
    for index, caption in enumerate(same):
        if caption.highlight:
            if caption.highlight[1] <= reached:
                yield same[first:index]
                first = index
            reached = caption.highlight[1]
    yield same[first:]


def _rolled_lengths(captions: Sequence[FileCaption]) -> list[int]:
    """How many characters of each caption are only left on the screen from the one before.

    One caption may begin as the last ended by chance, as in a refrain. So it takes a run of them,
    a flash or word times to show that they roll, unless much of the file does.
    """
    carried = [0, *map(_carried_length, captions, captions[1:])][: len(captions)]
    rolled = [0] * len(captions)

    def is_linked(index: int) -> bool:
        return carried[index] > 0 and captions[index].start - captions[index - 1].end < _LONGEST_GAP

    for linked, group in groupby(range(len(captions)), key=is_linked):
        run = list(group)
        advances = sum(carried[index] < len(captions[index].text) for index in run)
        is_proven = any(captions[index].times or _is_flash(captions[index]) for index in run)
        for index in run if linked and (is_proven or advances > 1) else ():
            rolled[index] = carried[index]
    if sum(map(bool, rolled)) <= _ROLLING_SHARE * len(captions):
        return rolled
    return [
        count if count < len(caption.text) else sure
        for caption, count, sure in zip(captions, carried, rolled, strict=True)
    ]


def _carried_length(before: FileCaption, caption: FileCaption) -> int:
    """The length of the last lines of one caption with which the next one begins."""
    lines, text = before.text.split("\n")[-_MOST_LINES:], caption.text.replace("\n", " ")
    endings = [" ".join(lines[first:]) for first in range(len(lines))]
    if _is_flash(caption) and " " in text and endings[0].endswith(f" {text}"):
        endings.append(text)  # Some converters put both lines on one.
    # Words that have times of their own are being said now.
    limit = min(caption.times, default=len(text))
    lengths = [
        len(ending)
        for ending in endings
        if 0 < len(ending) <= limit and f"{text} ".startswith(f"{ending} ")
    ]
    # Where "no / no" follows "no / no", a line has scrolled, unless there was no time to say it.
    if len(lengths) > 1 and lengths[0] == len(text) and not _is_flash(caption):
        return lengths[1]
    return max(lengths, default=0)


def _is_flash(caption: FileCaption) -> bool:
    """Whether a caption is too brief to be read, and so only scrolls the screen."""
    return caption.end - caption.start < _FLASH
