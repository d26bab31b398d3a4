"""The author's marks: `{wave}`, `{wave: wave_right}`, `{-}`, `{pause 2}` and `{applause}`.

`{applause: Give Pip a hand!}` invites in the author's words, and `{applause: -}` in none.
`{wave hold=2 size=1.2 tempo=0.8}` directs a gesture, `{mood sad}` sets a mood until `{mood -}`,
and `{wait}` waits for the operator.
"""

import difflib
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from pref_learning.common.label_splits import MOVES
from pref_learning.errors import InputError
from pref_learning.labels.script import MOOD_PACES, Direction
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.words import WORD

APPLAUSE = "applause"
"""The name of the mark that asks for applause, and the label of the gesture that goes with it."""
_MOST_LISTED = 20
"""A message lists the names that a mark could have used only if they are this few."""
_DEFAULT_PAUSE = 1.0
"""Seconds that a `{pause}` without a number lasts."""
_LONGEST_PAUSE = 30.0
"""Seconds. A longer pause is more likely a mistake than meant."""
DIRECTION_RANGES = {"hold": (0.0, _LONGEST_PAUSE), "size": (0.1, 2.0), "tempo": (0.1, 3.0)}
"""The least and the most that each may be: seconds for `hold`, and factors for the others."""
_NOT_A_DIRECTION = "cannot be read; a gesture takes hold=, size= and tempo="
# `${HOME}` and `{a,b}` are not marks, and `\{` is a brace.
_MARK = re.compile(
    r"(?<![\\$])\{\{? ?(?P<body>[-\u2013\u2014]|[\w][\w .:/+-]{0,120}|pause \d+,\d+ ?s?"
    r"|\w[\w .:/+,=-]{0,120}\b(?:hold|size|tempo) ?=[^{}]{0,60}|mood[ :=]*[\u2013\u2014]"
    r"|applause ?:[^{}]{1,300}) ?\}\}?"
    r"|\[(?P<direction>applause|pause(?: [\d.]{1,6} ?s?)?)\]",
    re.IGNORECASE,
)
_MISTYPED = re.compile(r"(?<![\\$])\{ ?(\w+)(?:[^{}]{0,40}\})?")
"""A brace and a word that `_MARK` did not take, such as `{wave` or `{wave!}`."""
_PAUSE = re.compile(r"pause(?:(?:[ :]+|(?=\d))(.*?) ?(?:s|secs?|seconds?)?)?", re.IGNORECASE)
_WAIT = re.compile(r"wait( [\d.]+ ?s?)?", re.IGNORECASE)
_MOOD = re.compile(r"mood(?:[ :]+|(?=[-\u2013\u2014])|$)(.*)", re.IGNORECASE)
_DIRECTION = re.compile(r"[ ,]+(hold|size|tempo)(?: ?= ?|:? (?=[\d.]))", re.IGNORECASE)
"""What stands between a gesture's name and a value, such as ` hold=`."""
_SECONDS_UNIT = re.compile(r" ?(s|secs?|seconds?)$", re.IGNORECASE)
_MOTION_NAME = re.compile(r"[^\W_]*_\w*")
"""One word with an underscore, which nobody would mean to have spoken."""
_ESCAPED_BRACE = re.compile(r"\\([{}])")


class MarkKind(Enum):
    """What a mark asks for: a gesture, no gesture, a silence, applause, a mood or a wait."""

    CUE = "cue"
    SUPPRESS = "suppress"
    PAUSE = "pause"
    APPLAUSE = "applause"
    MOOD = "mood"
    WAIT = "wait"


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
    direction: Direction = field(default_factory=Direction)
    mood: str = ""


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


def take_marks(
    text: str, motions: Mapping[str, Sequence[str]], lexicon: Lexicon | None = None
) -> tuple[str, list[Mark]]:
    """Separate a paragraph into the text that is spoken and the marks that stood in it.

    Args:
        motions: Each label's motion names, against which the marks are checked.
        lexicon: The labels' words, any of which a mark may use in place of its label.

    Raises:
        MarkError: If a mark names an unknown label or motion, or cannot be read.
    """
    for typed in _MISTYPED.finditer(without_marks(text)):
        if (name := typed[1].lower()) in motions or name in ("pause", "wait", "mood", APPLAUSE):
            if "=" in typed[0] and name in motions:
                raise MarkError(typed[0], _NOT_A_DIRECTION)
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
        marks.append(_parse_mark(match, length, motions, lexicon))
    pieces.append(_ESCAPED_BRACE.sub(r"\1", text[position:]))
    return "".join(pieces), marks


def _needs_no_space(ending: str) -> bool:
    """Whether text that ends so needs no space before the next word."""
    return ending[-1] in " (" or (ending[-1] in "\"'" and ending[:-1] in ("", " "))


def _parse_mark(
    match: re.Match[str], offset: int, motions: Mapping[str, Sequence[str]], lexicon: Lexicon | None
) -> Mark:
    """The mark that a match of `_MARK` stands for, at this offset of the spoken text."""
    typed, body = match[0], (match["body"] or match["direction"]).strip()
    if body in "-\u2013\u2014":
        return Mark(MarkKind.SUPPRESS, offset)
    if body.lower() == APPLAUSE:
        return Mark(MarkKind.APPLAUSE, offset)
    if pause := _PAUSE.fullmatch(body):
        return Mark(MarkKind.PAUSE, offset, duration=_pause_seconds(typed, pause[1]))
    if wait := _WAIT.fullmatch(body):
        if wait[1]:
            raise MarkError(typed, f"takes no number; for a silence, write {{pause{wait[1]}}}")
        return Mark(MarkKind.WAIT, offset)
    if (mood := _MOOD.fullmatch(body)) and not _DIRECTION.search(body):
        return Mark(MarkKind.MOOD, offset, mood=_mood_name(typed, mood[1]))
    return _named_mark(typed, body, offset, motions, lexicon)


def _named_mark(
    typed: str,
    body: str,
    offset: int,
    motions: Mapping[str, Sequence[str]],
    lexicon: Lexicon | None,
) -> Mark:
    """A mark that names a gesture, or that invites applause in the author's words."""
    gesture, *directions = _DIRECTION.split(body)
    name, _, motion = (part.strip() for part in gesture.partition(":"))
    is_invitation = name.lower() == APPLAUSE and motion
    if is_invitation and not _names_a_motion(motion, motions.get(APPLAUSE, ())):
        invitation = _invitation(body.partition(":")[2].strip())
        return Mark(MarkKind.APPLAUSE, offset, invitation=invitation)
    if body.lower().rstrip(": ") == APPLAUSE:
        return Mark(MarkKind.APPLAUSE, offset, invitation="")
    if any("=" in piece for piece in (gesture, *directions)):
        raise MarkError(typed, _NOT_A_DIRECTION)
    if lexicon and _plain(name) not in map(_plain, motions):
        name = lexicon.label_for(name) or name
    label = _known_name(typed, name, list(motions), "label in the library")
    if motion:
        moved_to = MOVES.get((label, _plain(motion)))
        if moved_to and moved_to in motions and _plain(motion) not in motions[label]:
            label = moved_to
        motion = _known_name(typed, motion, motions[label], f"motion of {label}")
    return Mark(MarkKind.CUE, offset, label, motion, direction=_direction(typed, directions))


def _mood_name(typed: str, name: str) -> str:
    """The mood that a mood mark names, or nothing if it ends one."""
    if name.lower() in ("-", "\u2013", "\u2014", "none", "neutral"):
        return ""
    if name.lower() not in MOOD_PACES:
        raise MarkError(typed, f"names no mood; use {', '.join(MOOD_PACES)}, or - to end one")
    return name.lower()


def _direction(typed: str, pieces: Sequence[str]) -> Direction:
    """Read a gesture's hold, size and tempo from `pieces`, in which names and values alternate."""
    values: dict[str, float] = {}
    for name, text in zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True):
        least, most = DIRECTION_RANGES[name]
        number = _SECONDS_UNIT.sub("", text) if name == "hold" else text
        if name in values:
            raise MarkError(typed, f"gives {name} twice")
        values[name] = _number(number)
        if not least <= values[name] <= most:
            raise MarkError(typed, f"needs a number from {least:g} to {most:g} after {name}=")
    return Direction(**values)


def _number(text: str) -> float:
    """A number with a decimal point or comma. Anything else is NaN, which lies in no range."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan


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
    seconds = _number(number) if number else _DEFAULT_PAUSE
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
        if _plain(candidate) == _plain(name):
            return candidate
    close = difflib.get_close_matches(name, known, n=1, cutoff=0.75)
    listing = f"use one of {', '.join(sorted(known))}"
    if len(known) > _MOST_LISTED:
        listing = "`pref-learning motions list` shows them all"
    advice = f"did you mean {close[0]}?" if close else listing
    raise MarkError(typed, f"names no {kind} (write \\{{ for a plain brace); {advice}")


def _plain(name: str) -> str:
    return name.casefold().replace(" ", "_")
