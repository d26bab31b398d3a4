"""Which words a sentence denies, as "did not laugh" denies "laugh"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.words import Word, word_set

_NEGATORS = {
    "en": word_set(
        "not no never nobody none nothing neither nor without cannot hardly scarcely unable "
        "refuse refuses refused dont didnt doesnt couldnt wouldnt wasnt isnt"
    ),
    "de": word_set(
        "nicht nie niemals niemand kein keine keinen keinem keiner keines nichts ohne weder"
    ),
    "es": word_set("no nunca jamás nadie ningún ninguno ninguna ni sin tampoco"),
    "fr": word_set("ne n pas jamais sans ni aucun aucune"),
    "it": word_set("non nessuno nessun né senza"),
    "nl": word_set("niet nooit niemand niets niks geen zonder noch"),
    "pl": word_set("nie nigdy nikt bez ani"),
    "pt": word_set("não nunca jamais ninguém nenhum nenhuma nem sem"),
    "ru": word_set("не никогда никто без ни"),
    "sv": word_set("inte aldrig ingen inget inga utan"),
}
_AFTER_THE_VERB = word_set("inte aldrig")
_REACH = 2
"""Words that a negator covers, in languages that have no finer rule."""

# Dictionary forms that a negator reaches over, to the first word that means something.
_LIGHT_WORDS = {
    "de": word_set("so sehr mehr ganz besonders zu einmal gerade in ins im ein der groß"),
    "es": word_set(
        "me te se le les lo la los las nos os él ella un uno una el muy tan más nada mucho a de "
        "que haber estar ser tener poder querer deber ir saber volver sentir parecer dejar"
    ),
    "fr": word_set(
        "me m te t se s le la l les lui leur nous vous y en pas plus jamais rien point guère un "
        "une de d du à tout très si trop même encore être avoir pouvoir vouloir devoir aller "
        "savoir oser faire falloir sembler"
    ),
    "it": word_set(
        "mi ti si ci vi lo la l li le gli ne c un uno una il a di più mai affatto molto così tanto "
        "ancora è era essere avere stare potere volere dovere sapere riuscire sembrare"
    ),
    "nl": word_set("zo erg heel meer eens echt te een de het groot"),
    "pt": word_set(
        "me te se lhe lhes o a os as nos um uma de que muito tão mais nada era foi ter haver "
        "estar ser poder querer dever ir saber conseguir ficar sentir parecer"
    ),
}
_ONLY = word_set("nur alleen solo sólo solamente soltanto seulement só apenas somente")
_NEW_CLAUSE = word_set("und oder aber sondern denn als wie dass en maar want of dat toen omdat")

# English: a negator reaches over these to the first word that means something.
_PASSED_OVER = word_set(
    "a an the any one his her its their my your our he she it they i you we him them me us of "
    "be been being is was were are am have has had do does did could would should will shall "
    "can may might must to at all so too very much more even ever yet quite really always once "
    "again longer least bit in feel felt seem seemed dare dared single else also just that"
)
# "Could not help laughing", "not only sang" and "no sooner ran" all affirm.
_AFFIRMING = word_set("help only sooner but doubt wonder matter")
_BEFORE_A_VERB = word_set("i you he she it we they who could would will can had have has")
_CARRY_ON = word_set("to or nor")
# "Did not look happy" and "does not like fighting" deny the next word too.
_LINKING = word_set("look sound get grow become start begin want like try")
_BEFORE_AN_OBJECT = word_set("at a an the any his its their my your our")
# "None of the children laughed": a denied subject denies its clause.
_SUBJECTS = word_set("no none nobody neither nothing")
_JOINING = word_set(
    "and but so then yet that when because until as like than who how what where if"
)
_FARTHEST = 12


def is_negator(word: Word, code: str) -> bool:
    return word.text in _NEGATORS.get(code, ())


def negated(
    words: Sequence[Word], forms: Sequence[Sequence[str]], lemmatiser: Lemmatiser
) -> set[int]:
    """The indices of the denied words. `forms` has each word's dictionary forms."""
    code = lemmatiser.code
    denied: set[int] = set()
    for index, word in enumerate(words):
        if not (is_negator(word, code) or (code == "en" and _is_contraction(words, index))):
            continue
        if code == "en":
            denied.update(_english_scope(words, index))
        elif code not in _LIGHT_WORDS:
            denied.update(_nearby(words, index))
        elif not _affirms(words, index, code):
            denied.update(_next_meaningful(words, forms, index, _LIGHT_WORDS[code]))
            if word.text == "pas" and index and not words[index - 1].after:
                denied.add(index - 1)
            # Only German and Dutch have verbs that can be anywhere in the clause.
            denied.update(at for at in _clause(words, index) if lemmatiser.is_verb(forms[at]))
    return denied


def _affirms(words: Sequence[Word], negator: int, code: str) -> bool:
    """As in "nicht nur", "il ne fait que rire", and "un pas", which is a step."""
    text = words[negator].text
    ahead = [word.text for word in words[negator + 1 : negator + 4]]
    if _ONLY.intersection(ahead[: 3 if code == "fr" else 1]):
        return True
    if text in ("ne", "n"):
        return bool({"que", "qu"} & {*ahead}) and not {"pas", "plus", "jamais", "rien"} & {*ahead}
    return text == "pas" and words[negator - 1].text in ("un", "le", "des", "les", "grands")


def _next_meaningful(
    words: Sequence[Word], forms: Sequence[Sequence[str]], negator: int, light: frozenset[str]
) -> Iterator[int]:
    if words[negator].text == "pas" and {"ne", "n"} & {w.text for w in words[:negator][-4:]}:
        return
    for index in range(negator + 1, min(negator + _FARTHEST, len(words))):
        if words[index - 1].after:
            return
        yield index
        if light.isdisjoint(forms[index]):
            return


def _clause(words: Sequence[Word], negator: int) -> range:
    start = end = negator
    while start and not (words[start - 1].after or words[start - 1].text in _NEW_CLAUSE):
        start -= 1
    while not (words[end].after or words[end + 1].text in _NEW_CLAUSE):
        end += 1
    return range(negator if words[negator].text in ("ohne", "zonder") else start, end + 1)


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
