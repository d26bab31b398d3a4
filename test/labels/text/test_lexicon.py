import pytest
from support.telling import shipped_library

from pref_learning.common.language import Language
from pref_learning.labels.text.lexicon import Lexicon


@pytest.fixture(scope="module")
def english():
    return Lexicon(shipped_library().words, Language("en"))


def found(lexicon, sentence):
    return " ".join(match.label for match in lexicon.find(sentence))


@pytest.mark.parametrize(
    ("sentence", "labels"),
    [
        ("John waved at the bird", "wave bird"),
        ("She wept, and the geese flew.", "cry duck fly"),
        ("THE SPARROW'S SONG", "bird sing"),
        ("They were thinking, singing, hearing and thanking.", "think sing listen thank"),
        ("She measured a wavelength.", ""),
        ("He took to his heels.", "flee"),
        ("She shook her head.", "no"),
        ("He fell asleep by the fir-tree.", "sleep tree"),
        ("A great many came a little later.", "many arrive future"),
        ("A fly sat on the bear, who could bear it.", "insect sit bear"),
        ('"No!" she cried.', "no shout"),
        ("She cried all night.", "cry long"),
        ("Add flour, brown sugar, salt and yeast.", "pour each"),
        ('It was the word "hobo", at 10:38, from Rome to Paris.', "quote time across"),
        ("There was no cheese.", "nothing"),
        ("He doesn't know.", "shrug"),
        ("There was much applause.", ""),
        ("A mouse hid under a fine hide.", "mouse hide below"),
        ("Tom gave a wave, and heard her crying.", "wave listen cry"),
        ("She took the apple, took off her hat and gave it to him.", "take fruit hat give"),
        ("He took a fancy to it, and took great care.", ""),
        ("It looks to me as if they came to grief.", ""),
        ("He flew into a sudden rage.", "angry"),
        ("There was little chance of a storm of jeers.", "laugh"),
        ("The heron pointed its pointed bill.", "bird point"),
    ],
)
def test_forms_synonyms_phrases_and_senses(english, sentence, labels):
    assert found(english, sentence) == labels


@pytest.mark.parametrize(
    ("sentence", "labels"),
    [
        ("He did not laugh.", ""),
        ("He didn't laugh or cry.", ""),
        ("He never even smiled.", ""),
        ("She was not at all afraid.", ""),
        ("She did not want to sleep.", ""),
        ("Nobody waved.", ""),
        ("He left without waving.", ""),
        ("He said nothing.", "hush"),
        ("He did not wave at the bird.", "bird"),
        ("He did not laugh but cried.", "cry"),
        ("He did not stay, and ran.", "run"),
        ("If not, run!", "run"),
        ("She could not help laughing.", "laugh"),
        ("She not only sang but jumped.", "sing jump"),
        ("She never stopped running.", "run"),
        ("The fox no longer ran.", "wolf"),
        ("He didn't look happy, and didn't start crying.", ""),
        ("He did not look at the bird.", "bird"),
        ("Ann doesn't want you to be sad.", ""),
        ("None of the children laughed when the bird sang.", "nothing bird sing"),
        ("Neither the fox nor the crow laughed.", ""),
        ("No, he ran.", "run"),
        ("He can't jump, run or fly, so he walks.", "each walk"),
        ("He did not wave, he ran or flew off.", "run fly"),
    ],
)
def test_negation(english, sentence, labels):
    """The denial itself may be acted, with a shake of the head."""
    assert [each for each in found(english, sentence).split() if each != "no"] == labels.split()


@pytest.mark.parametrize("sentence", ["He could not fly.", "Nobody waved.", "No, he ran."])
def test_a_denial_shakes_the_head(english, sentence):
    assert found(english, sentence).startswith("no")


@pytest.mark.parametrize(
    "sentence", ["He did not laugh or cry.", "She runs a shop.", "It is a piece of cake."]
)
def test_a_figure_of_speech_or_what_was_not_done_cues_nothing(english, sentence):
    assert found(english, sentence) == ""


@pytest.mark.parametrize(
    ("literal", "label", "figurative"),
    [
        ("She runs to the shop.", "run", "She runs a shop."),
        ("He caught a leaf.", "catch", "He caught a cold."),
        ("The dust rose.", "up", "It was a red rose."),
        ("The bubble rose.", "bubble", "Use the bubble wrap."),
        ("The mare ran.", "horse", "Maria ran."),
        ("Three, 2, 1!", "two", "It is 2.5 long."),
        ("He broke the old jar.", "break", "He broke his old promise."),
        ("One day she flew.", "fly", "How time flies."),
        ("It was a mountain of rock.", "mountain", "It was a mountain of debt."),
        ("The train left.", "train", "They train hard."),
        ("They gave him a pear.", "give", "They gave him a fright."),
        ("He looked at the moon.", "moon", "He was over the moon."),
        ("Bear said so.", "bear", "She could bear it."),
    ],
)
def test_a_word_cues_only_in_its_literal_sense(english, literal, label, figurative):
    assert label in found(english, literal).split()
    assert label not in found(english, figurative).split()


def test_comparatives_match(english):
    assert found(english, "Hotter, heavier, thinnest, bravest.") == "hot heavy thin hero"
    assert found(english, "A corner of the drawer.") == ""
    assert found(Lexicon({"crisp": ["crunchy"]}, Language("en")), "Crunchier than toast") == "crisp"


def test_a_drawn_out_word_matches(english):
    assert found(english, "Sssssorry! It was biiiig, and it sleeeeps.") == "sorry big sleep"
    assert found(english, "Brrr. Zzz.") == "cold sleep"


def test_a_users_word_outranks_a_shipped_one():
    lexicon = Lexicon({**shipped_library().words, "salute": ["salute", "cake"]}, Language("en"))
    assert found(lexicon, "They salute a piece of cake.") == "salute salute"


def test_a_phrase_does_not_cross_punctuation():
    lexicon = Lexicon({"quit": ["give up"]}, Language("en"))
    assert [match[:3] for match in lexicon.find("He Gave Up.")] == [(3, 10, "quit")]
    assert found(lexicon, "Whatever he gave, up it went.") == ""


def test_users_words_need_no_code():
    words = {"grow": ["grow"], "cheer": ["Hip, hip, hooray!"], "king": ["the king's crown"]}
    lexicon = Lexicon(words, Language("en"))
    sentence = "Hip, hip, hooray for the King's crowns, growing and grown!"
    assert found(lexicon, sentence) == "cheer king grow grow"


def test_the_language_reaches_lemmas_and_negation():
    lexicon = Lexicon({"bird": ["oiseau"], "sing": ["chanter"]}, Language("fr"))
    assert found(lexicon, "Les oiseaux chantaient.") == "bird sing"
    assert found(lexicon, "L'oiseau ne chante pas.") == "bird"
    assert lexicon.notes == ()


def test_a_language_without_a_lemmatiser_says_so():
    lexicon = Lexicon({"bird": ["小鸟"]}, Language("zh"))
    assert [match[:3] for match in lexicon.find("一只小鸟飞了。")] == [(2, 4, "bird")]
    assert "no lemmatiser for zh" in lexicon.notes[0]
