"""Finding what subtitles, transcripts and plays write down although nobody says it.

That is speakers' names, sounds, stage directions and times. `UnspokenFinder` finds them in a
caption or a line. A story has colons and brackets of its own, so `without_unspoken` first decides
whether a text is a transcript or a play at all.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from pref_learning.labels.script import Omissions
from pref_learning.labels.text.grammar import layout_pattern
from pref_learning.labels.text.marks import without_marks

BLANK = "\0"
"""Stands for each character that is left out, so that word times keep their places."""

_START = rf"^[ {BLANK}]{{0,250}}"
_TURN = re.compile(rf">{{2,3}}|{_START}(?:[-\u2010-\u2014](?!\d)|>|#(?= ))|(?<= )#$|[♩-♬]", re.M)
"""A sign that the speaker changes or sings: >>, a dash, # or a musical note."""
_NEW_SPEAKER = re.compile(rf"{_START}>>(?= *[^ >])")
"""The only one of those signs that is neither Markdown nor a dash of dialogue."""
_TAGGED_SPEAKER = re.compile(
    rf"{_START}[\[(][^\[\]()\n]{{1,40}}[\])] ?:|\[SPEAKER[^\[\]]{{0,20}}\] ?:?", re.MULTILINE
)
"""A name in brackets, as in "[Ann]:" or "[SPEAKER_00]"."""
_SOUND = re.compile(
    rf"\[[^\[\]]{{0,200}}\]|{_START}\([^()]{{0,200}}\)|\(\w{{1,20}}(?: \w{{1,20}}){{0,2}}\)"
    r"|^\* [^*]{1,100} \*$|^\*[^*]{1,40}\*$",
    re.MULTILINE,
)
"""A description of a sound, in brackets or between asterisks."""
_SPEAKER = re.compile(
    rf"(?:{_START}|(?<=[.!?{BLANK}] ))"
    r"(?P<name>[^\W\d_][\w.'-]{0,24}(?: #?[\w.'-]{1,24}){0,3})"
    rf"(?: ?[(\[][^()\[\]\n]{{0,50}}[)\]])?[ {BLANK}]{{0,60}}:(?=\s|$)",
    re.MULTILINE,
)
"""Up to four words before a colon, which may or may not be a speaker's name."""
_CREDIT = re.compile(layout_pattern("subtitle_credits"), re.IGNORECASE)
_ROLE = re.compile(layout_pattern("speaker_roles"))
_NOUN = re.compile(rf"\b{layout_pattern('definite_articles')} (\w+)")
_SAID = re.compile(layout_pattern("said_before_colon"))

_NOISE = re.compile(
    rf"[\[(](?:[\w-]+,? ){{0,2}}{layout_pattern('sounds')}(?:,? [\w:-]+){{0,2}}\.?[\])]", re.I
)
"""A sound that is named as such, like "(Laughter)"."""
_CLOCK = r"\d{1,2}(?::\d\d){1,2}(?:[.,:]\d{1,3})?"
_TIMES = rf"{_CLOCK}(?: ?(?:-{{1,2}}>?|\u2013) ?{_CLOCK})?"
_STAMP = rf"\[(?:\w+ )?{_TIMES}(?: [^\[\]\n]{{1,40}})?\](?!\()|\({_TIMES}\)"
_TIME = re.compile(
    rf"{_STAMP}|#{_CLOCK}(?:-\d)?#|\b\d\d:\d\d:\d\d\b(?![.,]\d)"
    rf"|^ *{_TIMES}(?: [-\u2013\u2014|](?= ))?(?= |$)(?! ?[ap]\.?m\b)",
    re.IGNORECASE,
)
"""A place in a recording: in brackets, with two digits for its hours, or at a line's start."""
_TIME_IN_WORDS = re.compile(
    r"^(?P<clock>\d{1,2}(?::\d\d){1,2})\n?"
    rf"(?:\d{{1,2}} {layout_pattern('time_units')}(?:, )?)+",
    re.MULTILINE,
)
"""A time and the same for screen readers, as copied from YouTube: "1:041 minute, 4 seconds"."""
_NAME_AND_TIME = re.compile(
    rf"^\[?(?P<name>[^\W\d_][\w'.,() #-]{{0,50}}?)\]?:? +[\[(]?(?P<time>{_CLOCK})[\])]?:? *$"
)
"""A line that may only say who speaks next and when, as in "Ann Lee  0:03"."""
_NAME = r"(?:(?:Mrs?|Ms|Dr|MRS?|DR)\. )?[^\W\d_][\w'-]{0,24}(?: #?[\w'-]{1,24}){0,3}?"
_BARE_NAME = re.compile(
    rf"^ *(?P<name>{_NAME})(?P<direction>,? ?(?:\([^()]{{1,50}}\)|\[[^\[\]]{{1,80}}\]))?"
    r"(?:\.(?= +[^a-z])|\.? *$| [-\u2013\u2014](?= )|(?=  +[^ a-z]))"
)
"""What may be a name with no colon, as printed plays have it: "WOLF. Open the door!"."""
_ESCAPE = re.compile(r"\\(?=[\[\]-])")
"""Markdown's backslash before a bracket or a dash, which exporters put in "\\[laughs\\]"."""
_TOOL_NOTICE = re.compile(rf"[#*_ ]*{layout_pattern('transcript_notices')}", re.IGNORECASE)
_MEETING_DETAIL = re.compile(r"(?=.*\d)[^!?\"{]{0,40}\w *")
"""A short line with a number and no full stop, such as a meeting's date or its length."""
_EMPHASIS = re.compile(r"^ *(\*\*|__?|\*)([^*_]{1,60})\1")
"""Markdown's bold or italics at a line's start, in which names and directions are often set."""
_ADDRESS = re.compile(r"\[https?://[^\] ]+\]\(\S+\)|(?<!\]\()<?\b(?:https?://|www\.)\S*[\w/>]")
_HEADER = re.compile(r"(?:^[-* ]{0,6}\w+(?: \w+){0,2}\**:[^\n]+\n+){2,}", re.MULTILINE)
"""Lines such as "Speaker: Ann Lee" and "Video: https://...", which may stand above a talk."""
_SOURCE = re.compile(r":[* ]+(?:[<\[]?|\[[^\]\n]{1,100}\]\()https?://")
"""A value that is only a link, by which such lines are told from a dialogue."""
_SLIDE = re.compile(r"^ {0,3}```.*?^ {0,3}```", re.MULTILINE | re.DOTALL)
"""A fenced block of Markdown, in which a transcript gives what was on the screen."""
_KEPT = re.compile(r"\{[^{}]{0,300}\}|\[[^\[\]]{0,200}\](?:\([^() ]{0,500}\))?")
"""What may be an author's mark or a Markdown link, whose brackets hold no sound."""
_DIRECTION = re.compile(
    r"\((?:[^()\n]|\n(?!\n)){1,400}\)|\[(?:[^\[\]\n]|\n(?!\n)){1,1000}(?:\]|(?=\n\n|\s*\Z))"
)
"""Brackets within one paragraph, over any lines. Older plays do not close a square one."""
_EMPTY_EMPHASIS = re.compile(rf"([*_]{{1,2}}){BLANK}\1")
_REMAINS = re.compile(
    rf"^ *{BLANK}[ {BLANK}]*(?:[.:]? *(?:\n|\Z))?| ?{BLANK}+(?=[.,;:!?])|{BLANK}+", re.MULTILINE
)
"""Blanks, with the line or the space that they would leave behind."""
_HEADING = re.compile(rf"(?:{layout_pattern('heading_starts')}|[IVXL]+)\b")

_FEWEST_TURNS = 2
"""Lines that must begin with a name or a time, before a text is taken for a transcript."""
_CAST_SHARE = 0.5
"""Of the paragraphs. So many must begin with names that recur, if those are not in capitals."""
_MOST_DETAILS = 10
"""Lines above a meeting's first turn that may hold its details."""
_HEADER_START = 200
"""Characters within which a header begins, which leaves room for a title."""
_WORDS_PER_TURN = 300
"""A text with more words than this for each such line is a story that happens to have a few."""
_SHORTEST_SOUND = 6
"""Characters. A shorter caption in capitals, such as "STOP", is more likely to be shouted."""


class UnspokenFinder:
    """Finds sounds, speakers' names and credits in the captions or the lines of one file.

    Args:
        texts: All the file's captions or lines, which help to tell a name from a word.
        is_name: Says whether the dictionary takes a capitalised word for a name.
    """

    def __init__(
        self, texts: Sequence[str], is_name: Callable[[str], bool], omissions: Omissions
    ) -> None:
        self._is_proper = is_name
        self._omissions = omissions
        self._is_shouted = 2 * sum(text.isupper() for text in texts) >= sum(map(bool, texts))
        labels = (found for text in texts for found in _SPEAKER.finditer(_TURN.sub(_blank, text)))
        self._turns = Counter(label["name"] for label in labels)
        self._has_cast = any(name.istitle() and count > 1 for name, count in self._turns.items())
        self._characters = {noun for text in texts for noun in _NOUN.findall(text.lower())}

    def blanked(self, text: str) -> str:
        """A caption with `BLANK` for each character that is not spoken. Empty if none of it is."""
        if _CREDIT.match(text.lstrip()) and self._omissions.leaves_out("credits", text):
            return ""
        marked = self._without_tags(_TURN.sub(_blank, text))
        marked = _SOUND.sub(lambda found: self._blank_unless_kept("sounds", found), marked)
        marked = self._without_labels(marked, text)
        # British broadcasters write a sound in capitals, with no brackets and no full stop.
        is_sound = (
            marked == text
            and text.isupper()
            and text[-1].isalpha()
            and len(text) >= _SHORTEST_SOUND
        )
        if is_sound and not self._is_shouted and self._omissions.leaves_out("sounds", text):
            return ""
        return marked

    def without_speakers(self, line: str) -> str:
        """A line of a transcript, with `BLANK` for each character of its speakers' names."""
        marked = self._without_tags(_NEW_SPEAKER.sub(_blank, line))
        return self._without_labels(marked, line)

    def names_speaker(self, line: str) -> bool:
        """Whether a line of a transcript begins with the name of whoever says it."""
        if _NEW_SPEAKER.match(line) or _TAGGED_SPEAKER.match(line):
            return True
        label = _SPEAKER.match(line)
        return label is not None and self._is_speaker(label, line)

    def _without_tags(self, text: str) -> str:
        return _TAGGED_SPEAKER.sub(lambda found: self._blank_unless_kept("speakers", found), text)

    def _without_labels(self, marked: str, text: str) -> str:
        """Blank out the names before colons. `marked` is `text` with some parts blanked already."""

        def rest(label: re.Match[str]) -> str:
            is_speaker = self._is_speaker(label, text)
            return self._blank_unless_kept("speakers", label) if is_speaker else label[0]

        return _SPEAKER.sub(rest, marked)

    def _is_speaker(self, label: re.Match[str], text: str) -> bool:
        """Whether the words before a colon name a speaker."""
        name, before = label["name"], text[: label.start("name")][-5:]
        words = re.findall(r"[^\W_]+", name)
        first, *_, last = name.split() * 2
        if first.islower() and self._has_cast and self._turns[name] > 1 and not before.strip():
            # People sign in to a meeting in lower case too.
            return not any(map(_SAID.fullmatch, words))
        is_recurring_name = self._turns[name] > 1 and first.istitle() and last.istitle()
        has_small_word = any(word.islower() for word in name.split())
        if has_small_word and not is_recurring_name and not name.startswith("speaker"):
            # "Audience member" takes turns. "Teacher said" is part of a sentence.
            is_role = len(words) == 2 and _ROLE.fullmatch(words[0].lower()) is not None
            return is_role and self._turns[name] > 1 and not _SAID.fullmatch(words[1])
        if any(_ROLE.fullmatch(word.lower()) for word in words if word.isalpha()):
            return not _SAID.fullmatch(words[0].lower()) or len(words) == 2
        if any(_SAID.fullmatch(word.lower()) for word in words):
            # A play has its "FIRST FAIRY" and its "SECOND FAIRY".
            return name.isupper() and len(words) > 1 and self._turns[name] > 1
        if ">>" in before or (name.isupper() and not self._is_shouted):
            return True
        # A wrapped line may start with a name: "and she said to / Tom: Run!"
        return not re.search(r"[\w,]\n$", before) and self._is_name(name, words)

    def _is_name(self, name: str, words: Sequence[str]) -> bool:
        """Whether a label recurs, is a character's kind, or is no ordinary word."""
        return name[0].isupper() and (
            self._turns[name] > 1
            or name.lower() in self._characters
            or any(self._is_proper(w.title()) for w in words)
        )

    def _blank_unless_kept(self, kind: str, found: re.Match[str]) -> str:
        is_left_out = self._omissions.leaves_out(kind, found[0].replace(BLANK, ""))
        return _blank(found) if is_left_out else found[0]


def _blank(found: re.Match[str]) -> str:
    return BLANK * len(found[0])


def without_header_and_slides(text: str, omissions: Omissions) -> str:
    """A talk without the facts above it that link to its source, and without its slides."""
    header = _HEADER.search(text)
    is_header = header and header.start() < _HEADER_START and _SOURCE.search(header[0])
    if header and is_header and omissions.leaves_out("credits", header[0]):
        text = f"{text[: header.start()]}\n{text[header.end() :]}"
    if not _was_recorded(_SLIDE.sub("", text)):
        return text
    return _SLIDE.sub(
        lambda slide: "" if omissions.leaves_out("notes", slide[0]) else slide[0], text
    )


def _was_recorded(text: str) -> bool:
    """Whether a text has sounds or times in square brackets that only a transcript would have."""
    sounds = sum(bool(without_marks(sound[0])) for sound in _NOISE.finditer(text))
    stamps = sum(stamp.startswith("[") for stamp in re.findall(_STAMP, text))
    return sounds + stamps >= _FEWEST_TURNS


def without_unspoken(text: str, is_name: Callable[[str], bool], omissions: Omissions) -> str:
    """What is said in a transcript or a play, with a paragraph for each turn.

    Any other text loses only the sounds that are named as such, and lines with only a web address.

    Args:
        is_name: Says whether the dictionary takes a capitalised word for a name.
    """
    plain = _TIME_IN_WORDS.sub(r"\g<clock> ", _ESCAPE.sub("", text))
    lines = _with_colons([_EMPHASIS.sub(r"\2", line) for line in plain.split("\n")])
    untimed = [_TIME.sub(_blank, line) for line in lines]
    finder = UnspokenFinder(untimed, is_name, omissions)
    turns = sum(map(finder.names_speaker, untimed))
    times = sum(line.lstrip().startswith(BLANK) for line in untimed)
    enough = max(_FEWEST_TURNS, len(text.split()) / _WORDS_PER_TURN)
    if max(turns, times) < enough and not _was_recorded(text):
        told = _without_brackets(text, _NOISE, omissions).split("\n")
        return "\n".join(
            "" if _ADDRESS.fullmatch(line.strip()) and omissions.leaves_out("notes", line) else line
            for line in told
        )
    # The first line may be a title, and a meeting's details stand between it and the first turn.
    opening = enumerate(untimed[:_MOST_DETAILS])
    first_turn = next((index for index, line in opening if finder.names_speaker(line)), 0)
    for index, line in enumerate(lines):
        is_detail = 0 < index < first_turn and _MEETING_DETAIL.fullmatch(line)
        if (is_detail or _TOOL_NOTICE.match(line)) and omissions.leaves_out("notes", line):
            lines[index] = ""
    said = "\n".join(_said_in(line, finder, omissions) for line in lines)
    # Whoever has a cast puts only directions in brackets. A talk may have asides that are said.
    return _without_brackets(said, _DIRECTION if turns >= enough else _SOUND, omissions)


def _with_colons(lines: Sequence[str]) -> list[str]:
    """The lines, with a colon after each speaker's name that was written without one.

    Such a name is followed by a time, or else takes turns with another.
    """
    labels = [_bare_name(before, line) for before, line in pairwise(["", *lines])]
    paragraphs = sum(
        bool(line.strip()) and not before.strip() for before, line in pairwise(["", *lines])
    )
    cast = _cast([label["name"] for label in labels if label], paragraphs)
    marked = []
    for line, label in zip(lines, labels, strict=True):
        if label and label["name"] in cast:
            direction = (label["direction"] or "").lstrip(", ")
            line = f"{label['name']}: {direction}{line[label.end() :]}"
        elif (timed := _NAME_AND_TIME.match(line)) and _is_capitalised(timed["name"]):
            line = f"[{timed['time']}] [{re.sub(r'[()]', '', timed['name'])[:40]}]:"
        marked.append(line)
    return marked


def _bare_name(before: str, line: str) -> re.Match[str] | None:
    """What may be a name at a line's start. After a line of text, only capitals show one."""
    label = _BARE_NAME.match(line)
    if not label or _HEADING.match(name := label["name"]) or _SAID.fullmatch(name.lower()):
        return None
    return label if name.isupper() or (not before.strip() and _is_capitalised(name)) else None


def _cast(names: Sequence[str], paragraphs: int) -> set[str]:
    """Those that take turns, of what may be names in a text with so many paragraphs.

    Names in capitals need only recur. Others could be sentences such as "Hello.", so they must
    begin most of the paragraphs.
    """
    recurring = {name: count for name, count in Counter(names).items() if count > 1}
    cast: set[str] = set()
    if sum(map(str.isupper, recurring)) > 1:
        once = (name for name in names if not _SAID.fullmatch(name.split()[0].lower()))
        cast.update(filter(str.isupper, (*recurring, *once)))
    if len(recurring) > 1 and sum(recurring.values()) > _CAST_SHARE * paragraphs:
        cast.update(recurring)
    return cast


def _is_capitalised(name: str) -> bool:
    """Whether the first and the last word begin as a name's do, as in "Jan de Vries"."""
    words = re.findall(r"[^\W_][\w'-]*", name)
    return words[0][0].isupper() and not words[-1][0].islower()


def _said_in(line: str, finder: UnspokenFinder, omissions: Omissions) -> str:
    """One line of a transcript with its times, addresses and names blanked out."""
    for pattern in (_TIME, _ADDRESS):
        line = pattern.sub(
            lambda found: _blank(found) if omissions.leaves_out("notes", found[0]) else found[0],
            line,
        )
    new_paragraph = "\n" if finder.names_speaker(line) else ""
    return new_paragraph + finder.without_speakers(line)


def _without_brackets(text: str, pattern: re.Pattern[str], omissions: Omissions) -> str:
    """The text without the sounds or directions that a pattern finds, but with marks and links."""
    kept = {
        position
        for found in _KEPT.finditer(text)
        if found[0][-1] != "]" or not without_marks(found[0])
        for position in range(*found.span())
    }

    def rest(found: re.Match[str]) -> str:
        sound = found[0].replace(BLANK, "")
        if found.end() - 1 in kept or not omissions.leaves_out("sounds", sound):
            return found[0]
        return BLANK

    return _REMAINS.sub("", _EMPTY_EMPHASIS.sub(BLANK, pattern.sub(rest, text)))
