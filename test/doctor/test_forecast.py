from dataclasses import replace
from statistics import fmean, stdev

import numpy as np
import pytest

from pref_learning.audience.simulated.crowd import SimulatedCrowd, crowd_variation
from pref_learning.audience.simulated.exhibition import Exhibition, simulate
from pref_learning.doctor import forecast as forecasting
from pref_learning.doctor.forecast import forecast, improvements, split
from pref_learning.doctor.learning import check_outlook, look_ahead
from pref_learning.doctor.power import welch_power
from pref_learning.history.decisions import Decisions
from pref_learning.history.report.effect import StudyArm, study_effects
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
    monkeypatch.setattr(forecasting, "_WORK_IN_A_TRIAL", 70)


def test_a_split_keeps_every_slot_in_order():
    passages = split(SLOTS, 3)
    assert [len(each) for each in passages] == [2, 3, 3]
    assert sum(passages, ()) == SLOTS


def mean_share(exhibition, seeds):
    return fmean(simulate(exhibition, seed).share for seed in range(seeds))


@pytest.mark.slow
def test_no_ratings_close_none_of_the_gap_and_many_votes_close_most():
    assert abs(mean_share(replace(SMALL, shows=0), 100)) < 0.1
    assert mean_share(replace(SMALL, shows=20, run_offs=6, votes=True), 4) > 0.75


@pytest.mark.slow
def test_a_forecast_holds_on_other_seeds():
    found = forecast(SMALL, seed=0)
    others = [simulate(SMALL, seed).share for seed in range(1000, 1050)]
    error = stdev(others) / found.trials**0.5
    assert found.error == pytest.approx(error, rel=0.5)
    assert found.share == pytest.approx(fmean(others), abs=4 * error)
    assert found.gap == pytest.approx(0.111, abs=0.015)  # 7.5 x 0.83 for the best of three, over 56


@pytest.mark.usefixtures("little_work")
def test_a_seed_fixes_the_forecast():
    assert forecast(SMALL, seed=1) == forecast(SMALL, seed=1) != forecast(SMALL, seed=2)


@pytest.mark.usefixtures("little_work")
def test_advice_is_what_its_own_simulation_gives():
    poor = replace(SMALL, passages=(SLOTS,), shows=1)
    planned = forecast(poor, seed=0)
    better = list(improvements(poor, planned, marks=4, seed=0))
    assert better[-1].run_offs == 6
    for each in better:
        changes = {"shows": each.shows, "run_offs": each.run_offs, "votes": each.votes}
        changed = replace(poor, passages=split(SLOTS, each.marks), **changes)
        changed = replace(changed, shows=each.shows_simulated)
        assert each.share == pytest.approx(max(mean_share(changed, each.trials), 0))
    assert not list(improvements(poor, replace(planned, share=0.9), marks=4, seed=0))


@pytest.mark.usefixtures("little_work")
def test_a_story_with_one_mark_is_advised_to_have_run_offs_and_more_marks():
    settings, library = Settings(), load_library([])
    script = read_script(settings, library, live=True)
    repertoire = Repertoire(library, script, Decisions())
    (finding,) = check_outlook(look_ahead(settings, script, repertoire, shows=2, marks=1))
    assert "--run-offs 6" in finding.remedy
    assert "10 {applause} marks" in finding.remedy


@pytest.mark.usefixtures("little_work")
def test_a_long_study_is_shared_out_and_simulated_only_in_part():
    settings, library = Settings(conditions=("random", "mak-plus")), load_library([])
    script = read_script(settings, library, live=True)
    outlook = look_ahead(settings, script, Repertoire(library, script, Decisions()), shows=10_000)
    planned = outlook.planned
    assert (planned.shows, planned.marks, planned.learner) == (5000, 5, "mak-plus")
    finding, power = check_outlook(outlook)
    assert "5,000 crowds in each condition" in power.message
    for phrase in ("for each condition", f"within the first {planned.shows_simulated} shows"):
        assert phrase in finding.message


@pytest.mark.usefixtures("little_work")
def test_a_study_of_baselines_has_a_bound_on_its_power_and_no_forecast():
    settings, library = Settings(conditions=("no-gestures", "favourites")), load_library([])
    script = read_script(settings, library, live=True)
    outlook = look_ahead(settings, script, Repertoire(library, script, Decisions()), shows=24)
    (finding,) = check_outlook(outlook)
    assert (finding.level, "power is at most" in finding.message) == ("warning", True)
    assert 0.05 < outlook.study.power < 0.2
    enough = welch_power(
        outlook.study.effect, crowd_variation(5), outlook.study.fewest_shows // 2, 0.05
    )
    assert enough == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize("effect", [0.0, 0.3])
def test_the_power_is_how_often_the_report_finds_the_effect(effect):
    rng = np.random.default_rng(0)
    means = [
        fmean(SimulatedCrowd(0, n, 7.5).rate((), "", rng) for _ in range(5)) for n in range(1000)
    ]
    found = []
    for better, control in rng.choice(means, (500, 2, 12)).tolist():
        arms = (
            StudyArm("a", (), control),
            StudyArm("b", (), [(1 + effect) * mean for mean in better]),
        )
        (result,) = study_effects(arms)
        found.append(result.is_evidence and result.difference > 0)
    assert welch_power(effect, crowd_variation(5), 12, 0.05) == pytest.approx(
        fmean(found), abs=0.07
    )
