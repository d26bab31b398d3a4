"""Which words a sentence denies, as "did not laugh" denies "laugh"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pref_learning.labels.text.language import Language
from pref_learning.labels.text.words import Word


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NEGATORS = {
    "en": _set(
        "not no never nobody none nothing neither nor without cannot hardly scarcely unable "
        "refuse refuses refused dont didnt doesnt couldnt wouldnt wasnt isnt"
    ),
    "de": _set("nicht nie niemals niemand kein keine keinen keinem keiner ohne weder"),
    "es": _set("no nunca jamás nadie ni sin tampoco"),
    "fr": _set("ne n pas jamais sans ni aucun aucune"),
    "it": _set("non mai nessuno né senza"),
    "nl": _set("niet nooit niemand geen zonder"),
    "pl": _set("nie nigdy nikt bez ani"),
    "pt": _set("não nunca jamais ninguém nem sem"),
    "ru": _set("не никогда никто без ни"),
    "sv": _set("inte aldrig ingen inget inga utan"),
}
_AFTER_THE_VERB = _set("nicht nie niemals niet nooit inte aldrig")
_REACH = 2
"""Words that a negator covers, in languages that have no finer rule."""

# English: a negator reaches over these to the first word that means something.
_PASSED_OVER = _set(
    "a an the any one his her its their my your our he she it they i you we him them me us of "
    "be been being is was were are am have has had do does did could would should will shall "
    "can may might must to at all so too very much more even ever yet quite really always once "
    "again longer least bit in feel felt seem seemed dare dared single else also just that"
)
# "Could not help laughing", "not only sang" and "no sooner ran" all affirm.
_AFFIRMING = _set("help only sooner but doubt wonder matter")
_BEFORE_A_VERB = _set("i you he she it we they who could would will can had have has")
_CARRY_ON = _set("to or nor")
# "Did not look happy" and "does not like fighting" deny the next word too.
_LINKING = _set("look sound get grow become start begin want like try")
_BEFORE_AN_OBJECT = _set("at a an the any his its their my your our")
# "None of the children laughed": a denied subject denies its clause.
_SUBJECTS = _set("no none nobody neither nothing")
_JOINING = _set("and but so then yet that when because until as like than who how what where if")
_FARTHEST = 12


def negated(words: Sequence[Word], language: Language) -> set[int]:
    """The indices of the denied words."""
    negators = _NEGATORS.get(language.code, frozenset())
    scope = _english_scope if language.code == "en" else _nearby
    denied: set[int] = set()
    for index, word in enumerate(words):
        if word.text in negators or (language.code == "en" and _is_contraction(words, index)):
            denied.update(scope(words, index))
    return denied


def _is_contraction(words: Sequence[Word], index: int) -> bool:
    return words[index].text == "t" and index > 0 and words[index - 1].text.endswith("n")


def _english_scope(words: Sequence[Word], negator: int) -> Iterator[int]:
    if negator and words[negator - 1].text == "why":
        return
    if _denies_its_verb(words, negator):
        yield negator - 1
    is_subject = words[negator].text in _SUBJECTS and _opens_clause(words, negator)
    for index in range(negator + 1, min(negator + _FARTHEST, len(words))):
        text = words[index].text
        is_cut_off = words[index - 1].after and (
            index == negator + 1 or not _is_listed(words, index)
        )
        if is_cut_off or text in _AFFIRMING or (is_subject and text in _JOINING):
            return
        yield index
        if not (is_subject or _carries_on(words, index)):
            return


def _opens_clause(words: Sequence[Word], index: int) -> bool:
    return index == 0 or bool(words[index - 1].after) or words[index - 1].text in _JOINING


def _carries_on(words: Sequence[Word], index: int) -> bool:
    text = words[index].text
    following = words[index + 1].text if index + 1 < len(words) else ""
    return bool(
        text in _PASSED_OVER
        or (text.endswith("ly") and len(text) > 5)
        or (text in _LINKING and following not in _BEFORE_AN_OBJECT)
        or _CARRY_ON & {text, following}
        or (words[index].after and _is_listed(words, index + 1))
    )


def _is_listed(words: Sequence[Word], index: int) -> bool:
    """Whether single words lead from here to an "or", as in "could not jump, run or fly"."""
    ahead = words[index : index + _FARTHEST]
    for word, following in pairwise(ahead):
        if following.text in ("or", "nor"):
            return True
        if not word.after:
            break
    return bool(ahead) and ahead[0].text in ("or", "nor") and bool(words[index - 2].after)


def _denies_its_verb(words: Sequence[Word], negator: int) -> bool:
    """As in "he said nothing" and "she could wait no longer", but not "the fox no longer ran"."""
    if negator < 2 or words[negator - 1].after or words[negator - 2].text not in _BEFORE_A_VERB:
        return False
    text = words[negator].text
    return text in ("nothing", "nobody") or (text == "no" and not words[negator].after)


def _nearby(words: Sequence[Word], negator: int) -> Iterator[int]:
    if words[negator].text in _AFTER_THE_VERB and negator and not words[negator - 1].after:
        yield negator - 1
    for index in range(negator + 1, min(negator + 1 + _REACH, len(words))):
        if words[index - 1].after:
            return
        yield index
