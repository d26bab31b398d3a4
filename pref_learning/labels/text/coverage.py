"""How much of a story has gestures, and which words would add the most."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pref_learning.common.language import Language
from pref_learning.labels.script import Passage, Script
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.words import split_words

_SHOWN = 15
_GRAMMAR = {
    "en": """
    the and but for nor yet not you she her hers him his its our ours your yours they them their
    theirs who whom whose what which when where why how that this these those there here then than
    with without within into onto upon from over under about above below after before again against
    off out down through until till while because though although since unless also just only even
    ever never very much many more most some any all each every both either neither other another
    such same own too now once soon still well been being have has had having was were are does did
    done doing can could may might must shall should will would don didn doesn isn wasn won couldn
    wouldn himself herself itself myself yourself themselves one two get make let anything nothing
    something everything everyone everybody anyone someone else mrs cannot last quite rather
    """,
    "de": """
    der die das ein und oder aber nicht kein ich sie wir ihr ihm ihn sich mein dein sein unser
    haben werden können wollen müssen sollen mit von für auf aus bei nach vor über unter zum zur
    als wie wenn dass dann doch noch nur auch sehr schon was wer dies dieser alle viel mehr man
    """,
    "es": """
    los las uno una del que con por para sin sobre pero como cuando donde porque muy más ella ellos
    sus mis nos les este ese esto todo otro mucho ser estar haber tener hacer poder también
    """,
    "fr": """
    les une des aux que qui quoi dans avec pour sur sous sans par mais comme quand pas plus très il
    elle ils nous vous lui leur son mon ton ses ce cette tout autre être avoir faire pouvoir alors
    """,
    "it": """
    gli uno una del della dell nel nella alla all che chi con per tra sul come quando non più molto
    lei lui loro noi voi suo mio questo quello tutto altro essere avere fare potere anche così poi
    """,
    "nl": """
    het een van met voor naar aan uit bij over maar dat die dit als toen dan niet geen ook nog wel
    hij zij wij hem haar hun mijn zich wat wie alle veel heel zijn hebben worden kunnen zullen
    """,
    "pt": """
    uma dos das nos nas que com por para sem sobre mas como quando onde porque não muito mais ele
    ela seu sua meu minha este esse isso todo outro ser estar haver ter fazer poder também então
    """,
}
"""Words that no gesture could show."""


@dataclass(frozen=True)
class Coverage:
    sentences: int
    with_gesture: int
    unlabelled: tuple[tuple[str, int], ...]
    """The commonest words that belong to no label, in dictionary form, with their counts."""

    @property
    def share(self) -> float:
        return self.with_gesture / self.sentences if self.sentences else 0.0


def measure_coverage(script: Script, words: Mapping[str, Sequence[str]], language: str) -> Coverage:
    lexicon = Lexicon(words, Language.parse(language))
    grammar = frozenset(_GRAMMAR.get(lexicon.language.code, "").split())
    counts: Counter[str] = Counter()
    sentences = with_gesture = 0
    for passage in script.passages:
        for text, has_gesture in _sentences(passage):
            sentences += 1
            with_gesture += has_gesture
            counts.update(word.text for word in split_words(text))
    cued = {
        word.text for each in script.passages for cue in each.cues for word in split_words(cue.word)
    }
    unlabelled: Counter[str] = Counter()
    for word, count in counts.items():
        lemma = lexicon.lemmatiser.headword(word)
        is_known = word in cued or lexicon.find(word) or grammar & {word, lemma}
        if not is_known and len(lemma) > 2 and not lemma.isdigit():
            unlabelled[lemma] += count
    return Coverage(sentences, with_gesture, tuple(unlabelled.most_common(_SHOWN)))


def _sentences(passage: Passage) -> Iterator[tuple[str, bool]]:
    """The author's sentences, and whether each has a cue. An invitation to clap is not one."""
    starts = [sentence.offset for sentence in passage.sentences]
    learned = {bisect_right(starts, cue.offset) - 1: cue.learned for cue in passage.cues}
    for index, sentence in enumerate(passage.sentences):
        if learned.get(index, True):
            text = passage.text[sentence.offset : sentence.offset + sentence.length]
            yield text, index in learned
