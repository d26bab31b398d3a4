"""Splitting a paragraph into sentences."""

import re
from collections.abc import Iterator

import sentencex

from pref_learning.common.language import Language

_LONGEST = 600
"""Characters. A run with no full stop is cut here, so that it still makes captions."""
_STRETCH = 20_000
"""Characters given to the splitter at once, which keeps the time linear."""
# The splitter keeps a quotation whole, however long, and is quadratic on unclosed ones.
_ENCLOSURES = re.compile(r"[\"«»\u2039\u203a()\[\]{}<>`\u300c-\u300f\uff08\uff09]|(?<!\w)'|'(?!\w)")
# The splitter takes these for abbreviations, such as those of Maine and Illinois.
_WHOLE_WORDS = re.compile(
    r"\b(?:(?i:me|ill|no|may|pa|ok|art|fig|ore|ken|al|bart)|miss)(?=\.\s+[A-Z])"
)
# The splitter knows only some titles. The English ones serve in every language.
_TITLES = {
    "en": "M[rsx]|Mrs|MRS?|Messrs|Mmes?|Mlle|M|D[rR]|Drs|Prof|Rev|Fr|Hon|Capt|Cpt|Col|Gen|Lt|Lieut"
    "|Maj|Sgt|Cpl|Pvt|Adm|Cmdr|Gov|Sen|Pres|Supt|Insp|Det|Mt|Ft|Smt|Shri",
    "de": "Hrn?|Frl|St|[Hh]l|Dipl|Ing|Mag|Pfr|Fam",
    "es": "Sra?|Srta|Sres|Sras|Dra|D|Dña|Dn|Profa|Lic|Lcd[oa]|Ing|St[oa]",
    "fr": "MM|Mlles|Pr|Mgr|Ste?",
    "it": r"[Ss]ig|[Ss]igg|[Ss]ig\.[rn]a|[Dd]ott|(?:[Dd]ott|[Pp]rof)\.ssa|prof|[Aa]vv|[Ii]ng|On|S",
    "nl": "[Dd]hr|[Mm]evr|[Mm]w|[Mm]ej|[Dd]rs?|[Dd]s|[Ii]r|[Ii]ng|mr|prof|St",
    "pt": "[Ss]ra?|[Ss]rta|[Ss]rs|[Dd]ra?|D|[Pp]rofa?|Eng|Exm[oa]|St[oa]|Pe",
}
_OPENING = re.compile(r"(?<=\s)[\"'«»(\[{<`]{1,4}$|(?:« |[\u300c\u300e\uff08])$")
_LETTER = re.compile(r"[^\W_]")
_INTERJECTION = re.compile(r"(?:^|\s)[\"'](?:\w{1,20}[ ,!]{1,2}){0,1}\w{1,20}!$")
_ATTRIBUTION = re.compile(
    r"(?:(?:(?:Mr?s?|Dr)\.|[A-Z]\w+|I) ){1,3}"
    r"(?:said|says|asked|asks|cried|shouted|called|replied|answered|whispered|exclaimed|yelled)"
    r"(?: \w+ly)?[.,;]"
)


def split_sentences(text: str, language: Language) -> list[tuple[int, int]]:
    """Where each sentence starts and ends, in characters. A line end always ends one."""
    spans: list[tuple[int, int]] = []
    start = 0
    line_ends = {found.end() for found in re.finditer("\n *", text)}
    for end in sorted({*_boundaries(text, language), *line_ends, len(text)}):
        piece = text[start:end].strip()
        is_open = spans and (start not in line_ends or not _LETTER.search(piece))
        if is_open and piece and _continues(text[spans[-1][0] : spans[-1][1]], piece):
            spans[-1] = (spans[-1][0], start + len(text[start:end].rstrip()))
        elif piece:
            first = text.index(piece[0], start)
            spans.append((first, first + len(piece)))
        start = end
    return [part for span in spans for part in _shorten(text, *span)]


def _boundaries(text: str, language: Language) -> Iterator[int]:
    masked = _ENCLOSURES.sub(" ", text)
    if language.code == "en":
        masked = _WHOLE_WORDS.sub(lambda word: "x" * len(word[0]), masked)
    titles = rf"\b(?:{_TITLES['en']}|{_TITLES.get(language.code, 'Mr')})\.(?=\s*[^\W\d_])"
    masked = re.sub(titles, lambda title: "X" * len(title[0]), masked)
    start = 0
    while start < len(text):
        stretch = masked[start : start + _STRETCH]
        found = sentencex.get_sentence_boundaries(language.code, stretch)
        starts = [start + each["start_index"] for each in found[1:]]
        for position in starts:
            opening = _OPENING.search(text, max(0, position - 5), position)
            yield opening.start() if opening else position
        # The last sentence may have been cut short, so it is looked at again.
        is_cut = start + _STRETCH < len(text) and starts and starts[-1] > start
        start = starts[-1] if is_cut else start + _STRETCH


def _continues(previous: str, piece: str) -> bool:
    """Dialogue has stops within a sentence: `"Wolf! Wolf!" he cried.`"""
    if len(previous) > _LONGEST:
        return False
    letter = _LETTER.search(piece)
    if not letter or not _LETTER.search(previous):
        return True
    ending = previous.rstrip("\"'»«) ")
    if letter[0].islower():
        return ending != previous or not ending.endswith(".") or ending.endswith("...")
    if ending != previous:
        return ending.endswith(("!", "?")) and _ATTRIBUTION.match(piece) is not None
    return _INTERJECTION.search(previous[-50:]) is not None


def _shorten(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > _LONGEST:
        window = text[start : start + _LONGEST]
        breaks = (window.rfind(gap, _LONGEST // 3) for gap in ("; ", ": ", ", ", " "))
        cut = next((found + 1 for found in breaks if found > 0), _LONGEST)
        yield start, start + len(window[:cut].rstrip())
        start += cut + (text[start + cut] == " ")
    yield start, end
