import random

import pytest

from pref_learning.console.sentence import Piece, pieces
from pref_learning.narration.narration import Caption, SpokenCue

CAPTION = Caption(
    0.0, 4.0, "She waved and bowed.", (SpokenCue("wave", 4, 5, 1.0), SpokenCue("bow", 14, 5, 3.0))
)


@pytest.mark.parametrize(
    ("age", "phases"),
    [(0.0, ["coming", "coming"]), (1.0, ["now", "coming"]), (3.5, ["past", "now"])],
)
def test_the_light_moves_from_cue_to_cue(age, phases):
    cues = [piece for piece in pieces(CAPTION, age) if piece.label]
    assert cues == [Piece("waved", "wave", phases[0]), Piece("bowed", "bow", phases[1])]


def test_the_sentence_stays_whole_however_its_cues_lie():
    rng = random.Random(1)
    for _ in range(200):
        cues = tuple(SpokenCue("any", rng.randrange(25), rng.randrange(8), 0.0) for _ in range(4))
        cut = pieces(Caption(0.0, 1.0, CAPTION.text, cues), 0.0)
        assert "".join(piece.text for piece in cut) == CAPTION.text
        assert sum(bool(piece.label) for piece in cut) == len(cues)
