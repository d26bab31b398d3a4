from dataclasses import replace
from statistics import fmean, stdev

import pytest

from pref_learning.audience.simulated.exhibition import Exhibition, simulate
from pref_learning.doctor import forecast as forecasting
from pref_learning.doctor.forecast import forecast, improvements, split
from pref_learning.doctor.learning import check_outlook, look_ahead
from pref_learning.history.decisions import Decisions
from pref_learning.labels.source import read_script
from pref_learning.learning import Pair
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings
from pref_learning.show.repertoire import Repertoire

SLOTS = tuple(tuple(Pair(f"l{i}", f"m{i}{j}") for j in range(3)) for i in range(8))
SMALL = Exhibition(split(SLOTS, 4), 4, "mak-plus", "rehearse", {})


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(forecasting, "_WORK", 60)
    monkeypatch.setattr(forecasting, "_WORK_IN_A_TRIAL", 30)


def test_a_split_keeps_every_slot_in_order():
    passages = split(SLOTS, 3)
    assert [len(each) for each in passages] == [2, 3, 3]
    assert sum(passages, ()) == SLOTS


def test_no_ratings_close_none_of_the_gap_and_many_close_most():
    assert abs(fmean(simulate(replace(SMALL, shows=0), seed) for seed in range(100))) < 0.1
    assert fmean(simulate(replace(SMALL, shows=30), seed) for seed in range(3)) > 0.8


def test_a_forecast_holds_on_other_seeds():
    found = forecast(SMALL, seed=0)
    others = [simulate(SMALL, seed) for seed in range(1000, 1120)]
    error = stdev(others) / found.trials**0.5
    assert found.error == pytest.approx(error, rel=0.5)
    assert found.share == pytest.approx(fmean(others), abs=4 * error)


@pytest.mark.usefixtures("little_work")
def test_a_seed_fixes_the_forecast():
    assert forecast(SMALL, seed=1) == forecast(SMALL, seed=1) != forecast(SMALL, seed=2)


@pytest.mark.usefixtures("little_work")
def test_advice_is_what_its_own_simulation_gives():
    poor = replace(SMALL, passages=(SLOTS,), shows=1)
    planned = forecast(poor, seed=0)
    best = list(improvements(poor, planned, marks=4, seed=0))[-1]
    assert best.marks == 4
    assert best == forecast(replace(SMALL, shows=best.shows), seed=0)
    assert not list(improvements(poor, replace(planned, share=0.9), marks=4, seed=0))


@pytest.mark.usefixtures("little_work")
def test_a_long_study_is_shared_out_and_simulated_only_in_part():
    settings, library = Settings(conditions=("random", "mak-plus")), load_library([])
    script = read_script(settings, library, live=True)
    outlook = look_ahead(settings, script, Repertoire(library, script, Decisions()), shows=10_000)
    planned = outlook.planned
    assert (planned.shows, planned.marks, planned.learner) == (5000, 5, "mak-plus")
    (finding,) = check_outlook(outlook)
    for phrase in ("for each condition", f"within the first {planned.shows_simulated} shows"):
        assert phrase in finding.message
