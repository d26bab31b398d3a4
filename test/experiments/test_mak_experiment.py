from pref_learning.experiments.mak import MakTrial, run_case
from pref_learning.experiments.trials import run_trials, trial_seeds


def test_learners_meet_the_same_values_and_wear_them_out_in_their_own_way():
    def best_curves(audience):
        learners = ("mak", "least-squares")
        return [run_case(MakTrial(audience, 2, learner, 0, 7)).best_curve for learner in learners]

    first, second = best_curves("constant")
    assert first == second == (first[0],) * 100
    worn, otherwise_worn = best_curves("degradation")
    assert first[0] > worn[-1] != otherwise_worn[-1]


def test_trials_keep_their_order_and_report_progress_on_standard_error(capsys):
    seeds = trial_seeds(3, 6)
    assert seeds[:2] == trial_seeds(3, 2) != trial_seeds(4, 2)
    assert run_trials(str, seeds, "Counting", jobs=2) == [str(seed) for seed in seeds]
    output = capsys.readouterr()
    assert "Counting" in output.err
    assert not output.out
