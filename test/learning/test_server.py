import pytest

from pref_learning.errors import UserError
from pref_learning.learning import Observation, Pair
from pref_learning.learning.create import SHIPPED
from pref_learning.learning.requests import LearnerSetup, SelectionRequest
from pref_learning.learning.server import LearnerServer

WAVES = (Pair("wave", "left"), Pair("wave", "right"))


def seen(pair, rating):
    return Observation((pair,), rating, variance=1.0, passage="p", audience="a")


@pytest.mark.parametrize("learner", sorted(set(SHIPPED) - {"random"}))
def test_any_learner_catches_up_with_the_log(learner):
    server, log = LearnerServer(), (seen(WAVES[0], 10.0), seen(WAVES[1], 60.0)) * 4
    server.restore("one", LearnerSetup(learner, 0.0, 0, WAVES, {}, log))
    request = SelectionRequest((WAVES,), "b", None, "perform", favourites_only=True, varied=False)
    assert server.choose("one", request) == (WAVES[1],)


def test_a_repeated_rating_is_refused_and_counts_once():
    server = LearnerServer()
    server.restore("one", LearnerSetup("mak-plus", 1.0, 0, WAVES, {}, ()))
    server.observe("one", "two", seen(WAVES[0], 5.0))
    with pytest.raises(UserError, match="out of step"):
        server.observe("one", "two", seen(WAVES[0], 5.0))
    assert [each.viewings for each in server.summarise("two", [WAVES]).preferences] == [1, 0]
