import pickle
import time

import numpy as np
import pytest

from pref_learning.console.curve import MOST_POINTS, LearningCurve
from pref_learning.console.messages import Heartbeat, Meter, Performed, Pose, Rated
from pref_learning.console.state import SILENCE, ShowState
from pref_learning.console.wording import alarm
from pref_learning.show.bulletin import Status


def test_each_source_falls_silent_by_itself_but_not_after_the_end():
    now = 0.0
    state = ShowState(lambda: now)
    state.take(Meter(-30.0, 0.5))
    assert (alarm(state), state.meter) == ("", Meter(-30.0, 0.5))
    now += SILENCE + 1
    state.take(Pose({}))
    assert (state.show_is_silent, state.robot_is_silent, state.meter) == (True, False, None)
    now += SILENCE + 1
    state.take(Heartbeat())
    assert (state.show_is_silent, state.robot_is_silent) == (False, True)
    state.take(Status("failed", "the disk is full"))
    now += SILENCE + 1
    assert alarm(state) == "The disk is full"


def test_a_long_day_takes_no_more_room_than_an_hour():
    state, sizes = ShowState(time.monotonic), []
    for count in (MOST_POINTS, 50_000):
        for number in range(count):
            state.take(Performed(str(number), "audience", "completed", ()))
            state.take(Rated(str(number), float(number)))
        sizes.append(len(pickle.dumps(state)))
    assert sizes[1] < 1.1 * sizes[0]


@pytest.mark.parametrize("count", [1, MOST_POINTS, MOST_POINTS + 1, 4 * MOST_POINTS + 3])
def test_the_curve_holds_the_exact_means_of_all_ratings(count):
    ratings, curve = np.random.default_rng(count).normal(50, 20, count), LearningCurve()
    for rating in (None, np.nan, *ratings):
        curve.add(rating)
    curve.add(7000.0)
    curve.discard_last()
    curve.discard_last()
    ends, means = zip(*curve.points(), strict=True)
    assert len(ends) <= MOST_POINTS
    assert ends[-1] == count
    assert means == pytest.approx([part.mean() for part in np.split(ratings, ends[:-1])])


def test_the_trend_smooths_without_lagging():
    curve = LearningCurve()
    for number in range(1, 101):
        curve.add(number + 21 * (-1) ** number)
    assert all(abs(level - number) <= 1 for number, level in curve.trend()[10:-10])
