from random import Random

import pytest
from support.telling import shipped_library

from pref_learning.history.decisions import Decisions
from pref_learning.labels.script import Cue
from pref_learning.planning.requests import Candidates
from pref_learning.rehearsal.choices import Choices

LIBRARY = shipped_library()
FIRST, SECOND, THIRD = (motion.name for motion in LIBRARY.motions_for("wave")[:3])


def chosen(choices, *cues):
    offered = [Candidates(cue.label, choices.motions_for(cue), beats=cue.beats) for cue in cues]
    return [cue.motions[0] for cue in choices.choose(offered, Random(0))]


@pytest.mark.parametrize(
    ("decisions", "authors_pin", "expected"),
    [
        ({}, "", THIRD),
        ({"banned": {THIRD}}, "", SECOND),
        ({"pinned": {"wave": FIRST}}, "", FIRST),
        ({"pinned": {"wave": FIRST}}, SECOND, SECOND),
        ({"pinned": {"wave": FIRST}, "banned": {FIRST, SECOND}}, SECOND, THIRD),
    ],
)
def test_bans_outrank_pins_which_outrank_favourites(decisions, authors_pin, expected):
    choices = Choices(LIBRARY, Decisions(**decisions), {"wave": [THIRD, SECOND, FIRST]})
    assert chosen(choices, Cue("wave", "", 0.0, motion=authors_pin)) == [expected]


def test_a_dance_takes_turns_between_its_two_best_moves():
    moves = [motion.name for motion in LIBRARY.motions_for("calm") if motion.beats]
    cue = Cue("calm", "", 0.0, beats=(0.0, 1.0))
    assert chosen(Choices(LIBRARY, rankings={"calm": moves}), *[cue] * 4) == moves[:2] * 2
