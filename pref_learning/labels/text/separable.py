"""German and Dutch verbs that come apart, as "einschlafen" does in "er schlief sofort ein"."""

from collections.abc import Container, Sequence

from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.words import Word


def whole_verbs(
    words: Sequence[Word],
    forms: Sequence[tuple[str, ...]],
    lemmatiser: Lemmatiser,
    listed: Container[str],
) -> dict[int, str]:
    """Join the parts of separable verbs: "er schlief sofort ein" holds "einschlafen".

    A verb whose whole form no label lists keeps the meaning of its stem, as "schaute hinauf" does.

    Args:
        forms: Each word's dictionary forms.
        listed: The words that the labels list.

    Returns:
        Each whole verb, under the index of its stem.
    """
    grammar = lemmatiser.grammar
    whole: dict[int, str] = {}
    start = 0
    for index, word in enumerate(words):
        closes = word.gap_after or words[index + 1].text in grammar.words("after_a_particle")
        if word.text in grammar.words("particles") and closes:
            for place in range(index - 1, start - 1, -1):
                joined = [word.text + form for form in forms[place]]
                if verb := next((each for each in joined if each in listed), None):
                    whole[place] = verb
                # A verb after "und" opens a clause of its own, but in "sah Hund und Katze an"
                # the particle belongs further back.
                follows_and = words[place - 1].text in grammar.words("conjunctions")
                if verb or (follows_and and lemmatiser.is_verb(forms[place])):
                    break
        if word.gap_after:
            start = index + 1
    return whole
