import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pref_learning.common.language import Language
from pref_learning.labels.text.sentences import split_sentences


def split(text, language="en"):
    return [text[start:end] for start, end in split_sentences(text, Language(language))]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. McGregor met Dr. Brown and Mrs. Grey at St. Ives.", "They had 2.5 pies."],
        ['"Stop, thief!" he cried.', '"Who?" said the fox.'],
        ['"Where?" Peter asked.', '"Here!"', "Peter ran."],
        ['"Wolf! Wolf!"', "They all came."],
        ['"Oh! What a day.', 'I am so tired."', "Then she slept."],
        ["'Why?'", "'Because,' said the dog."],
        ["He went on... and on.", "It was the dogs' bowl."],
        ["He left.", "(She stayed.)", "It was I.", "He knew."],
        ['"I will begin, and never close.', "It goes on.", "And on."],
        ["Ms. Green met Mx. Bell, Capt. Hook and Sgt. Pepper.", "It took 5 ms.", "So I ran."],
        ['"Who?" Ms. Green asked.', "MRS. GREY waved to Rev. Lee."],
        ["J. R. Smith waved.", "So did I."],
        ["he waved.", "she ran."],
        ["Look at me.", "He was ill.", '"No."', "It was No. 5 in May.", "Tom left."],
    ],
)
def test_english(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("language", "sentences", "between"),
    [
        ("de", ["Am 3. Mai kam z.B. der Vogel.", "»Hallo!« rief er."], " "),
        ("fr", ["« Bonjour ! » dit M. Renard.", "« Il part. »", "Il rit."], " "),
        ("es", ["¿Quién es?", "¡El Sr. Lobo!"], " "),
        ("de", ["Hr. Maier und Frl. Rot trafen Prof. Klug in St. Gallen.", "Er lief."], " "),
        ("fr", ["MM. Roux et Blanc ont vu Mme. Grand et le Pr. Petit.", "Il rit."], " "),
        ("es", ["La Srta. Paz vio a Dña. Ana, a D. Luis y a la Dra. Gil.", "Se fue."], " "),
        ("it", ["Il sig. Rossi e la Sig.ra Neri videro il dott. Bianchi.", "Rise."], " "),
        ("nl", ["Dhr. De Wit en mevr. Bos zagen drs. Mol.", "Hij lachte."], " "),
        ("pt", ["A Sra. Lima viu a Profa. Reis e D. Maria.", "Ela quis ir.", "Foi."], " "),
        ("de", ["Im 18. Jahrhundert lebte ein Bär.", "Beim 2. Versuch sprang er."], " "),
        ("de", ["Er wurde 12.", "Dann kam sein 13. Winter.", "Es war 1990.", "Anna kam."], " "),
        ("fr", ["En 300 av. J.-C. un loup vivait ici.", "Il chantait."], " "),
        ("es", ["Llegó a las 6 p. m. con su amigo.", "Corrió 3 km aprox. por el bosque."], " "),
        ("it", ["Nel 700 a. C. la città era al N. 1 del mondo.", "Poi cadde."], " "),
        ("pt", ["Viveu em 833 a. C., no monte.", "Morreu em 800 a. C.", "Ela chorou."], " "),
        ("fr", ["Au second tour J. Chirac gagna.", "Il prit le plan B.", "Elle rit."], " "),
        ("pt", ["Parou em frente a St. Michael e a S. Pedro.", "Ela chorou."], " "),
        ("nl", ["Hij las Annie M.G. Schmidt.", "Het was laat."], " "),
        ("it", ["913. Scolo delle acque.", "Poi cadde."], " "),
        ("zh", ["鸟飞了。", "他笑了。"], ""),
    ],
)
def test_other_languages(language, sentences, between):
    assert split(between.join(sentences), language) == sentences


def test_a_paragraph_longer_than_the_splitter_is_given():
    sentences = [f"\"The café's bird {number} sang to Mr. Fox." for number in range(2000)]
    assert split(" ".join(sentences)) == sentences


def test_text_without_stops_is_cut_between_words():
    text = " ".join(["and so on"] * 5000)
    pieces = split(text)
    assert max(map(len, pieces)) <= 600
    assert " ".join(pieces) == text


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.sampled_from([*"aB .!?\"'()«»é。", "Mr.", "... ", " He "]), max_size=30))
def test_nothing_is_lost_or_repeated(parts):
    text = "".join(parts)
    assert "".join(split(text)).replace(" ", "") == text.replace(" ", "")
