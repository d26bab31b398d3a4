"""The entries of a label's word list.

give up        words in a row, each in any inflection
go|fall down   either word
shake * head   any one word
=hide          this form alone
(a|the) bear   context, which must be there but does not take the gesture
(.) no (.)     any pause: punctuation, or the sentence's start or end
(") cried      a quotation mark
-great deal    not a cue of this label
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from pref_learning.labels.text.words import WORD, Gap

_PART = re.compile(rf"[()*\"]|(?<!\w)\.|=?(?:{WORD.pattern})(?:\|=?(?:{WORD.pattern}))*")
_GAPS = {".": Gap.PAUSE, '"': Gap.QUOTE}


@dataclass(frozen=True)
class WordPattern:
    label: str
    choices: tuple[frozenset[str], ...]
    """The words allowed at each place. An empty set allows any."""
    gaps: tuple[Gap, ...]
    """What is needed before each place and after the last."""
    first: int
    last: int
    """The places of the first and last words that are not context."""
    is_exception: bool

    @property
    def specificity(self) -> int:
        """Of phrases that start on one word, the one that says most wins."""
        return sum(2 if words else 1 for words in self.choices) + sum(map(bool, self.gaps))

    def fits(self, forms: Sequence[Sequence[str]], gaps: Sequence[Gap], index: int) -> bool:
        """Whether it matches with its first word at `index`. `gaps[i]` comes before word i."""
        start = index - self.first
        end = start + len(self.choices)
        if start < 0 or end > len(forms):
            return False
        for choice, word in zip(self.choices, forms[start:end], strict=True):
            if choice and choice.isdisjoint(word):
                return False
        for place, (needed, found) in enumerate(zip(self.gaps, gaps[start : end + 1], strict=True)):
            is_inside = 0 < place < len(self.choices)
            if found < needed or (is_inside and found and not needed):
                return False
        return True


def parse_phrase(label: str, entry: str) -> WordPattern | None:
    """One entry, or None if it has no word to land a gesture on."""
    entry = unicodedata.normalize("NFC", entry).strip().lower()
    choices: list[frozenset[str]] = []
    gaps = [Gap.NONE]
    own: list[int] = []
    in_context = False
    for part in _PART.findall(entry.replace(",", " . ")):
        if part in "()":
            in_context = part == "("
        elif part in _GAPS:
            gaps[-1] = max(gaps[-1], _GAPS[part])
        else:
            if part != "*" and not in_context:
                own.append(len(choices))
            choices.append(frozenset(() if part == "*" else part.split("|")))
            gaps.append(Gap.NONE)
    if not own:
        return None
    return WordPattern(label, tuple(choices), tuple(gaps), own[0], own[-1], entry.startswith("-"))
