import numpy as np
import pytest
from support.telling import tell

from pref_learning.audio.synthesiser import SynthesisedSentence
from pref_learning.labels.text.prosody import LONGEST_CLAUSE, clauses
from pref_learning.labels.text.word_times import estimated_words
from pref_learning.labels.text.words import WORD
from pref_learning.narration.prepared import prepare
from pref_learning.narration.speech import Speech


@pytest.fixture
def spoken(tmp_path):
    def spoken(text, number=0, rate_every="story", **options):
        passage = tell(tmp_path, text, rate_every=rate_every, **options).passages[number]
        return clauses(passage, estimated_words(passage))

    return spoken


def test_clauses_end_at_punctuation_and_keep_their_marks(spoken):
    found = spoken("It was late, so Dr. Hill left. Where to? Home!")
    assert [clause.mark for clause in found] == [",", ".", "?", "!"]


@pytest.mark.parametrize(
    ("text", "speakers"),
    [
        ('"Go away," said a voice. "I sleep." "Sorry!" She left.', [1, 0, 1, 2, 0]),
        ("'Don't go,' said the boys' aunt. It's late.", [1, 0, 0]),
        ("„Wach auf!“, rief er. Sie schlief.", [1, 0, 0]),
        ("»Wach auf!« Sie schlief. »Nein.«", [1, 0, 2]),
        ("Il dit : « Bonjour ! » Elle rit.", [0, 1, 0]),
        ("«Ciao», disse. Lei rise.", [1, 0, 0]),
        ("—¿Quién es? —dijo ella.\n\nNadie habló.", [1, 0, 0]),
        ("'Tis late. We left.", [0, 0]),
    ],
)
def test_quoted_speech_is_found_however_it_is_marked(spoken, text, speakers):
    assert [clause.speaker for clause in spoken(text)] == speakers


def test_a_passage_may_begin_inside_a_quotation(spoken):
    found = spoken('"It is late. We must go," he said.', 1, "sentence")
    assert [clause.speaker for clause in found] == [1, 0]


def test_speech_without_punctuation_is_still_cut_into_clauses(spoken):
    found = spoken("and then we went on " * 30)
    assert len(found) > 10
    assert all(c.stresses and c.end - c.start < 1.3 * LONGEST_CLAUSE for c in found)


def test_content_words_are_stressed(tmp_path):
    (passage,) = tell(tmp_path, "It is an elephant in a teapot.").passages
    words = estimated_words(passage)
    stresses = [time for clause in clauses(passage, words) for time in clause.stresses]
    stressed = [w.offset for w in words if any(w.start <= time < w.end for time in stresses)]
    assert stressed == [passage.text.index(word) for word in ("elephant", "teapot")]


class Drawler:
    """Says each word in 0.2 s, but drawls "now" for 0.6 s, loudly, after a second's silence."""

    rate = 1000

    def say(self, sentence, pace=1.0):
        pieces, offsets, times = [], [], []
        for word in WORD.finditer(sentence):
            pieces += [np.zeros(1000 * (word[0] == "now"))]
            offsets.append(word.start())
            times.append(sum(map(len, pieces)) / self.rate)
            pieces += [np.ones(600) if word[0] == "now" else np.full(200, 0.3)]
        return SynthesisedSentence(np.concatenate(pieces).astype(np.float32), offsets, times)


def test_clauses_and_stresses_follow_the_real_sound(tmp_path):
    (passage,) = tell(tmp_path, "We go now please").passages
    first, second = prepare(Speech(Drawler(), 150), passage).timing.clauses
    assert (first.end, second.start, second.end) == pytest.approx((0.4, 1.4, 2.2), abs=0.01)
    assert second.stresses == pytest.approx((1.48,), abs=0.01)
