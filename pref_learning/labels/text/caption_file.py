"""Parsing the captions of an SRT or WebVTT file, as they stand on the screen."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from pref_learning.common.input_file import plain_text, read_text
from pref_learning.errors import InputError

SUFFIXES = (".srt", ".vtt")

_TIME = r"(?:\d{1,3}:)?\d{1,2}:[0-5]?\d(?:[.,]\d{1,3})?"
_ARROW = r"(?:[-\u2013\u2014]{1,3}>|\u2192)"
_TIMING = re.compile(rf" *({_TIME}) *{_ARROW} *({_TIME})(?: .*)?")
_BROKEN_TIMING = re.compile(rf" *-?\d[\d:.,]{{3,20}} *{_ARROW}.*")
"""A line that was meant to give times, and must be reported and not spoken."""
_NEXT_NAME = re.compile(r"\n\n[^\n]+\Z|\n\d+\Z|\n\n\d+\n\Z")
"""The number or name of the next caption, which comes before its times."""
_NOT_TEXT = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b|WEBVTT|X-TIMESTAMP-MAP")
"""The start of a WebVTT block or header that is not a caption."""
_STREAM_TIME = re.compile(r"MPEGTS: ?(\d{1,12})")
_LOCAL_TIME = re.compile(rf"LOCAL: ?({_TIME})")
_STREAM_CLOCK = 90_000
"""Ticks a second of an MPEG stream's clock."""
_STREAM_WRAP = 2**33 / _STREAM_CLOCK
"""Seconds after which that clock, which has 33 bits, starts again from 0."""
_TAG = re.compile(
    rf"<(?P<time>{_TIME})>|<r[tp]>[^<>]{{0,200}}(?:</r[tp]>)?"
    r"|<(?P<closing>/?)(?P<name>[biusc]|v|font|lang|ruby|r[btp]|span|em|strong)"
    r"(?:[. ][^<>]{0,200})?>"
    r"|\{\\[^{}]{0,100}\}|\{(?:/?[biu]|[ycfs]:[^{}]{1,30})\}",
    re.IGNORECASE,
)
"""A word's time, a ruby annotation, an HTML-like style, or a style code of the SSA format."""
_SPELLINGS = {
    re.compile(r"\\N|<br ?/?>"): "\n",
    re.compile(r"\\h"): " ",
    re.compile(r"&amp;(?=(?:gt|lt|amp|quot|#\d{1,6});)"): "&",  # Escaped twice.
    re.compile(r"&(?:lrm|rlm);|[\u200e\u200f\u202a-\u202e]"): "",
}
"""What converters write for line breaks, spaces and the like, and what each means."""

_OTHER_FORMATS = {
    "SBV or SubViewer": r"^\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+ *$",
    "ASS or SSA": r"^\[Script Info\]|^Dialogue: ?(?:Marked=)?\d+,",
    "TTML or DFXP": r"<(?:\w+:)?tt\s[^>]*xmlns",
    "SAMI": r"<SAMI>",
    "MicroDVD or MPL2": r"^(?:\{\d+\}\{\d+\}|\[\d+\]\[\d+\])",
    "LRC": r"^\[\d\d:\d\d\.\d\d\d?\]\S|^\[(?:ti|ar|al):.*\]$",
    "SCC": r"^Scenarist_SCC",
    "Spruce STL": r"^\d\d(?::\d\d){3} ?, ?\d\d(?::\d\d){3} ?,",
    "YouTube's XML or JSON": r'<timedtext\b|<transcript>\s*<text |"wireMagic"|"tStartMs"',
    "Whisper's TSV or JSON": r'\Astart end text$|"seek": ?\d+,\s*"start"',
}
"""The subtitle formats that are not read, each with a pattern that its files have early on."""
_FIRST_LINES = 2000
"""Characters that are searched for those patterns."""
_FIRST_CAPTION = 300
"""Characters within which a file of subtitles has its first line of times."""


@dataclass
class FileCaption:
    """One caption. Times are in seconds, and offsets in characters of `text`, which has no tags."""

    start: float
    end: float
    segment: int = 0
    """Which of the files that were joined into this one it came from."""
    text: str = ""
    times: dict[int, float] = field(default_factory=dict)
    """When the text from an offset on is said."""
    highlight: tuple[int, int] | None = None
    """The offsets of the last stretch that has a style of its own."""


def holds_subtitles(text: str) -> bool:
    """Whether text begins like an SRT or WebVTT file."""
    return any(map(_TIMING.fullmatch, text[:_FIRST_CAPTION].split("\n")))


def is_subtitle_file(path: Path, code_page: str) -> bool:
    """Whether a file has the name of an SRT or WebVTT file, or any line of such times."""
    if path.suffix.lower() in SUFFIXES:
        return True
    with suppress(InputError):  # What is not text may be a document, which has its own reader.
        return any(map(_TIMING.fullmatch, read_text(path, code_page).split("\n")))
    return False


def refuse_other_subtitles(text: str, path: Path) -> None:
    """Raise an InputError that names the format, if the text is subtitles that we do not read."""
    for name, pattern in _OTHER_FORMATS.items():
        if re.search(pattern, text[:_FIRST_LINES], re.MULTILINE | re.IGNORECASE):
            raise InputError(
                f"{path} holds subtitles in {name} format; convert it to SRT or WebVTT"
            )


def read_captions(text: str, path: Path) -> list[FileCaption]:
    """The captions in a file's text, in order of time. `path` is for error messages."""
    if not holds_subtitles(text):
        refuse_other_subtitles(text, path)
    lines = text.split("\n")
    timings = [
        index
        for index, line in enumerate(lines)
        if _TIMING.fullmatch(line) or _BROKEN_TIMING.fullmatch(line)
    ]
    captions = []
    for (index, following), (segment, shift) in zip(
        pairwise([*timings, len(lines)]), _segments(lines, timings), strict=True
    ):
        timing = _TIMING.fullmatch(lines[index])
        if not timing:
            raise InputError(
                f"{path}, line {index + 1}: times should read 00:00:01,000 --> 00:00:02,500"
            )
        caption = FileCaption(_seconds(timing[1], shift), _seconds(timing[2], shift), segment)
        if caption.end < caption.start:
            raise InputError(f"{path}, line {index + 1}: the subtitle ends before it starts")
        _set_text(caption, _payload(lines[index + 1 : following], following == len(lines)), shift)
        captions.append(caption)
    return sorted(captions, key=lambda caption: caption.start)


def _segments(lines: list[str], timings: list[int]) -> Iterator[tuple[int, float]]:
    """For each caption, the number of its segment and the seconds to add to its times.

    A stream (HLS) comes as many WebVTT files, each with its own clock, which people then join.

    Args:
        timings: The indices of the lines that give times.
    """
    segment, shift, origin = 0, 0.0, None
    for first, last in pairwise([0, *timings]):
        for line in lines[first:last]:
            segment += "WEBVTT" in line
            if (stream := _STREAM_TIME.search(line)) and (local := _LOCAL_TIME.search(line)):
                zero = int(stream[1]) / _STREAM_CLOCK - _seconds(local[1], 0.0)
                origin = zero if origin is None else origin
                shift = zero - origin
                if shift < -_STREAM_WRAP / 2:
                    shift += _STREAM_WRAP
        yield segment, shift


def _payload(lines: list[str], is_last: bool) -> str:
    """A caption's own lines: not the notes or header after it, nor the next one's name."""
    text = "\n".join(line.strip() for line in ["", *lines])
    text, *rest = _NOT_TEXT.split(text, maxsplit=1)
    return text if is_last or rest else _NEXT_NAME.sub("", text)


def _set_text(caption: FileCaption, payload: str, shift: float) -> None:
    """Set a caption's text without its tags, and note the word times and highlight that they gave.

    Each run of white space becomes one character. `shift` is the seconds to add to times.
    """
    for spelling, meaning in _SPELLINGS.items():
        payload = spelling.sub(meaning, payload)
    parts: list[str] = []
    length = position = 0
    gap, opened = "", None
    for tag in [*_TAG.finditer(payload), None]:
        between = payload[position : tag.start() if tag else None]
        for part in re.findall(r"\s+|\S+", plain_text(html.unescape(between))):
            if part.isspace():
                gap = "\n" if "\n" in gap + part else " "
            else:
                parts.append(gap + part if parts else part)
                length, gap = length + len(parts[-1]), ""
        if tag:
            position = tag.end()
            if tag["time"]:
                caption.times[length] = _seconds(tag["time"], shift)
            elif tag["name"] and not tag["closing"]:
                opened = length
            elif tag["name"] and opened is not None and opened < length:
                caption.highlight, opened = (opened, length), None
    caption.text = "".join(parts)


def _seconds(time: str, shift: float) -> float:
    """A time such as `01:02,500` in seconds, with `shift` seconds added."""
    parts = reversed(time.replace(",", ".").split(":"))
    seconds = sum(float(part) * 60.0**power for power, part in enumerate(parts))
    return max(0.0, round(seconds + shift, 3))
