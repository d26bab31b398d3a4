"""Text normalisation for speech: numbers, dates, times and money, as a person would read them.

Only the voice and the estimate of its timing get these words. Captions, cues and passage keys keep
the text as it was written. Number names come from Unicode's CLDR rules, through unicode-rbnf. What
is a date or a price is decided by each language's `numbers.yaml`, which the English one explains.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from pref_learning.common.language import Language
from pref_learning.labels.text.grammar import any_word_of
from pref_learning.labels.text.words import WORD

_FILE = "numbers.yaml"
_NUMERAL = re.compile(r"\d|\bI*[VX]|\bII")
"""What a sentence must have for any rule to apply. Most have none, and are not searched."""
_ALONE = r"(?<!\w)(?<!\d[.,:/])(?:{})(?!\w|[.,:/]\d)"
"""Keeps a rule out of names and codes such as "R2D2" and "1.2.3", which are left to the voice."""
_FIELD = re.compile(r"\{(\d)(?::([\w-]+))?\}")
_ROMAN = {"I": 1, "V": 5, "X": 10}
_LONGEST_NUMBER = 9
"""Digits. More of them with no separators are a code, which is read one digit at a time."""
_LONGEST_GROUPED = 15
"""The same with separators. Every language has names up to here."""


@dataclass(frozen=True)
class SpokenText:
    """A sentence in words. Offset `written[i]` of the original is offset `spoken[i]` of `text`."""

    text: str
    written: Sequence[int]
    spoken: Sequence[int]

    def places(self, offsets: Sequence[int]) -> list[int]:
        """Where these offsets of the original sentence are in `text`."""
        return [round(place) for place in np.interp(offsets, self.written, self.spoken).tolist()]


def spell_out(sentence: str, language: Language) -> SpokenText:
    """The sentence with its numerals as words. Without a `numbers.yaml` it stays as it is."""
    text, done = "", 0
    anchors = {0: 0}
    has_work = _NUMERAL.search(sentence) and language.has(_FILE)
    replacements = _speller(language).find(sentence) if has_work else ()
    for found, words in replacements:
        text += sentence[done : found.start()]
        anchors[found.start()] = len(text)
        # The first word starts the phrase, as in "$5". Any that is kept has its own place in it.
        searched = 0
        for index, word in enumerate(WORD.finditer(sentence, *found.span())):
            if kept := re.compile(rf"\b{re.escape(word[0])}\b").search(words, searched):
                anchors[word.start()], searched = len(text) + kept.start(), kept.end()
            elif index == 0:
                anchors[word.start()] = len(text)
        text, done = text + words, found.end()
        anchors[done] = len(text)
    text += sentence[done:]
    anchors[len(sentence)] = len(text)
    return SpokenText(text, list(anchors), list(anchors.values()))


class _Speller:
    """One language's rules, each a pattern and a function that puts what it matches into words."""

    def __init__(self, language: Language) -> None:
        from unicode_rbnf import RbnfEngine  # Only here, as most stories have no numerals.

        self._words = words = language.read(_FILE)
        self._engine = RbnfEngine.for_language(language.code)
        self._months: list[str] = words["months"].split()
        self._units: dict[str, list[str]] = {
            sign: names.split(", ")
            for signs, names in (words["units"] | words["currencies"]).items()
            for sign in signs.split()
        }
        grouped = rf"[1-9]\d{{0,2}}(?:[{words['thousands_marks']}]\d{{3}}){{1,5}}(?!\d)"
        self._number = re.compile(rf"({grouped}|\d+)(?:[{words['decimal_marks']}](\d+))?")
        number = rf"(?:{grouped}|\d+)(?:[{words['decimal_marks']}]\d+)?"
        start = rf"(?P<minus>(?<![^\s(])[-\u2212])?(?:(?P<least>{number})[-\u2013])?"
        amount = rf"(?<!\d-){start}(?P<number>{number})(?!-\d)"
        scale = rf"(?: ?(?P<scale>{any_word_of(frozenset(words['scales']))}))?"
        currency = any_word_of(frozenset(" ".join(words["currencies"]).split()))
        unit = any_word_of(frozenset(self._units))
        shorthands = {
            "<number>": number,
            "<day>": "(?:0?[1-9]|[12]\\d|3[01])",
            "<mm>": "(?:0?[1-9]|1[0-2])",
            "<month>": f"(?i:{'|'.join(self._months)})",
            "<year>": r"(?:1\d|20)\d\d",
            "<hour>": r"(?:[01]?\d|2[0-4])",
        }
        rules: dict[str, Callable[[re.Match[str]], str]] = {
            rf"(?P<unit>{currency}) ?{amount}{scale}(?:,-)?": self._amount,
            rf"{amount}{scale}(?:,-)? ?(?P<unit>{unit})": self._amount,
        }
        for pattern, template in words["rules"].items():
            expanded = re.sub("|".join(shorthands), lambda name: shorthands[name[0]], pattern)
            rules[expanded] = partial(self._filled, template)
        rules[rf"(?!\d{{3}}-\d{{4}}){amount}"] = self._signed  # 555-0100 is no range.
        self._rules = [(re.compile(_ALONE.format(each)), say) for each, say in rules.items()]

    def find(self, sentence: str) -> Iterator[tuple[re.Match[str], str]]:
        """Each stretch to replace, in order, with its words. The earlier rule wins an overlap."""
        taken: set[int] = set()
        replacements = {}
        for pattern, say in self._rules:
            for found in pattern.finditer(sentence):
                if taken.isdisjoint(range(*found.span())):
                    taken.update(range(*found.span()))
                    replacements[found.start()] = found, say(found)
        return (replacements[start] for start in sorted(replacements))

    def _filled(self, template: str, found: re.Match[str]) -> str:
        """A rule's template, with each field such as `{1:ordinal}` filled from the match."""

        def fill(field: re.Match[str]) -> str:
            written, form = found[int(field[1])] or "", field[2]
            if form == "month":
                return self._months[int(written) - 1]
            if form and written.isalpha():
                return self._name(_from_roman(written), form)
            if form and written.isdigit() and len(written) <= _LONGEST_NUMBER:
                return self._name(int(written), form)
            return self._read(written, form or "numbering") if written[:1].isdigit() else written

        return " ".join(_FIELD.sub(fill, template).split())

    def _amount(self, found: re.Match[str]) -> str:
        """A sum of money or a measure: "five dollars and fifty cents", "two million euros"."""
        one, many, *money = self._units[found["unit"]]
        whole, fraction = self._parts(found["number"])
        counting = self._words["counting"]
        after_millions, *cents = money or [many]
        if found["scale"]:
            scale = self._words["scales"][found["scale"]]
            return f"{self._signed(found, counting)} {scale} {after_millions}"
        if not cents or len(fraction) != 2 or len(whole) > _LONGEST_NUMBER:
            is_millions = not fraction and whole.endswith("000000")
            name = one if found["number"] == "1" else after_millions if is_millions else many
            return f"{self._signed(found, 'numbering' if fraction else counting)} {name}"
        parts = [
            f"{self._name(count, counting)} {names[count != 1]}"
            for count, names in ((int(whole), [one, many]), (int(fraction), cents))
            if count
        ]
        words = f" {self._words['and']} ".join(parts) or f"{self._name(0, counting)} {many}"
        return self._lead(found) + words

    def _signed(self, found: re.Match[str], form: str = "numbering") -> str:
        return self._lead(found) + self._read(found["number"], form)

    def _lead(self, found: re.Match[str]) -> str:
        """What is said before an amount: "minus", or the "ten to" of a range."""
        minus = f"{self._words['minus']} " if found["minus"] else ""
        if not found["least"]:
            return minus
        return f"{minus}{self._read(found['least'], 'numbering')} {self._words['to']} "

    def _read(self, written: str, form: str) -> str:
        """A number that may have separators and decimals."""
        whole, fraction = self._parts(written)
        longest = _LONGEST_NUMBER if whole in written else _LONGEST_GROUPED
        is_code = len(whole) > longest or whole.startswith("0")
        words = self._digits(whole) if is_code else self._name(int(whole), form)
        if not fraction:
            return words
        is_pair = self._words["decimals_in_pairs"] and re.fullmatch(r"[1-9]\d", fraction)
        decimals = self._name(int(fraction)) if is_pair else self._digits(fraction)
        return f"{words} {self._words['point']} {decimals}"

    def _parts(self, written: str) -> tuple[str, str]:
        """A number's digits before its decimal mark, and after it."""
        parts = self._number.fullmatch(written)
        if not parts or parts[2] == "000":  # Whatever the mark, "5,000" is five thousand.
            return re.sub(r"\D", "", written), ""
        return re.sub(r"\D", "", parts[1]), parts[2] or ""

    def _digits(self, digits: str) -> str:
        return " ".join(self._name(int(digit)) for digit in digits)

    def _name(self, number: int, form: str = "numbering") -> str:
        """A whole number's name, in one of CLDR's forms such as `ordinal-feminine`."""
        return str(self._engine.format_number(number, ruleset_names=[f"spellout-{form}"]).text)


@cache
def _speller(language: Language) -> _Speller:
    return _Speller(language)


def _from_roman(numeral: str) -> int:
    """The value of a Roman numeral below 40. A letter before a greater one is taken away."""
    values = [_ROMAN[letter] for letter in numeral]
    following = [*values[1:], 0]
    return sum(-own if own < after else own for own, after in zip(values, following, strict=True))
