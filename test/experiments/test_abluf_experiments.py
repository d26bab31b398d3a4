import csv
import json

import numpy as np
import pytest
from scipy import stats

from pref_learning.cli.main import main
from pref_learning.coaching import create_agent
from pref_learning.coaching.simulated import model_coach
from pref_learning.experiments.abluf import (
    AblufResult,
    Task,
    catch_probabilities,
    compare,
    run_task,
    train,
    values,
)


def outcomes(sample):
    return [AblufResult(value, value, np.zeros(1), None) for value in sample]


def test_the_dogs_chances_match_rats_drawn_one_by_one():
    points = np.arange(6)
    weights = np.exp(-((points - 1) ** 2) / 2)
    rats = np.random.default_rng(0).choice(6, 50_000, p=weights / weights.sum())
    caught = np.exp(-((rats[:, None] - points) ** 2) / 2).mean(axis=0)
    assert catch_probabilities(6)[1] == pytest.approx(caught, abs=0.01)


def test_the_measures_of_a_run_that_tries_each_action_once():
    coach = model_coach(np.array([0, 1]), 3, 0.9, 0.9, 1.0)
    agent = create_agent("ucb", states=2, actions=3, seed=0)
    outcome = train(agent, coach, np.full((2, 3), 0.5))
    first, second = agent.policy()
    assert outcome.distance == (0 + 1 + 4) + (1 + 0 + 1)
    assert outcome.gap == pytest.approx(np.hypot(first, second - 1))
    assert outcome.rats == pytest.approx(catch_probabilities(3)[:2].mean())


def test_the_agents_rank_by_accumulated_distance():
    agents = ("bayes", "abluf", "isabl", "ucb")
    results = run_task(Task(4, 6), 80, seed=0, agents=agents, jobs=1)
    assert (np.diff([values(results[agent], "distance").mean() for agent in agents]) > 0).all()


def test_the_tests_are_paired_and_know_which_way_is_better():
    rng = np.random.default_rng(0)
    low = rng.normal(0, 10, 30)
    high = low + rng.normal(1, 1, 30)
    row = compare(outcomes(low), outcomes(high), "gap")
    assert row["t_test_p"] == pytest.approx(stats.ttest_rel(low, high).pvalue)
    assert row["verdict"] == "better"
    assert compare(outcomes(low), outcomes(high), "rats")["verdict"] == "worse"
    assert compare(outcomes(low), outcomes(low[::-1]), "gap")["verdict"] == "unclear"
    assert compare(outcomes(low), outcomes(low), "gap")["verdict"] == "unclear"


def test_the_command_writes_tables_and_figures(tmp_path, capsys):
    assert main(["reproduce", "abluf", "--trials", "2", "--output", str(tmp_path), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    with (tmp_path / "trials.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["agent"] == "ucb"]
    assert {row["task"] for row in rows} == {"4x3", "4x6", "4x9", "2x3", "6x3", "4x6 random"}
    means = [row["distance"] for row in result["summary"] if row["agent"] == "ucb"]
    assert np.mean([float(row["distance"]) for row in rows]) == pytest.approx(np.mean(means))
    assert sorted(result["files"]) == sorted(map(str, tmp_path.iterdir()))
    assert [path.read_bytes()[1:4] for path in tmp_path.glob("*.png")] == [b"PNG"] * 4
    assert [path.read_bytes()[1:4] for path in tmp_path.glob("*.pdf")] == [b"PDF"] * 4


def test_one_trial_prints_tables_without_errors_or_verdicts(tmp_path, capsys):
    assert main(["reproduce", "abluf", "--trials", "1", "--output", str(tmp_path)]) == 0
    printed = capsys.readouterr().out
    assert "studies with people" in " ".join(printed.split())
    assert "unclear" in printed
    assert not {"nan", "better", "worse"} & set(printed.split())
