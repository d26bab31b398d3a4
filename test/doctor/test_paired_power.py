import pytest
from scipy.stats import binom

from pref_learning.doctor.paired_power import PairedDesign, check_paired_power, paired_designs
from pref_learning.history.paired_study import share_interval
from pref_learning.settings import Settings


@pytest.mark.parametrize("people", [5, 6, 17, 60])
def test_the_exact_power_is_that_of_the_report_s_own_interval(people):
    answers = ([(1, 0)] * wins + [(0, 1)] * (people - wins) for wins in range(people + 1))
    found = [wins for wins, each in enumerate(answers) if share_interval(each)[1] > 0.5]
    assert PairedDesign(people, 0.7).power == pytest.approx(binom.pmf(found, people, 0.7).sum())


def test_sixty_people_are_worth_less_in_six_crowds_and_nothing_in_two():
    alone, six, two = (PairedDesign(n, 0.7, n < 60, 60 // n).power for n in (60, 6, 2))
    assert (round(alone, 2), two) == (0.84, 0)
    assert 0.2 < six < 0.6


def test_the_advice_names_a_study_that_has_enough_power():
    (design,) = paired_designs(Settings(study="random", audience="manual"), 3, 0, 0.7)
    finding = check_paired_power(design)
    crowds = int(finding.remedy.split()[3])
    assert finding.level == "warning"
    assert PairedDesign(crowds, 0.7, True, 20).power >= 0.8 > PairedDesign(6, 0.7, True, 20).power
