"""Reading and writing Audacity's label track, in which users correct the moods of music.

Each line has a start, an end and a label. A track that has been through a spreadsheet is read too.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pref_learning.common.input_file import read_text
from pref_learning.common.language import ENGLISH
from pref_learning.errors import InputError

_TIME = r"-?(?:\d{1,3}:){0,2}(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,2})?"
"""Seconds, or minutes and seconds with a colon, with a decimal point or a decimal comma."""
_POINT_TIME = _TIME.replace("[.,]", r"\.")
_BY_SPACES = re.compile(rf"({_TIME})[ ;]+({_TIME})(?:[ ;]+|$)(.*)")
_BY_COMMAS = re.compile(rf"({_POINT_TIME}) *, *({_POINT_TIME}) *, *(\D.*)")
_QUOTED_DECIMAL_COMMA = re.compile(r'"([-\d:]*),(\d[-+\deE]*)"')
"""A time such as "12,5", as a spreadsheet quotes it among commas."""
_NUMBER = re.compile(r"\b\d")


@dataclass(frozen=True)
class Region:
    """A label from `start` to `end` seconds. Where they are equal, it is a point label."""

    start: float
    end: float
    label: str
    line: int = 0


def write_label_track(path: str | Path, regions: Iterable[Region]) -> None:
    """Write a new file. One that exists may hold corrections, and is never replaced."""
    text = "".join(f"{each.start:.6f}\t{each.end:.6f}\t{each.label}\n" for each in regions)
    try:
        with Path(path).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(f"{path}: already exists; choose another name") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def read_label_track(path: str | Path, labels: Sequence[str]) -> list[Region]:
    """The file's regions in order of time. Each must name one of `labels`, in any case."""
    spellings = {label.casefold(): label for label in labels} | {label: label for label in labels}
    regions: list[Region] = []
    for number, line in enumerate(read_text(Path(path), ENGLISH.code_page).split("\n"), 1):
        line = _QUOTED_DECIMAL_COMMA.sub(r"\1.\2", line).replace('"', "").rstrip(" ;,").lstrip()
        is_heading = not regions and _is_heading(line, spellings)
        # A label that was drawn on the spectrogram has its frequencies on a line after a backslash.
        if line and not line.startswith(("\\", "# ")) and not is_heading:
            regions.append(_region(path, number, line, spellings))
    if not regions:
        raise InputError(f"{path}: holds no labels")
    return sorted(regions, key=lambda region: (region.start, -region.end))


def _is_heading(line: str, spellings: dict[str, str]) -> bool:
    """Whether a line names the columns, or is Excel's `sep=;`: it has no time and no label."""
    return not _NUMBER.search(line) and re.split("[ ;,]", line)[-1].casefold() not in spellings


def _region(path: str | Path, number: int, line: str, spellings: dict[str, str]) -> Region:
    """Parse line `number` of the file. `spellings` gives the label for each way to write it."""
    place = f"{path}, line {number}"
    match = _BY_COMMAS.fullmatch(line) or _BY_SPACES.fullmatch(line)
    if not match:
        raise InputError(
            f"{place}: {line[:60]!r} is not a start, an end and a mood, as in '0.0 12.5 calm'; "
            "in Audacity, export the labels as a text file"
        )
    start, end, name = _seconds(match[1]), _seconds(match[2]), match[3].strip()
    if end < start:
        raise InputError(f"{place}: the label ends at {end:g} s, before its start at {start:g} s")
    label = spellings.get(name) or spellings.get(name.casefold())
    if not label:
        problem = f"there is no dance move for {name[:60]!r}" if name else "the label has no text"
        raise InputError(f"{place}: {problem}; use {', '.join(sorted(set(spellings.values())))}")
    return Region(start, end, label, number)


def _seconds(text: str) -> float:
    parts = reversed(text.replace(",", ".").split(":"))
    return sum(float(part) * 60.0**place for place, part in enumerate(parts))
