"""German and Dutch verbs that come apart, as "einschlafen" does in "er schlief sofort ein"."""

from collections.abc import Container, Sequence

from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.words import Word, word_set

_PARTICLES = {
    "de": word_set(
        "ab an auf aus bei dar durch ein fest fort her heran herbei herum hin hinzu hoch los mit "
        "nach statt stehen teil um vor weg weh weiter wieder zu zurück zusammen"
    ),
    "nl": word_set(
        "aan achterna af bij binnen door in langs mee na neer om op over plaats rond stil tegen "
        "terug toe uit vast voor weg"
    ),
}
_AFTER_A_PARTICLE = {
    "de": word_set("und oder aber zu als wie"),
    "nl": word_set("en of maar te om als met van naar voor in op bij aan dat toen"),
}
_JOINING = word_set("und oder aber en of maar")


def whole_verbs(
    words: Sequence[Word],
    forms: Sequence[tuple[str, ...]],
    lemmatiser: Lemmatiser,
    listed: Container[str],
) -> dict[int, str]:
    """Each verb whose particle closes its clause, by index, if the whole verb is `listed`.

    Any other keeps the meaning of its stem, as "schaute hinauf" does.
    """
    particles = _PARTICLES.get(lemmatiser.code, frozenset())
    whole: dict[int, str] = {}
    start = 0
    for index, word in enumerate(words if particles else ()):
        closes = word.after or words[index + 1].text in _AFTER_A_PARTICLE[lemmatiser.code]
        if word.text in particles and closes:
            for place in range(index - 1, start - 1, -1):
                joined = [word.text + form for form in forms[place]]
                if verb := next((each for each in joined if each in listed), None):
                    whole[place] = verb
                # A verb after "und" opens a clause of its own, but in "sah Hund und Katze an"
                # the particle belongs further back.
                opens = words[place - 1].text in _JOINING and lemmatiser.is_verb(forms[place])
                if verb or opens:
                    break
        if word.after:
            start = index + 1
    return whole
