"""Word-sense disambiguation by rule: noun or verb, and literal or figurative.

A word is taken for a noun from its place in a noun phrase, which is shallow parsing. An action is
taken for a figure of speech when its subject or object is abstract, which is a test of selectional
preference. The word lists are in a language's `senses.yaml`. Without one, nothing is told apart.
"""

import re
from collections.abc import Sequence

from pref_learning.common.language import Language
from pref_learning.labels.text.grammar import Grammar
from pref_learning.labels.text.words import Word

NOUN, VERB = "/noun", "/verb"
"""What an entry puts after a word to ask for it as a noun, or as anything but a noun."""

_PARTICIPLE = re.compile(r".*[aeiouy].*(?:[^e]ed|ing)")
"""Such as "pointed" and "rowing", but not "shed" or "king"."""

Forms = Sequence[Sequence[str]]
"""For each word of a sentence, itself and then its dictionary forms."""


class Senses:
    """One language's rules for telling senses apart."""

    def __init__(self, language: Language) -> None:
        self._lists = lists = Grammar(language, "senses.yaml")
        self._classes: dict[str, list[str]] = {}
        for name, members in lists.endings("classes").items():
            for word in members:
                self._classes.setdefault(word, []).append(f"@{name}")
        self.patterns = [
            (label, re.compile(pattern))
            for label, patterns in lists.endings("patterns").items()
            for pattern in patterns
        ]
        self.idioms = sorted(lists.words("idioms"))

    def tagged(self, words: Sequence[Word], forms: Forms) -> list[tuple[str, ...]]:
        """Each word's forms, followed by those with its part of speech, and by its classes."""
        if not self._classes:
            return [tuple(each) for each in forms]
        plain = [self._with_positive(words, index, each) for index, each in enumerate(forms)]
        classes = [
            [name for form in each for name in self._classes.get(form, ())] for each in plain
        ]
        tagged = []
        for index, each in enumerate(plain):
            part = NOUN if self._is_noun(words, plain, classes, index) else VERB
            tagged.append((*each, *(form + part for form in each), *classes[index]))
        return tagged

    def is_modifier(self, words: Sequence[Word], forms: Forms, last: int) -> bool:
        """Whether this word only says what kind the next one is, as in "bubble wrap"."""
        word, heads = words[last], self._lists.words("compound_heads")
        if word.gap_after or heads.isdisjoint(forms[last + 1]) or "@adjective" in forms[last]:
            return False
        # A verb before one of these nouns is no modifier: "wash bottles".
        return word.text + NOUN in forms[last]

    def is_figurative(self, label: str, words: Sequence[Word], forms: Forms, span: range) -> bool:
        """Whether the words in `span`, which would cue `label`, are said of something abstract.

        `forms` are as `tagged` gives them.
        """
        if label not in self._lists.words("literal_labels"):
            return False
        abstract, first = self._lists.words("abstract_nouns"), span[0]
        # In "one day she ran" the word before is no subject, but in "time flies" it is.
        has_subject = first > 0 and not words[first - 1].gap_after
        is_verb = words[first].text + VERB in forms[first] and "@adjective" not in forms[first]
        if has_subject and is_verb and not abstract.isdisjoint(forms[first - 1]):
            return True
        for index in range(span[-1] + 1, len(words)):
            if words[index - 1].gap_after or words[index].text in self._lists.words("adverbials"):
                break
            is_modifier = "@det" in forms[index] or "@adjective" in forms[index]
            if not (is_modifier or words[index].text in self._lists.words("before_an_object")):
                return not abstract.isdisjoint(forms[index])
        return False

    def _with_positive(
        self, words: Sequence[Word], index: int, forms: Sequence[str]
    ) -> tuple[str, ...]:
        """A word's forms, with the plain adjective if it is a comparative or a superlative."""
        text = words[index].text
        ending = next((each for each in ("er", "est") if text.endswith(each)), None)
        if not ending:
            return tuple(forms)
        stem = text.removesuffix(ending)
        stems = [stem, f"{stem}e"]
        if stem.endswith("i"):
            stems = [f"{stem[:-1]}y"]
        elif stem[-2:] == 2 * stem[-1:]:
            stems.append(stem[:-1])
        is_compared = index + 1 < len(words) and words[index + 1].text == "than"
        adjectives = (each for each in stems if "@adjective" in self._classes.get(each, ()))
        return (*forms, *(stems if is_compared else adjectives))

    def _is_noun(self, words: Sequence[Word], forms: Forms, classes: Forms, index: int) -> bool:
        """Whether a word stands where a noun does, as "fly" in "a big fly" but not "birds fly"."""
        word, lists = words[index], self._lists
        following = "" if word.gap_after else words[index + 1].text
        is_participle = bool(_PARTICIPLE.fullmatch(word.text))
        if (
            index == 0
            or words[index - 1].gap_after
            or words[index - 1].text in lists.words("conjunctions")
        ):
            return following in lists.words("after_a_subject") and not is_participle
        before = words[index - 1].text
        has_object = bool(following and {"@det", "@object"} & {*classes[index + 1]})
        if before in lists.words("weak_determiners"):
            return len(forms[index]) == 1 and not (has_object or is_participle)
        if "@det" in classes[index - 1]:
            return True
        if is_participle:
            return False
        if before in lists.words("noun_markers") or word.is_capitalised:
            return True
        if "@adjective" in classes[index - 1] or before == "s":
            return True
        if has_object or index < 2 or words[index - 2].gap_after:
            return False
        opens_phrase = {"@det", "@adjective"} & {*classes[index - 2]}
        # After "the pet", a verb would need an ending, so a bare word is still part of the noun.
        is_bare = len(forms[index]) == len(forms[index - 1]) == 1
        return bool(opens_phrase) and is_bare and before not in lists.words("before_a_verb")
