import pickle
import time

from pref_learning.console.messages import Meter, Performed, Pose, Rated, ShowClock
from pref_learning.console.state import SILENCE, ShowState
from pref_learning.console.wording import alarm, last_rated, last_rating, played_since
from pref_learning.show.status import Status
from pref_learning.show.tally import Tally


def test_each_source_falls_silent_by_itself_but_not_after_the_end():
    now = 0.0
    state = ShowState(lambda: now)
    state.take(Meter(-30.0, 0.5))
    assert (alarm(state), state.meter) == ("", Meter(-30.0, 0.5))
    now += SILENCE + 1
    state.take(Pose({}))
    assert (state.show_is_silent, state.robot_is_silent, state.meter) == (True, False, None)
    now += SILENCE + 1
    state.take(ShowClock(0.0))
    assert (state.show_is_silent, state.robot_is_silent) == (False, True)
    state.take(Status("failed", "the disk is full"))
    now += SILENCE + 1
    assert alarm(state) == "The disk is full"


def test_a_long_day_takes_no_more_room_than_an_hour():
    state, sizes = ShowState(time.monotonic), []
    for count in (200, 50_000):
        for number in range(count):
            state.take(Performed(str(number), "audience", "completed", ()))
            state.take(Rated(str(number), float(number)))
        sizes.append(len(pickle.dumps(state)))
    assert sizes[1] < 1.1 * sizes[0]


def test_the_last_rating_keeps_its_own_gestures():
    state = ShowState(time.monotonic)
    state.take(Performed("a", "crowd", "completed", (("wave", "wave_left"),)))
    state.take(Tally(1, 1, (0.0,), "a", 0.0, ("wave_left",)))
    assert (last_rating(state.tally), played_since(state)) == (("0.0", "last rating"), "")
    for news, words in (
        (Performed("b", "crowd", "stopped", (("bow", "bow_deep"),)), "Cut short"),
        (Performed("c", "crowd", "completed", (("bow", "bow_deep"),)), "Not rated"),
        (Status("listening", performance_id="c"), "Being rated"),
        (Rated("c", None, "too noisy"), "Not rated (too noisy)"),
    ):
        state.take(news)
        assert played_since(state) == f"{words}: bow_deep"
        assert last_rated(state.tally) == "Last rated: wave_left"
