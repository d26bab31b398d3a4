import itertools

import numpy as np
import pytest
from scipy.stats import entropy

from pref_learning.coaching.bayes import Bayes, coach_grid
from pref_learning.coaching.em import Bluf

HISTORY = [(0, 1, 0), (1, 3, -1), (0, 2, 1), (2, 0, 0), (1, 0, 1), (0, 2, 0), (2, 3, -1)]


def taught(history, states=3, actions=4):
    agent = Bayes(states, actions, seed=0)
    for step in history:
        agent.observe(*step)
    return agent


def enumerated(history, state):
    """P(history, the state's preferred action), by visiting every whole policy."""
    grid, joint = coach_grid(4), np.zeros(4)
    for policy in itertools.product(range(4), repeat=3):
        factors = [grid.table[abs(a - policy[s]), feedback] for s, a, feedback in history]
        joint[policy[state]] += np.exp(grid.log_prior) @ np.prod(factors, axis=0)
    return joint


@pytest.mark.parametrize("state", range(3))
def test_the_posterior_equals_enumeration_of_every_policy(state):
    joint = enumerated(HISTORY, state)
    assert taught(HISTORY).probabilities(state) == pytest.approx(joint / joint.sum())


@pytest.mark.parametrize("steps", [2, 4, 7])
@pytest.mark.parametrize("state", range(3))
def test_it_plays_the_action_with_most_information_for_its_distance(state, steps):
    history = HISTORY[:steps]
    now = enumerated(history, state)
    worth = []
    for action in range(4):
        after = [enumerated([*history, (state, action, f)], state) for f in (1, -1, 0)]
        left = sum(joint.sum() / now.sum() * entropy(joint) for joint in after)
        worth.append((entropy(now) - left) / (now @ np.abs(np.arange(4) - action)))
    assert worth[taught(history).act(state)] == pytest.approx(max(worth))


@pytest.mark.parametrize(("answer", "silence_approves"), [((5, -1), True), ((0, 1), False)])
def test_what_silence_means_is_learned_from_other_states(answer, silence_approves):
    silent_on = 0 if silence_approves else 5
    habits = [(0, *answer), (0, silent_on, 0)] * 10
    belief = taught([*habits, *[(1, 2, 0)] * 3], 2, 6).probabilities(1)
    assert (belief[2] > 1 / 6) == silence_approves


def test_one_wrong_key_does_not_outweigh_the_right_ones():
    history = [(0, 0, 1), (0, 1, 0), (0, 2, -1)] * 3
    agent, without_slips = Bayes(1, 6), Bluf(1, 6)
    for step in [*history, (0, 5, 1)]:
        agent.observe(*step)
        without_slips.observe(*step)
    assert agent.policy() == [0] != without_slips.policy()


def test_it_settles_on_the_favourite_once_it_is_sure():
    agent = taught([(0, 3, 1), (0, 2, -1), (0, 4, -1)] * 200, 1, 6)
    assert agent.act(0) == 3
