"""Captions that show words again which were said once. A line that is said twice stays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from pref_learning.labels.text.caption_file import Caption
from pref_learning.labels.text.omissions import Omissions

_FLASH = 0.1
"""Seconds. Nobody says or reads a line as quickly, so such a caption only scrolls the screen."""
_LONGEST_GAP = 1.0
"""Seconds between two captions of one roll."""
_MOST_LINES = 6
"""That stay on the screen from one caption to the next."""
_MOST_OPEN = 20
"""Captions that a new segment may give again."""


def without_repeats(captions: Sequence[Caption], omissions: Omissions) -> Iterator[Caption]:
    if omissions.keeps("repeats"):
        yield from captions
        return
    captions = list(_join_highlights(_distinct(captions, omissions), omissions))
    for caption, carried in zip(captions, _rolled(captions), strict=True):
        omissions.leaves_out("repeats", caption.text[:carried])
        times = {at - carried: time for at, time in caption.times.items() if at >= carried}
        yield replace(caption, text=caption.text[carried:], times=times)


def _distinct(captions: Sequence[Caption], omissions: Omissions) -> list[Caption]:
    """A stream gives a caption in every segment that it lasts into, whole or cut to fit."""
    kept: list[Caption] = []
    for caption in captions:
        twin = next((each for each in kept[-_MOST_OPEN:] if _is_twin(each, caption)), None)
        if twin and omissions.leaves_out("repeats", caption.text):
            twin.end, twin.segment = max(twin.end, caption.end), caption.segment
        else:
            kept.append(replace(caption))
    return kept


def _is_twin(first: Caption, second: Caption) -> bool:
    if (first.text, first.highlight) != (second.text, second.highlight):
        return False
    if first.segment != second.segment:
        return second.start < first.end + _FLASH / 2
    return second.start - first.start < _FLASH


def _join_highlights(captions: Sequence[Caption], omissions: Omissions) -> Iterator[Caption]:
    """Whisper shows a sentence once for each word, which it underlines while it is said."""
    for _, same in groupby(captions, key=lambda caption: caption.text):
        for run in _passes(list(same)):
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


def _passes(same: Sequence[Caption]) -> Iterator[Sequence[Caption]]:
    """Where the highlight does not move on, the words are being said again."""
    first, reached = 0, 0
    for index, caption in enumerate(same):
        if caption.highlight:
            if caption.highlight[1] <= reached:
                yield same[first:index]
                first = index
            reached = caption.highlight[1]
    yield same[first:]


def _rolled(captions: Sequence[Caption]) -> list[int]:
    """How many characters of each caption are only left on the screen from the one before.

    One caption may begin as the last ended by chance, as in a refrain. So it takes a run of them,
    a flash or word times to show that they roll, unless much of the file does.
    """
    carried = [0, *map(_carried, captions, captions[1:])][: len(captions)]
    rolled = [0] * len(captions)

    def is_linked(index: int) -> bool:
        return carried[index] > 0 and captions[index].start - captions[index - 1].end < _LONGEST_GAP

    for linked, group in groupby(range(len(captions)), key=is_linked):
        run = list(group)
        advances = sum(carried[index] < len(captions[index].text) for index in run)
        is_proven = any(captions[index].times or _is_flash(captions[index]) for index in run)
        for index in run if linked and (is_proven or advances > 1) else ():
            rolled[index] = carried[index]
    if 4 * sum(map(bool, rolled)) <= len(captions):
        return rolled
    return [
        count if count < len(caption.text) else sure
        for caption, count, sure in zip(captions, carried, rolled, strict=True)
    ]


def _carried(before: Caption, caption: Caption) -> int:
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


def _is_flash(caption: Caption) -> bool:
    return caption.end - caption.start < _FLASH
