"""Reads a CSV file of people's choices, in whichever form a spreadsheet has saved it.

A file is taken whole or not at all. docs/formats.md describes its columns.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import islice
from pathlib import Path

from pref_learning.common.input_file import SIZE_LIMIT, decoded, read_bytes
from pref_learning.errors import InputError
from pref_learning.history.ballot_box import plain_id
from pref_learning.history.records import Answer
from pref_learning.history.tags import has_tag

COLUMNS = ("rater", "label", "first", "second", "winner")
_OPTIONAL_COLUMNS = ("tag", "first_clip", "second_clip")
"""The last two are in the list of pairs that the survey writes for other tools."""
_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 20
"""How far down the header may be."""
_MOST_NAMED_ROWS = 10
"""Further bad rows are only counted."""
_LONGEST_CELL = 200
"""Characters. A longer id, name or tag means that something else has landed in its column."""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How the files of Excel, Numbers and LibreOffice begin."""
_ANSWERS: Mapping[str, Answer] = {
    **dict.fromkeys(("first", "1"), "first"),
    **dict.fromkeys(("second", "2"), "second"),
    **dict.fromkeys(("", "tie", "no difference"), "tie"),
}
"""What a winner may be, if it is not one of the row's motions or clips."""
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
"""Soft hyphens, zero-width and direction marks, byte-order marks, and DOS's end mark."""
_KEPT_AS_TEXT = re.compile(r'="(.*)"|\'(.*)')
"""The two ways in which a cell is kept from being taken for a number or a formula."""
_ROUNDED_NUMBER = re.compile(r"\d[.,]?\d{0,14}E\+\d\d", re.IGNORECASE)
"""What a spreadsheet makes of a long numeric id. Its last digits are lost."""


@dataclass(frozen=True)
class VoteRow:
    """One row of the file, with its names spelled as the library spells them."""

    number: int
    """As a spreadsheet counts rows, from 1."""
    participant: str
    label: str
    first: str
    second: str
    answer: Answer


@dataclass(frozen=True)
class VoteFile:
    path: Path
    rows: tuple[VoteRow, ...]
    tags: Mapping[str, str]
    """By participant, for those who have one. One of their rows is enough to give it."""


def read_votes(path: Path, motions: Mapping[str, Collection[str]], code_page: str) -> VoteFile:
    """The choices in a file, or an InputError that names the bad rows.

    Args:
        path: The file.
        motions: The names of each label's motions.
        code_page: The Windows code page in which the file is read, if it is not Unicode.
    """
    data = read_bytes(path, SIZE_LIMIT)
    if data.startswith(_WORKBOOKS):
        raise InputError(f"{path} is a workbook or a zipped file; save the sheet as CSV")
    reader = _RowReader(motions)
    rows: list[VoteRow] = []
    problems: dict[int, str] = {}
    for number, cells in _named_cells(decoded(data, code_page, path), path, problems):
        try:
            rows.append(reader.read(number, cells))
        except InputError as error:
            problems[number] = str(error)
    if problems:
        raise rows_error(path, problems)
    if not rows:
        raise InputError(f"{path} has a header, but no answers")
    return VoteFile(path, tuple(rows), reader.tags)


def rows_error(path: Path, problems: Mapping[int, str]) -> InputError:
    """One line for each of the first bad rows, by their numbers, and a count of the rest."""
    named = islice(problems.items(), _MOST_NAMED_ROWS)
    lines = "\n".join(f"{path}, row {number}: {problem}." for number, problem in named)
    if len(problems) == 1:
        return InputError(f"{lines} Nothing was imported")
    rest = len(problems) - _MOST_NAMED_ROWS
    more = f"Further bad rows: {rest:,}. " if rest > 0 else ""
    return InputError(f"{lines}\n{more}Nothing was imported")


def _named_cells(
    text: str, path: Path, problems: dict[int, str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """The number of each row that holds an answer, and its cells by their columns' names.

    A row that cannot be split into those cells is noted in `problems` instead.
    """
    separator, header_row, header = _find_header(text, path)
    places = {name: header.index(name) for name in (*COLUMNS, *_OPTIONAL_COLUMNS) if name in header}
    if twice := [name for name in places if header.count(name) > 1]:
        raise rows_error(path, {header_row: f"there are two columns called {twice[0]}"})
    number = header_row
    try:
        for number, row in islice(enumerate(_rows(text, separator), 1), header_row, None):
            cells = {name: _clean(row[place]) for name, place in places.items() if place < len(row)}
            if not any(map(_clean, row)) or _is_no_answer(cells):
                continue
            if len(row) <= places["winner"] or any(map(_clean, row[len(header) :])):
                problems[number] = f"it has {len(row)} cells, and the header has {len(header)}"
            else:
                yield number, dict.fromkeys(places, "") | cells
    except csv.Error:
        problems[number + 1] = "a quotation mark is not closed"


def _is_no_answer(cells: Mapping[str, str]) -> bool:
    """Whether this is the header again, as in joined files, or an unused row of a list of pairs."""
    if cells.get("first_clip") and not (cells.get("rater") or cells.get("winner")):
        return True
    return all(cells.get(name, "").casefold() == name for name in COLUMNS)


def _find_header(text: str, path: Path) -> tuple[str, int, list[str]]:
    """The separator, the row's number and the cells of the first row that names every column."""
    fewest_missing = list(COLUMNS)
    for separator in _SEPARATORS:
        try:
            for number, row in enumerate(islice(_rows(text, separator), _MOST_TITLE_ROWS), 1):
                header = [_clean(cell).casefold() for cell in row]
                missing = [name for name in COLUMNS if name not in header]
                if not missing:
                    return separator, number, header
                fewest_missing = min(fewest_missing, missing, key=len)
        except csv.Error:
            continue  # Its quotes make sense only with another separator.
    raise InputError(
        f"{path} has no column {fewest_missing[0]!r}; its header must name {', '.join(COLUMNS)}"
    )


def _rows(text: str, separator: str) -> Iterable[list[str]]:
    lines = io.StringIO(text.replace("\r\r\n", "\n"), newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _clean(cell: str) -> str:
    if not cell.isascii() or "\x1a" in cell:
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE))
    text = " ".join(cell.split())
    return (kept[1] or kept[2] or "") if (kept := _KEPT_AS_TEXT.fullmatch(text)) else text


class _RowReader:
    """Checks each row against the library, and against the rows before it."""

    def __init__(self, motions: Mapping[str, Collection[str]]) -> None:
        self._motions = motions
        self._spellings: dict[str, str] = {}
        self._label = cache(self._find_label)  # A wrong label may be in every row.
        self.tags: dict[str, str] = {}

    def read(self, number: int, cells: Mapping[str, str]) -> VoteRow:
        for name, cell in cells.items():
            if len(cell) > _LONGEST_CELL:
                raise InputError(f"{name} is longer than {_LONGEST_CELL} characters")
            if not cell and name in COLUMNS and name != "winner":
                raise InputError(f"{name} is empty")
        label, advice = self._label(cells["label"])
        if label is None:
            raise InputError(f"the library has no label {cells['label']!r}; {advice}")
        first, second = (self._motion(label, cells[name]) for name in ("first", "second"))
        if first == second:
            raise InputError(f"first and second are both {first!r}")
        answer = _answer(cells, first, second)
        return VoteRow(number, self._participant(cells), label, first, second, answer)

    def _find_label(self, typed: str) -> tuple[str | None, str]:
        """The label that was meant, or else None and some advice."""
        if label := _spelled(typed, self._motions):
            return label, ""
        near = get_close_matches(typed, self._motions, n=1)
        return None, f"the nearest is {near[0]}" if near else "name your own library with --library"

    def _motion(self, label: str, typed: str) -> str:
        if motion := _spelled(typed, self._motions[label]):
            return motion
        known = ", ".join(self._motions[label])
        raise InputError(f"{typed!r} is not one of the motions of {label}, which are {known}")

    def _participant(self, cells: Mapping[str, str]) -> str:
        typed, tag = cells["rater"], cells.get("tag", "")
        if _ROUNDED_NUMBER.fullmatch(typed):
            raise InputError(
                f"the rater {typed!r} is an id that a spreadsheet has rounded; "
                "export it again, with that column as text"
            )
        participant = plain_id(typed)
        if (other := self._spellings.setdefault(participant, typed)) != typed:
            raise InputError(f"the raters {other!r} and {typed!r} may be one person or two")
        if tag and not has_tag(tag, [earlier := self.tags.setdefault(participant, tag)]):
            raise InputError(
                f"the rater {typed!r} has the tags {earlier!r} and {tag!r}; "
                "give each person an id of their own"
            )
        return participant


def _answer(cells: Mapping[str, str], first: str, second: str) -> Answer:
    sides: dict[str, Answer] = {first: "first", second: "second"}
    for side in ("first", "second"):
        if clip := cells.get(f"{side}_clip"):
            sides[clip] = side
    if winner := _spelled(cells["winner"], sides):
        return sides[winner]
    if answer := _ANSWERS.get(plain_id(cells["winner"]).casefold()):
        return answer
    raise InputError(
        f"the winner is {cells['winner']!r}; it must be {first} or {second}, or empty for a tie"
    )


def _spelled(typed: str, names: Collection[str]) -> str | None:
    """The one name that was meant. Spreadsheets change capitals, and numbers' zeros."""
    if typed in names:
        return typed
    meant = [name for name in names if plain_id(name).casefold() == plain_id(typed).casefold()]
    return meant[0] if len(meant) == 1 else None
