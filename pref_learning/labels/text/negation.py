"""Finding the words that a sentence denies, as "did not laugh" denies "laugh".

This is rule-based negation scope detection, in the manner of NegEx: a negator opens a scope, and
the words after it stay in that scope until one of a few conditions ends it. English has a finer
rule than the other languages. The word lists are in each language's `grammar.yaml`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from pref_learning.common.language import ENGLISH
from pref_learning.labels.text.grammar import Grammar
from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.words import Word

_PLAIN_SCOPE = 2
"""Words that a negator covers, in a language that lists no light words."""
_LONGEST_SCOPE = 12
"""Words. No negator reaches further."""
_TWO_PART_REACH = 3
"""The most words from the first part of a negation to its second, as in "ne le lui dit pas"."""
_SHORTEST_ADVERB = 6
"""Letters. Shorter words in -ly, such as "fly" and "reply", are seldom adverbs."""


def negated(
    words: Sequence[Word], forms: Sequence[Sequence[str]], lemmatiser: Lemmatiser
) -> set[int]:
    """The indices of a sentence's denied words. `forms` has each word's dictionary forms."""
    grammar = lemmatiser.grammar
    is_english = grammar.language == ENGLISH
    denied: set[int] = set()
    for index, word in enumerate(words):
        is_negator = word.text in grammar.words("negators")
        if is_english:
            if is_negator or _ends_contraction(words, index):
                denied.update(_english_scope(words, index, grammar))
        elif is_negator and not _affirms(words, index, grammar):
            denied.update(_following_scope(words, forms, index, grammar))
            is_joined = index > 0 and not words[index - 1].gap_after
            if is_joined and word.text in grammar.words("negators_after_verb"):
                denied.add(index - 1)
            # In German and Dutch the denied verb can stand anywhere in the clause.
            clause = _clause(words, index, grammar)
            denied.update(place for place in clause if lemmatiser.is_verb(forms[place]))
    return denied


def _affirms(words: Sequence[Word], negator: int, grammar: Grammar) -> bool:
    """Whether a negator denies nothing, as in "nicht nur", "il ne fait que rire" and "un pas"."""
    text, openers = words[negator].text, grammar.words("negation_openers")
    reach = _TWO_PART_REACH if openers else 1
    ahead = {word.text for word in words[negator + 1 : negator + 1 + reach]}
    if ahead & grammar.words("affirming_words"):
        return True
    if text in openers:
        is_closed = ahead & grammar.words("negation_closers")
        return bool(ahead & grammar.words("restrictive_closers")) and not is_closed
    follows_article = negator > 0 and words[negator - 1].text in grammar.words("noun_negator_after")
    return follows_article and text in grammar.words("negators_after_verb")


def _following_scope(
    words: Sequence[Word], forms: Sequence[Sequence[str]], negator: int, grammar: Grammar
) -> Iterator[int]:
    """The indices after a negator, up to punctuation or to the first word that means something."""
    if words[negator].text in grammar.words("negators_after_verb"):
        before = words[max(0, negator - _TWO_PART_REACH - 1) : negator]
        if any(word.text in grammar.words("negation_openers") for word in before):
            return  # The first part, "ne", has already given the scope.
    light_words = grammar.words("light_words")
    reach = _LONGEST_SCOPE if light_words else _PLAIN_SCOPE + 1
    for index in range(negator + 1, min(negator + reach, len(words))):
        if words[index - 1].gap_after:
            return
        yield index
        if light_words and light_words.isdisjoint(forms[index]):
            return


def _clause(words: Sequence[Word], negator: int, grammar: Grammar) -> range:
    """The indices of the negator's clause. For "without", only those from the negator on."""
    openers = grammar.words("clause_openers")
    start = end = negator
    if words[negator].text not in grammar.words("negating_prepositions"):
        while start and not (words[start - 1].gap_after or words[start - 1].text in openers):
            start -= 1
    while not (words[end].gap_after or words[end + 1].text in openers):
        end += 1
    return range(start, end + 1)


@cache
def _english(key: str) -> frozenset[str]:
    """One of the lists that only the English rule uses."""
    return Grammar(ENGLISH, "negation.yaml").words(key)


def _ends_contraction(words: Sequence[Word], index: int) -> bool:
    """Whether this is the "t" of "didn't", which is split into "didn" and "t"."""
    return words[index].text == "t" and index > 0 and words[index - 1].text.endswith("n")


def _english_scope(words: Sequence[Word], negator: int, grammar: Grammar) -> Iterator[int]:
    """The indices that an English negator denies.

    A denied subject ("none of them") covers its clause. Any other negator covers the words up to
    the first that means something, and the alternatives that are listed after that one.
    """
    if negator and words[negator - 1].text in _english("suggesting_words"):
        return
    if _denies_verb_before(words, negator):
        yield negator - 1
    openers = grammar.words("clause_openers")
    opens_clause = (
        negator == 0 or words[negator - 1].gap_after or words[negator - 1].text in openers
    )
    is_subject = opens_clause and words[negator].text in _english("denied_subjects")
    for index in range(negator + 1, min(negator + _LONGEST_SCOPE, len(words))):
        text = words[index].text
        if words[index - 1].gap_after and (index == negator + 1 or not _is_listed(words, index)):
            return
        if text in grammar.words("affirming_words") or (is_subject and text in openers):
            return
        yield index
        if not (is_subject or _passes_denial_on(words, index, grammar)):
            return


def _passes_denial_on(words: Sequence[Word], index: int, grammar: Grammar) -> bool:
    """Whether the word after this denied one is denied too."""
    text = words[index].text
    following = words[index + 1].text if index + 1 < len(words) else ""
    return bool(
        text in grammar.words("light_words")
        or (text.endswith("ly") and len(text) >= _SHORTEST_ADVERB)
        or (text in _english("linking_verbs") and following not in _english("before_an_object"))
        or {text, following} & (_english("alternatives") | _english("infinitive_markers"))
        or (words[index].gap_after and _is_listed(words, index + 1))
    )


def _is_listed(words: Sequence[Word], index: int) -> bool:
    """Whether single words lead from here to an "or", as in "could not jump, run or fly"."""
    ahead, alternatives = words[index : index + _LONGEST_SCOPE], _english("alternatives")
    for word, following in pairwise(ahead):
        if following.text in alternatives:
            return True
        if not word.gap_after:
            break
    return bool(ahead) and ahead[0].text in alternatives and bool(words[index - 2].gap_after)


def _denies_verb_before(words: Sequence[Word], negator: int) -> bool:
    """True in "he said nothing" and "I can wait no longer", but not "the fox no longer ran"."""
    if negator < 2 or words[negator - 1].gap_after:
        return False
    word = words[negator]
    if word.text == "no" and word.gap_after:
        return False  # "He said no" denies nothing.
    follows_verb = words[negator - 2].text in _english("before_a_verb")
    return follows_verb and word.text in _english("denied_objects")
