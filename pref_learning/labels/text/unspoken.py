"""What captions add for those who cannot hear: sounds, and who is speaking."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from pref_learning.labels.text.grammar import layout_pattern
from pref_learning.labels.text.omissions import Omissions

BLANK = "\0"
"""Stands for each character that is left out, so that word times keep their places."""

_START = rf"^[ {BLANK}]{{0,250}}"
_TURN = re.compile(rf">{{2,3}}|{_START}(?:[-\u2010-\u2014](?!\d)|>|#(?= ))|(?<= )#$|[♩-♬]", re.M)
_TAGGED_SPEAKER = re.compile(
    rf"{_START}[\[(][^\[\]()\n]{{1,40}}[\])] ?:|\[SPEAKER[^\[\]]{{0,20}}\] ?:?", re.MULTILINE
)
_SOUND = re.compile(
    rf"\[[^\[\]]{{0,200}}\]|{_START}\([^()]{{0,200}}\)|\(\w{{1,20}}(?: \w{{1,20}}){{0,2}}\)"
    r"|^\* [^*]{1,100} \*$|^\*[^*]{1,40}\*$",
    re.MULTILINE,
)
_SPEAKER = re.compile(
    rf"(?:{_START}|(?<=[.!?{BLANK}] ))"
    r"(?P<name>[^\W\d_][\w.'-]{0,24}(?: #?[\w.'-]{1,24}){0,3})"
    rf"(?: ?[(\[][^()\[\]\n]{{0,50}}[)\]])?[ {BLANK}]{{0,60}}:(?=\s|$)",
    re.MULTILINE,
)
_CREDIT = re.compile(layout_pattern("subtitle_credits"), re.IGNORECASE)
_ROLE = re.compile(layout_pattern("speaker_roles"))
_NOUN = re.compile(rf"\b{layout_pattern('definite_articles')} (\w+)")
_SAID = re.compile(layout_pattern("said_before_colon"))


class Unspoken:
    """Finds them in one file, whose other captions help to tell a name from a word."""

    def __init__(
        self, texts: Sequence[str], is_name: Callable[[str], bool], omissions: Omissions
    ) -> None:
        self._is_proper = is_name
        self._omissions = omissions
        self._is_shouted = 2 * sum(text.isupper() for text in texts) >= sum(map(bool, texts))
        labels = (found for text in texts for found in _SPEAKER.finditer(_TURN.sub(_blank, text)))
        self._turns = Counter(label["name"] for label in labels)
        self._characters = {noun for text in texts for noun in _NOUN.findall(text.lower())}

    def blanked(self, text: str) -> str:
        if _CREDIT.match(text.lstrip()) and self._omissions.leaves_out("credits", text):
            return ""
        marked = _TURN.sub(_blank, text)
        marked = _TAGGED_SPEAKER.sub(lambda found: self._left_out("speakers", found), marked)
        marked = _SOUND.sub(lambda found: self._left_out("sounds", found), marked)
        marked = _SPEAKER.sub(lambda found: self._speaker(found, text), marked)
        # British broadcasters write a sound in capitals, with no brackets and no full stop.
        is_sound = marked == text and text.isupper() and text[-1].isalpha() and len(text) > 5
        if is_sound and not self._is_shouted and self._omissions.leaves_out("sounds", text):
            return ""
        return marked

    def _speaker(self, label: re.Match[str], text: str) -> str:
        name, before = label["name"], text[: label.start("name")][-5:]
        words = re.findall(r"[^\W_]+", name)
        if any(word.islower() for word in name.split()) and not name.startswith("speaker"):
            return label[0]
        if any(_ROLE.fullmatch(word.lower()) for word in words if word.isalpha()):
            is_name = not _SAID.fullmatch(words[0].lower()) or len(words) == 2
        elif any(_SAID.fullmatch(word.lower()) for word in words):
            is_name = False
        elif ">>" in before or (name.isupper() and not self._is_shouted):
            is_name = True
        else:
            # A wrapped line may start with a name: "and she said to / Tom: Run!"
            is_name = not re.search(r"[\w,]\n$", before) and self._is_name(name, words)
        return self._left_out("speakers", label) if is_name else label[0]

    def _is_name(self, name: str, words: Sequence[str]) -> bool:
        return name[0].isupper() and (
            self._turns[name] > 1
            or name.lower() in self._characters
            or any(self._is_proper(w.title()) for w in words)
        )

    def _left_out(self, kind: str, found: re.Match[str]) -> str:
        is_left_out = self._omissions.leaves_out(kind, found[0].replace(BLANK, ""))
        return _blank(found) if is_left_out else found[0]


def _blank(found: re.Match[str]) -> str:
    return BLANK * len(found[0])
