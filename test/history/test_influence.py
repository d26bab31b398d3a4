from dataclasses import replace

import numpy as np
import pytest
from support.logs import audience, event, exhibition, performance, run_off

from pref_learning.history.influence import gesture_influence
from pref_learning.history.log import Log

MOTIONS = [f"wave_{number}" for number in range(5)]


def shows(seed, shared, *, crowds=10, tellings=1):
    """Each crowd has strong tastes of its own, a loudness, and a liking for whatever is second."""
    rng = np.random.default_rng(seed)
    public, performances, rounds = shared * np.linspace(-1, 1, 5), [], []
    for crowd in range(crowds):
        worth = rng.lognormal(4, 0.4) * np.exp(public + rng.normal(0, 0.3, 5))
        for telling in range(tellings):
            place = {"audience": str(crowd), "telling": telling}
            for passage in range(3):
                shown = rng.choice(5, 2, replace=False)
                names, heard = [MOTIONS[n] for n in shown], worth[shown] * rng.lognormal(0, 0.2, 2)
                rating = (1 + passage) * heard.mean()
                performances.append(
                    performance("", rating, motions=names, passage=str(passage), **place)
                )
                shown = rng.choice(5, 2, replace=False)
                names, heard = [MOTIONS[n] for n in shown], worth[shown] * rng.lognormal(0, 0.2, 2)
                rounds.append(run_off("round", list(heard * (1, 1.5)), motions=names, **place))
    audiences = tuple(audience(str(crowd), tag="staff") for crowd in range(crowds))
    return Log(audiences, tuple(performances), run_offs=tuple(rounds))


def test_crowds_own_tastes_and_the_order_are_seldom_taken_for_an_effect():
    p_values = np.array([gesture_influence(shows(seed, 0.0)).p_value for seed in range(100)])
    assert np.mean(p_values <= 0.05) <= 0.1
    assert 0.4 < p_values.mean() < 0.65


def test_a_shared_taste_is_found_from_run_offs_or_from_ratings():
    assert gesture_influence(replace(shows(0, 0.8), performances=())).is_evidence
    found = gesture_influence(exhibition(12, 12, study=False))
    assert (found.is_evidence, found.across_crowds) == (True, True)


def test_one_crowd_speaks_only_for_itself():
    found = gesture_influence(shows(0, 0.8, crowds=1, tellings=12))
    assert (found.is_evidence, found.across_crowds, found.samples) == (True, False, 12)


@pytest.mark.parametrize("log", [Log(), shows(0, 0.8, crowds=5)])
def test_a_few_shows_give_no_verdict(log):
    assert gesture_influence(log).p_value is None


def test_what_does_not_count_is_not_tested():
    log = replace(shows(0, 0.8), performances=())
    assert gesture_influence(log, ["staff"]).samples == 0
    assert gesture_influence(replace(log, events=(event("discard", "round"),))).samples == 0
