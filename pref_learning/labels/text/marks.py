"""The author's marks: `{wave}`, `{wave: wave_right}`, `{-}`, `{pause 2}` and `{applause}`.

`{applause: Give Pip a hand!}` invites in the author's words, and `{applause: -}` in none.
"""

import difflib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from pref_learning.errors import InputError
from pref_learning.labels.text.words import WORD

APPLAUSE = "applause"
"""The name of the mark that asks for applause, and the label of the gesture that goes with it."""
_DEFAULT_PAUSE = 1.0
"""Seconds that a `{pause}` without a number lasts."""
_LONGEST_PAUSE = 30.0
"""Seconds. A longer pause is more likely a mistake than meant."""
# `${HOME}` and `{a,b}` are not marks, and `\{` is a brace.
_MARK = re.compile(
    r"(?<![\\$])\{\{? ?(?P<body>[-\u2013\u2014]|[\w][\w .:/+-]{0,120}|pause \d+,\d+ ?s?"
    r"|applause ?:[^{}]{1,300}) ?\}\}?"
    r"|\[(?P<direction>applause|pause(?: [\d.]{1,6} ?s?)?)\]",
    re.IGNORECASE,
)
_MISTYPED = re.compile(r"(?<![\\$])\{ ?(\w+)(?:[^{}]{0,40}\})?")
"""A brace and a word that `_MARK` did not take, such as `{wave` or `{wave!}`."""
_PAUSE = re.compile(r"pause(?:(?:[ :]+|(?=\d))(.*?) ?(?:s|secs?|seconds?)?)?", re.IGNORECASE)
_MOTION_NAME = re.compile(r"[^\W_]*_\w*")
"""One word with an underscore, which nobody would mean to have spoken."""
_ESCAPED_BRACE = re.compile(r"\\([{}])")


class MarkKind(Enum):
    """What a mark asks for: a gesture, no gesture, a silence, or applause."""

    CUE = "cue"
    SUPPRESS = "suppress"
    PAUSE = "pause"
    APPLAUSE = "applause"


@dataclass(frozen=True)
class Mark:
    """One mark, and where it stood in the text that is left without it."""

    kind: MarkKind
    offset: int
    label: str = ""
    motion: str = ""
    duration: float = 0.0
    invitation: str | None = None
    """The author's own invitation to clap; empty for none at all."""


class MarkError(InputError):
    """A mark that cannot be obeyed."""

    def __init__(self, typed: str, cause: str) -> None:
        super().__init__(f"the mark {typed} {cause}")
        self._typed = typed

    def located(self, path: Path, text: str) -> InputError:
        """The same error, naming the file and the line of its text that has the mark."""
        found = re.search(r"\s+".join(map(re.escape, self._typed.split())), text)
        number = text.count("\n", 0, found.start()) + 1 if found else None
        return InputError(f"{path}, line {number}: {self}" if number else f"{path}: {self}")


def without_marks(text: str) -> str:
    """The text with its marks taken out, unchecked."""
    return _MARK.sub("", text).strip()


def take_marks(text: str, motions: Mapping[str, Sequence[str]]) -> tuple[str, list[Mark]]:
    """Separate a paragraph into the text that is spoken and the marks that stood in it.

    Args:
        motions: Each label's motion names, against which the marks are checked.

    Raises:
        MarkError: If a mark names an unknown label or motion, or cannot be read.
    """
    for typed in _MISTYPED.finditer(without_marks(text)):
        if (name := typed[1].lower()) in motions or name in ("pause", APPLAUSE):
            raise MarkError(typed[0], f"cannot be read; write {{{name}}}, or \\{{ for a brace")
    pieces: list[str] = []
    marks: list[Mark] = []
    length = position = 0
    for match in _MARK.finditer(text):
        piece = _ESCAPED_BRACE.sub(r"\1", text[position : match.start()])
        position = match.end()
        following = text[position : position + 1]
        if following in ("", *".,;:!?"):
            piece = piece.rstrip(" ")
        if piece:
            pieces.append(piece)
            length += len(piece)
        if following == " " and (not pieces or _needs_no_space(pieces[-1][-2:])):
            position += 1
        marks.append(_parse_mark(match, length, motions))
    pieces.append(_ESCAPED_BRACE.sub(r"\1", text[position:]))
    return "".join(pieces), marks


def _needs_no_space(ending: str) -> bool:
    """Whether text that ends so needs no space before the next word."""
    return ending[-1] in " (" or (ending[-1] in "\"'" and ending[:-1] in ("", " "))


def _parse_mark(match: re.Match[str], offset: int, motions: Mapping[str, Sequence[str]]) -> Mark:
    """The mark that a match of `_MARK` stands for, at this offset of the spoken text."""
    typed, body = match[0], (match["body"] or match["direction"]).strip()
    if body in "-\u2013\u2014":
        return Mark(MarkKind.SUPPRESS, offset)
    if body.lower() == APPLAUSE:
        return Mark(MarkKind.APPLAUSE, offset)
    if pause := _PAUSE.fullmatch(body):
        return Mark(MarkKind.PAUSE, offset, duration=_pause_seconds(typed, pause[1]))
    name, _, motion = (part.strip() for part in body.partition(":"))
    if name.lower() == APPLAUSE and not _names_a_motion(motion, motions.get(APPLAUSE, ())):
        return Mark(MarkKind.APPLAUSE, offset, invitation=_invitation(motion))
    label = _known_name(typed, name, list(motions), "label in the library")
    if motion:
        motion = _known_name(typed, motion, motions[label], f"motion of {label}")
    return Mark(MarkKind.CUE, offset, label, motion)


def _names_a_motion(text: str, known: Sequence[str]) -> bool:
    """Whether what follows `applause:` is a motion's name, and not words to say.

    A mistyped name counts too, so that it is reported and not spoken.
    """
    return text.casefold() in map(str.casefold, known) or bool(_MOTION_NAME.fullmatch(text))


def _invitation(text: str) -> str:
    """The author's words for inviting applause, unquoted. Empty for `none` or `-`."""
    if text.lower() == "none" or not WORD.search(text):
        return ""
    is_quoted = text[0] == text[-1] == '"' and text.count('"') == 2
    return text[1:-1].strip() if is_quoted else text


def _pause_seconds(typed: str, number: str | None) -> float:
    """The length of a pause mark. `typed` is the whole mark, for the error message."""
    try:
        seconds = float(number.replace(",", ".")) if number else _DEFAULT_PAUSE
    except ValueError:
        seconds = 0.0
    if not 0 < seconds <= _LONGEST_PAUSE:
        raise MarkError(typed, f"needs a number of seconds above 0 and up to {_LONGEST_PAUSE:g}")
    return seconds


def _known_name(typed: str, name: str, known: Sequence[str], kind: str) -> str:
    """The one of `known` that the author meant by `name`, whatever its capitals and spaces.

    Args:
        typed: The whole mark, for the error message.
        kind: What the name should have been, such as "label in the library".
    """
    if name in known:
        return name
    for candidate in known:
        if candidate.casefold().replace(" ", "_") == name.casefold().replace(" ", "_"):
            return candidate
    close = difflib.get_close_matches(name, known, n=1, cutoff=0.75)
    advice = f"did you mean {close[0]}?" if close else f"use one of {', '.join(sorted(known))}"
    raise MarkError(typed, f"names no {kind} (write \\{{ for a plain brace); {advice}")
