from itertools import product

import pytest

from pref_learning.show.progress import position_event, state_from
from pref_learning.show.state import PAUSED, STOPPED, Arrival, Pause, Phase, ShowState

FAULT = Pause.for_fault("RElbowRoll does not follow")
FORMAT_1 = {
    "run": "r",
    "audience": "a",
    "telling": 2,
    "passage": 3,
    "paused": "",
    "ended": False,
    "waiting": False,
    "abandoned": False,
    "arriving": None,
}


@pytest.mark.parametrize(("phase", "pause"), list(product(Phase, (None, PAUSED, STOPPED, FAULT))))
def test_a_state_comes_back_from_its_event(phase, pause):
    state = ShowState(phase, pause, 4, 1, 2, "a", Arrival(7, "choir"))
    assert state_from(position_event(state, "r", "Tale").details) == state


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (Phase.TELLING, None, 2, 3)),
        ({"paused": "paused by the operator"}, (Phase.TELLING, PAUSED, 2, 3)),
        ({"paused": "stopped by the operator"}, (Phase.TELLING, STOPPED, 2, 3)),
        ({"paused": FAULT.message}, (Phase.TELLING, FAULT, 2, 3)),
        ({"abandoned": True, "paused": FAULT.message}, (Phase.RESTING, FAULT, 3, 0)),
        ({"abandoned": True, "paused": STOPPED.message}, (Phase.RESTING, STOPPED, 3, 0)),
        ({"waiting": True, "passage": 0}, (Phase.RESTING, None, 2, 0)),
        ({"ended": True, "abandoned": True}, (Phase.ENDED, None, 2, 3)),
    ],
)
def test_a_position_of_store_format_1_resumes(changes, expected):
    state = state_from(FORMAT_1 | changes)
    assert (state.phase, state.pause, state.telling, state.passage) == expected
