import json
import pickle

import numpy as np
import pytest

from pref_learning.coaching import AGENTS, create_agent
from pref_learning.coaching.simulated import model_coach
from pref_learning.errors import InputError
from pref_learning.settings import DECLARATIONS

every_agent = pytest.mark.parametrize("name", AGENTS)


def coached(agent, steps, preferred=(0, 3, 5)):
    rng = np.random.default_rng(0)
    coach = model_coach(np.array(preferred), agent.actions, 0.9, 0.9, 1.0)
    history = []
    for state in rng.integers(agent.states, size=steps):
        action = agent.act(state)
        history.append((state, action, coach.feedback(state, action, rng.random())))
        agent.observe(*history[-1])
    return history


def test_the_settings_offer_every_agent():
    assert DECLARATIONS["agent"].choices == AGENTS


@every_agent
def test_it_learns_an_attentive_coaches_policy_as_plain_integers(name):
    agent = create_agent(name, states=3, actions=6, seed=0)
    coached(agent, 240)
    assert json.dumps([agent.policy(), type(agent.act(0)) is int]) == "[[0, 3, 5], true]"


@every_agent
def test_replaying_the_history_restores_it(name):
    first, second = (create_agent(name, states=3, actions=6, seed=4) for _ in range(2))
    for step in coached(first, 20):
        second.observe(*step)
    assert first.policy() == second.policy()
    assert coached(first, 20) == coached(second, 20)


@every_agent
def test_a_long_history_neither_underflows_nor_takes_room(name):
    agent = create_agent(name, states=3, actions=6, seed=0)
    coached(agent, 10)
    size = len(pickle.dumps(agent))
    with np.errstate(all="raise"):
        coached(agent, 2500)
    assert agent.policy() == [0, 3, 5]
    assert len(pickle.dumps(agent)) <= size + 100


@every_agent
@pytest.mark.parametrize("actions", [1, 2, 30])
@pytest.mark.parametrize("feedback", [1, -1, 0])
def test_a_coach_with_only_one_answer_breaks_nothing(name, actions, feedback):
    agent = create_agent(name, states=2, actions=actions, seed=0)
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        for _ in range(15):
            agent.observe(0, agent.act(0), feedback)
    assert set(agent.policy()) <= set(range(actions))


def test_the_papers_agents_start_from_a_random_policy():
    assert set(create_agent("abluf", states=60, actions=6, seed=0).policy()) == set(range(6))


def test_ucb_tries_everything_then_adds_the_textbook_bonus():
    agent = create_agent("ucb", states=1, actions=2, seed=0)
    agent.observe(0, 0, 1)
    assert agent.act(0) == 1
    agent.observe(0, 1, 0)
    tries = 1
    while agent.act(0) == 0:
        agent.observe(0, 0, 1)
        tries += 1
    # The first n at which sqrt(2 ln(n + 1)) passes 1 + sqrt(2 ln(n + 1) / n).
    assert tries == 5
    assert agent.policy() == [0]


def test_isabl_draws_no_conclusion_about_neighbours():
    def after_bad(name):
        for seed in range(40):
            agent = create_agent(name, states=1, actions=5, seed=seed)
            agent.observe(0, 0, -1)
            yield agent.act(0)

    assert set(after_bad("isabl")) == {1, 2, 3, 4}
    assert set(after_bad("bluf")) == {4}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "tamer"}, "'tamer'; use one of bayes, abluf"),
        ({"states": 0}, "states is 0"),
        ({"actions": 10**9}, "actions is 1000000000"),
        ({"actions": 2.5}, "actions is 2.5"),
        ({"seed": -1}, "seed is -1"),
        ({"name": "bluf", "sigma": 0}, "sigma is 0"),
        ({"name": "abluf", "sigma": float("nan")}, "sigma is nan"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        create_agent(**options)


@pytest.mark.parametrize("step", [(-1, 0, 1), (2, 0, 1), (0, 6, 1), (0, 0, 2), (0, 0, None)])
def test_a_bad_observation_is_refused_and_changes_nothing(step):
    agent = create_agent("abluf", states=2, actions=6, seed=0)
    before = pickle.dumps(agent)
    with pytest.raises(InputError):
        agent.observe(*step)
    assert pickle.dumps(agent) == before
