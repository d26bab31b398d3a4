"""Telling a name, such as Dr. Fox, from a character's kind, such as the Fox."""

import re
from collections.abc import Sequence

from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.words import Word, word_set

_CREATURES = word_set("bird beast")
_KINDS = _CREATURES | word_set("sun wind tree water")
"""The labels of what can be a character."""

_OF_PEOPLE = word_set(
    "dr doctor prof professor president director dean senator minister mayor judge officer "
    "inspector reverend saint st named doktor dra docteur professeur profesor profesora dott "
    "dottor dottore dottoressa professore professoressa doutor doutora professora dokter"
)
"""What follows is a name, whatever else the text says."""
_POLITE = word_set(
    "mr mrs ms miss mister sir madam lord lady captain herr frau m mme mlle monsieur madame sr "
    "sra señor señora don doña sig signor signora meneer mevrouw senhor senhora dona"
)
"""Mr. Fox may be a fox."""
_EPITHETS = word_set("brer br sis mama papa mamma mummy mommy daddy grandma grandpa north south")
_ARTICLES = {
    "en": word_set("the a an"),
    "de": word_set("der die das den dem des ein eine einen einem einer eines zum zur vom im"),
    "es": word_set("el la los las un una al del"),
    "fr": word_set("le la les un une du au aux des"),
    "it": word_set("il lo la i gli le un uno una al alla del della"),
    "nl": word_set("de het een"),
    "pt": word_set("o a os as um uma ao do da"),
}
_NAMING = re.compile(
    r"(?:name is|name was|(?:is|was) called|I am|I'm|heiße|heißt|hieß|namens|appelle|appelait"
    r"|llamo|llama|llamaba|chiamo|chiama|chiamava|heet|heette|chamo|chama|chamava) $"
)
_COMMON_NAMES = word_set(
    "robin jay wren raven lark dawn sunny willow brook river rain gale storm forest joy merry "
    "grace mercy woods brooks aurore aurora alba sol paloma gioia felice marina merel"
)
_OF_ANIMALS = word_set(
    "paw paws tail fur whiskers snout fangs claws beak feathers wings burrow henhouse lair cubs "
    "pfote pfoten schwanz schnauze schnabel federn flügel patte pattes museau bec plumes ailes "
    "patas hocico plumas zampa zampe becco piume poot pootjes staart snavel veren focinho bico"
)
_WORD = re.compile(r"\w+")
_BEFORE_A_CAPITAL = re.compile(r"\b(\w+)(\.?) (?=([A-ZÀ-Þ]\w+)( [A-ZÀ-Þ])?)")


class Names:
    """What a whole text shows of its capitalised words."""

    def __init__(self, text: str, lemmatiser: Lemmatiser) -> None:
        self._lemmatiser = lemmatiser
        self._articles = _ARTICLES.get(lemmatiser.code, frozenset())
        written = set(_WORD.findall(text))
        self._has_animals = any(word.lower() in _OF_ANIMALS for word in written)
        self._common = {word for word in written if word.islower()}
        self._titles: dict[str, str] = {}
        self._capitalised: set[str] = set()
        for before, stop, word, runs_on in set(_BEFORE_A_CAPITAL.findall(text)):
            title, word = before.lower(), word.lower()
            if title in _OF_PEOPLE or (title in _POLITE and word not in self._titles):
                self._titles[word] = title
            elif title in self._articles and not (stop or runs_on):
                self._common.add(word)
            elif before.islower() and not stop:
                self._capitalised.add(word)

    def is_name(self, sentence: str, words: Sequence[Word], index: int, label: str) -> bool:
        """Whether this word of the sentence, which would cue `label`, is only a name."""
        word = words[index]
        if not _is_capitalised(sentence, word):
            return False
        before = words[index - 1] if index else None
        between = sentence[before.end : word.start] if before else ""
        previous = before.text if before and between in (" ", ". ", ".") else ""
        if previous in _OF_PEOPLE | _POLITE:
            return self._is_titled_name(word.text, previous, label)
        has_article = previous in self._articles
        if word.text in self._titles and not has_article:
            return self._is_titled_name(word.text, self._titles[word.text], label)
        if _NAMING.search(sentence, max(0, word.start - 12), word.start):
            return label not in _CREATURES or not self._is_animal(word.text)
        if word.text in _COMMON_NAMES and not has_article and word.text not in self._common:
            return True
        # German gives every noun a capital.
        if self._lemmatiser.code == "de":
            return False
        if label in _KINDS:
            return self._is_in_longer_name(sentence, words, index, label)
        if between == " ":
            # An inflected word with a capital opens a line of verse.
            return self._lemmatiser.headword(word.text) == word.text
        return word.text in self._capitalised and word.text not in self._common

    def _is_titled_name(self, word: str, title: str, label: str) -> bool:
        return title in _OF_PEOPLE or label not in _CREATURES or not self._is_animal(word)

    def _is_animal(self, word: str) -> bool:
        return self._has_animals or word in self._common

    def _is_in_longer_name(
        self, sentence: str, words: Sequence[Word], index: int, label: str
    ) -> bool:
        """As in Fox Street and Tom Fox, but not the North Wind or Mother Goose."""
        word = words[index]
        for following in words[index + 1 : index + 2]:
            if following.start == word.end + 1 and _is_capitalised(sentence, following):
                return sentence[word.end] == " "
        before = words[index - 1]
        if not index or before.after or not _is_capitalised(sentence, before):
            return False
        if before.text in _EPITHETS or (index > 1 and words[index - 2].text in self._articles):
            return False
        is_surname = self._lemmatiser.is_proper(sentence[before.start : before.end])
        return is_surname and not (label in _CREATURES and self._is_animal(word.text))


def _is_capitalised(sentence: str, word: Word) -> bool:
    """Unlike "I", and a word that is shouted in capitals."""
    return sentence[word.start].isupper() and not sentence[word.start : word.end].isupper()
