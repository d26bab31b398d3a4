import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.telling import cues, tell
from support.ticker import Ticker

from pref_learning.common.language import Language, shipped_languages
from pref_learning.labels.text.numerals import spell_out
from pref_learning.narration.speech import Speech

READINGS = {
    "en": {
        "In 1984, 1204 sheep": "In nineteen eighty-four, one thousand two hundred four sheep",
        "$5.50, £1 or $0.01": "five dollars and fifty cents, one pound or one cent",
        "€3.5 million": "three point five million euros",
        "on 3 May 2021": "on the third of May twenty twenty-one",
        "May 3rd, or 2021-05-04": "May third, or May fourth, twenty twenty-one",
        "at 3:05 pm or 7:00": "at three oh five pm or seven o'clock",
        "the 1990s, 10-20%": "the nineteen nineties, ten to twenty percent",
        "-5°C, 1,200 km": "minus five degrees Celsius, one thousand two hundred kilometres",
        "R2D2 1.2.3 and 007": "R2D2 1.2.3 and zero zero seven",
    },
    "de": {
        "Am 3. Mai 1984": "Am dritten Mai neunzehnhundertvierundachtzig",
        "der 2. Versuch am 01.05.2021": "der zweite Versuch am ersten Mai zweitausendeinundzwanzig",
        "1,50 € um 14:30 Uhr": "ein Euro und fünfzig Cent um vierzehn Uhr dreißig",
        "1.200 Bären, 1 Katze": "eintausendzweihundert Bären, eine Katze",
    },
    "fr": {
        "le 1er mai à 21h30": "le premier mai à vingt-et-une heures trente",
        "1 200 € ou 2 M€": "mille deux cents euros ou deux millions d'euros",
        "Ver du XIXe siècle, 3,14": "Ver du dix-neuvième siècle, trois virgule quatorze",
    },
    "es": {
        "el 03/05/2021": "el tres de mayo de dos mil veintiuno",
        "21 gatos y 200 casas": "veintiún gatos y doscientas casas",
        "5,50 € en el siglo XIX": "cinco euros con cincuenta céntimos en el siglo diecinueve",
    },
    "it": {
        "il 1° maggio alle 14:30": "il primo maggio alle quattordici e trenta",
        "€ 2.000.000": "due milioni di euro",
    },
    "pt": {
        "R$ 5,50 às 2h30": "cinco reais e cinquenta centavos às duas e trinta",
        "a 2ª vez, 2 casas": "a segunda vez, duas casas",
    },
    "nl": {
        "3-5-1984 om 14.30 uur": "drie mei negentienvierentachtig om veertien uur dertig",
        "de 2e kost € 5,-": "de tweede kost vijf euro",
    },
    "fi": {"5 €": "5 €"},
}


@pytest.mark.parametrize(
    ("code", "written"), [(code, written) for code in READINGS for written in READINGS[code]]
)
def test_numerals_are_read_as_a_person_would(code, written):
    assert spell_out(written, Language(code)).text == READINGS[code][written]


def test_cues_keep_their_times_among_numerals(tmp_path):
    words = {"wave": ["wave"], "big": ["million"]}
    script = tell(tmp_path, "In 1984 he waved at $25 million.", words=words)
    spelled = tell(
        tmp_path, "In nineteen eighty-four he waved at twenty-five million dollars.", words=words
    )
    (passage,) = script.passages
    assert passage.text == "In 1984 he waved at $25 million."
    assert [cue.time for cue in cues(script)] == [cue.time for cue in cues(spelled)]
    assert Speech(Ticker(), 150).narrate(passage).cue_times == pytest.approx((2.5, 4.5))


@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(
    st.sampled_from(shipped_languages()),
    st.lists(st.sampled_from([*"019.,:/- $€%eºX٣²", "000", "1984", "9" * 12, "th", " a"])),
)
def test_any_text_is_spelled_with_its_places_in_order(code, parts):
    written = "".join(parts)
    spoken = spell_out(written, Language(code))
    places = spoken.places(range(len(written) + 1))
    assert places == sorted(places)
    assert places[-1] == len(spoken.text)
