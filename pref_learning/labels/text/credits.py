"""A book's credits and licence: at its end, on its title page, or after each of its stories."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pref_learning.labels.text.marks import without_marks
from pref_learning.labels.text.omissions import Omissions

# In English, German, French, Spanish, Italian, Dutch, Portuguese, Swedish and a few others.
_MAKER = (
    r"auth?ors?|writers?|text[eo]?s?|illustrat\w+|translat\w+|adapt\w+|publishers?|editors?"
    r"|design(?:er)?|photo\w*|artwork|narrat\w+|(?:original )?source|attribution"
    r"|autor\w*|übersetz\w+|bilder|zeichnungen|verlag|herausgeber\w*|quelle|auteure?s?|autrice"
    r"|tradu[cçzt]\w+|éditeur|ilustra\w+|editorial|editor[ae]|fuente|fonte|testo|illustrazion[ei]"
    r"|tekst|verta(?:l\w+)|tekeningen|uitgever\w*|bron|författare|översätt\w+"
    r"|автор\w*|перевод\w*|иллюстрации|художник|tłumaczenie|作者|插图|翻译|翻訳"
)
_DETAIL = (
    r"licen[cçsz]\w+|lizenz|language|sprache|langue|idioma|lingua|língua|taal|språk|copyright"
    r"|(?:reading )?level|niveau|nivel|title|titel|titre|título|titolo|story|words|pictures|images?"
    r"|art|cover|music|year|date|published|isbn"
)
_MADE = (
    r"(?:re)?written|(?:re)?told|illustrated|translated|adapted|edited|designed|published|narrated"
    r"|created|story|words|pictures|geschrieben|illustriert|übersetzt|(?:nach)?erzählt|écrit|illustré"
    r"|traduit|adapté|raconté|escrito|ilustrado|traducido|traduzido|adaptado|scritto|illustrato"
    rf"|tradotto|geschreven|geïllustreerd|vertaald|skriven|illustrerad|översatt|{_MAKER}"
)
_BY = r"(?:by|von|par|por|d[aei]|door|av)"
_AND = r"(?:,| and| &| und| et| y| e| en| och) "
_FIELD = re.compile(
    rf"(?:(?P<maker>(?:{_MADE})(?:{_AND}(?:{_MADE}))? {_BY}|(?:story |images? )?(?:{_MAKER})s?"
    rf"(?:{_AND}(?:{_MAKER}))?)|{_DETAIL})(?:\(s\))? ?[:\uff1a] ?(?P<value>.*)",
    re.IGNORECASE,
)
_BYLINE = re.compile(
    rf"(?:(?:first|originally) )?(?:{_MADE})(?:{_AND}(?:{_MADE}))?(?: (?:in|from|into) \w+)? {_BY} "
    r"(?P<value>.{1,150})",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"©|^\(?c\) ?\d{4}|^copyright (?:\(c\) ?|by .{1,60})?\d{4}|^isbn\b"
    r"|^(?:all|some) rights reserved"
    r"|^(?:licen[sc]ed|released|published|available) (?:under|in(?:to)? the public domain)\b"
    r"|^\[?cc[ -](?:by|0)\b"
    r"|^creative commons(?: attribution| licen[sc]e:|.{0,40}\d\.\d)|creativecommons\.org/"
    r"|^this (?:\w+ )?(?:work|e?book|story|text)\b.{0,120}"
    r"(?:licen[sc]e[ds]\b|public domain|made possible by|may be reproduced)"
    r"|^you are free to (?:download|share|copy)|^no part of this (?:book|publication)"
    r"|^(?:dieses werk|cette œuvre|ce livre|esta obra|este (?:libro|livro|trabalho)|quest'opera"
    r"|dit werk)\b.{0,120}(?:li[cz]en[cçsz]|licentie)|alle rechte vorbehalten|tous droits réservés"
    r"|todos los derechos reservados|tutti i diritti riservati|alle rechten voorbehouden"
    r"|todos os direitos reservados",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?:credits?|crédit[so]s?|crediti|licen[cçsz]\w+|lizenz|copyright|attributions?|colo(?:ph|f)on"
    r"|acknowledge?ments?|impressum|about (?:the|this) (?:authors?|illustrators?|book|story)"
    r"|über (?:den autor|die autorin)|à propos de l'auteure?|sobre (?:el|la|o|a) autora?):?",
    re.IGNORECASE,
)
_LABELLED = re.compile(r'[^.!?":\uff1a]{1,25}[:\uff1a] ?([^!?"]{0,80}[^.!?",])')
"""A field in any language."""
_OPEN_LICENCE = re.compile(r"\[?(?:CC[ -](?:BY|0)|CC0|Creative Commons)\b")
_ADDRESS = re.compile(r"<?(?:https?://|www\.)\S+")
_PAGE = re.compile(r" {0,3}(?:#{1,6}(?: .*)?|[-*_= ]{3,})")
_LONGEST_LINE = 1000
"""Characters. A longer one is a whole page, even if there is a notice on it."""
_LONGEST_TITLE = 12
"""Words."""
_LONGEST_BLURB = 150
"""Words after the closing credits, or between them."""


@dataclass(frozen=True)
class _Block:
    """Lines between blank ones, cut where credits begin. Each credit adds to `evidence`."""

    lines: range
    words: int
    evidence: int = 0
    is_prose: bool = False
    is_page: bool = False


def without_credits(text: str, omissions: Omissions) -> str:
    if omissions.keeps("credits"):
        return text
    lines = text.split("\n")
    blocks = _blocks(lines)
    credits = set(_sure(blocks))
    credits.update(_closing(blocks, credits))
    if not any(block.words for block in blocks if block not in credits):
        return text
    for is_credit, run in groupby(blocks, credits.__contains__):
        if is_credit:
            own = [index for block in run for index in block.lines]
            omissions.leaves_out("credits", " ".join(_bare(lines[index]) for index in own))
            for index in own:
                lines[index] = ""
    return "\n".join(lines)


def _blocks(lines: Sequence[str]) -> list[_Block]:
    blocks: list[_Block] = []
    for has_text, group in groupby(range(len(lines)), lambda index: bool(lines[index].strip())):
        own = list(group)
        if has_text:
            evidence = [_evidence(lines[index]) for index in own]
            first, last = _credit_lines([lines[index] for index in own], evidence)
            for start, end in ((0, first), (first, last), (last, len(own))):
                rows = range(own[0] + start, own[0] + end)
                text = " ".join(_bare(lines[row]) for row in rows)
                weight = sum(evidence[start:end]) if (start, end) == (first, last) else 0
                is_page = any(_PAGE.fullmatch(lines[row]) for row in rows)
                is_prose = not weight and any(not _PAGE.fullmatch(lines[row]) for row in rows)
                blocks += [_Block(rows, len(text.split()), weight, is_prose, is_page)] * bool(rows)
    return blocks


def _credit_lines(lines: Sequence[str], evidence: Sequence[int]) -> tuple[int, int]:
    """The last run of credits among a paragraph's lines, with what wraps on from them."""
    found = [index for index, weight in enumerate(evidence) if weight]
    if not found or lines[found[-1]].strip() != without_marks(lines[found[-1]]):
        return 0, 0
    first = last = found.pop()
    while found and first - found[-1] <= 3:
        first = found.pop()
    while first and _LABELLED.fullmatch(_bare(lines[first - 1])):
        first -= 1
    # A notice is a sentence, and wraps. After a name, a line that is no list item is the story.
    wraps = _NOTICE.search(_bare(lines[last])) or _HEADING.fullmatch(_bare(lines[last]))
    for line in lines[last + 1 : last + 9]:
        is_closed = lines[last].rstrip().endswith(".")
        is_listed = line.lstrip().startswith(("* ", "- ")) or _LABELLED.fullmatch(line)
        if not (is_listed or (wraps and not is_closed)):
            break
        last += 1
    # The sentence before may only have been wrapped there.
    if first and re.search(r"(?:,|\b[a-z]+)$", lines[first - 1][-30:]) and sum(evidence) < 3:
        return (first, last + 1) if _PAGE.fullmatch(lines[first - 1]) else (0, 0)
    return first, last + 1


def _evidence(line: str) -> int:
    """3 for a licence, 2 for another credit, 1 for what may also be story, or else 0."""
    if len(line) > _LONGEST_LINE or (text := _bare(line)).startswith(('"', "'", "«")):
        return 0
    if (labelled := _LABELLED.fullmatch(text)) and _OPEN_LICENCE.match(labelled[1]):
        return 3
    if _NOTICE.search(text):
        return 2
    if field := _FIELD.fullmatch(text):
        is_licence = text.lower().startswith(("licen", "lizenz", "copyright"))
        return 1 + (is_licence or bool(field["maker"] and _is_names(field["value"])))
    if byline := _BYLINE.fullmatch(text):
        return 2 * _is_names(byline["value"])
    return int(bool(_HEADING.fullmatch(text) or _ADDRESS.fullmatch(text)))


def _is_names(text: str) -> bool:
    words = [word for word in text.split() if word[0].isalpha()]
    small = [word for word in words if word.islower()]
    is_speech = bool(re.search(r'[!?"]', text))
    return (
        bool(words)
        and not words[0].islower()
        and not is_speech
        and all(
            re.fullmatch(rf"and|und|et|[ye]|en|och|van|de[lnr]?|dos|la|of|the|{_MADE}|{_BY}", word)
            for word in small
        )
    )


def _sure(blocks: Sequence[_Block]) -> Iterator[_Block]:
    """A story may quote a book's cover, so within it one credit is not enough."""
    passed, is_set_apart = 0, False
    for _, group in groupby(blocks, lambda block: block.evidence > 0):
        run = list(group)
        is_outside = passed <= _LONGEST_TITLE or is_set_apart or run[-1] is blocks[-1]
        if sum(block.evidence for block in run) >= (2 if is_outside else 3):
            yield from run
        passed, is_set_apart = passed + sum(block.words for block in run), run[-1].is_page


def _closing(blocks: Sequence[_Block], credits: set[_Block]) -> Sequence[_Block]:
    """The last page: from credits to the end, with the publisher's blurb among them."""
    told = sum(block.words for block in blocks if block.is_prose)
    start, blurb, gap = len(blocks), 0, 0
    for index in reversed(range(len(blocks))):
        block = blocks[index]
        if block.evidence:
            gap = 0
            is_set_apart = block.is_page or (index > 0 and blocks[index - 1].is_page)
            # What is as long as the story before it is more story.
            is_short = blurb < told - blurb or (is_set_apart and blurb < min(told, 30))
            if (block in credits or (block.is_page and is_set_apart)) and is_short:
                start = index
        else:
            blurb, gap = blurb + block.words, gap + block.words
            if gap > _LONGEST_BLURB or (block.is_page and block.words):
                break
    return blocks[start:]


def _bare(line: str) -> str:
    return line.replace("*", "").replace("_", "").lstrip(" >#•+(-").rstrip(" #)")
