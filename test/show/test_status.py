import numpy as np
import pytest
from support.logs import performance

from pref_learning.common.rating import Rating
from pref_learning.show.status import MOST_POINTS, TallyKeeper
from pref_learning.web.console.view import curve_points, curve_trend


@pytest.mark.parametrize("count", [1, MOST_POINTS, MOST_POINTS + 1, 4 * MOST_POINTS + 3])
def test_the_curve_holds_the_exact_means_of_the_ratings_that_count(count):
    ratings = np.random.default_rng(count).normal(50, 20, count)
    unrated = [performance("cut short", None), performance("unheard", Rating(None))]
    rated = [performance(str(number), rating) for number, rating in enumerate(ratings)]
    tally_keeper = TallyKeeper([performance("old", 9000.0), *unrated, *rated], discarded={"old"})
    tally_keeper.add(performance("last", 7000.0))
    tally_keeper.discard("last")
    tally_keeper.discard("last")
    ends, means = zip(*curve_points(tally_keeper.tally), strict=True)
    assert len(ends) <= MOST_POINTS
    assert ends[-1] == count
    assert means == pytest.approx([part.mean() for part in np.split(ratings, ends[:-1])])


def test_the_trend_smooths_without_lagging():
    tally_keeper = TallyKeeper(performance(str(n), n + 21 * (-1) ** n) for n in range(1, 101))
    assert all(
        abs(level - number) <= 1 for number, level in curve_trend(tally_keeper.tally)[10:-10]
    )
