import json
import subprocess
import sys
from itertools import product

import pytest
from scipy import stats

from pathloom.engine.experiments.noncentral import f_test_power
from pathloom.engine.experiments.planning import Design, detectable_effect, f_from_d, power_of, sample_size
from pathloom.engine.inference import power as inference
from pathloom.errors import InputError, NotEstimable


def test_sizes_and_powers_are_those_of_pwr(public_data):
    expected = json.loads((public_data / "surveys/power/expected.json").read_text())
    design = Design(arms=expected["groups"], effect=expected["f"], alpha=expected["alpha"])
    for row in expected["sample_size"]:
        size = sample_size(design, row["power"])
        assert (size.students, size.per_arm) == (row["n_total"], row["n_per_group"])
        assert size.power == pytest.approx(row["achieved_power"], abs=1e-8)
    for row in expected["power_at_total"]:
        assert power_of(design, row["n_total"]) == pytest.approx(row["power"], abs=1e-8)


def test_the_series_agrees_with_scipy():
    for shift, between, within, alpha in product((0.01, 9, 300), (1, 2, 19), (1, 2, 56.4, 1e5), (0.5, 0.05, 1e-4)):
        exact = stats.ncf.sf(stats.f.isf(alpha, between, within), between, within, shift)
        assert f_test_power(shift, between, within, alpha) == pytest.approx(exact, abs=1e-8)


@pytest.mark.parametrize("arms", [2, 5])
def test_planning_agrees_with_the_general_power_analysis(arms):
    general = inference.Design(inference.Method.ANOVA, arms)
    assert sample_size(Design(arms=arms, effect=0.1)).students == inference.sample_size(general, 0.1).total
    assert detectable_effect(Design(arms=arms), 90) == pytest.approx(inference.detectable_effect(general, 90))


def test_attrition_and_sections_cost_what_the_textbook_says():
    assert sample_size(Design(arms=2, effect=f_from_d(0.5, 2))).per_arm == 64
    assert sample_size(Design(arms=2, attrition=0.2)).per_arm == 80
    shift = 300 * 0.25**2 / (1 + 24 * 0.1)  # the design effect
    exact = stats.ncf.sf(stats.f.isf(0.05, 1, 10), 1, 10, shift)
    assert power_of(Design(arms=2, section_sizes=(25,), icc=0.1), 300) == pytest.approx(exact)
    assert power_of(Design(arms=2, section_sizes=(5, 45), icc=0.1), 300) < exact - 0.1


def test_two_sections_against_three_have_the_power_of_their_t_test():
    shift = 1.0**2 / ((0.1 + 0.9 / 20) * (1 / 2 + 1 / 3))
    exact = stats.ncf.sf(stats.f.isf(0.05, 1, 3), 1, 3, shift)
    assert power_of(Design(arms=2, effect=0.5, section_sizes=(20,), icc=0.1), 100) == pytest.approx(exact)


def test_hopeless_designs_are_named():
    with pytest.raises(NotEstimable, match="at least 6 sections"):
        power_of(Design(arms=3, section_sizes=(30,)), 90)
    with pytest.raises(NotEstimable, match="more than"):
        sample_size(Design(arms=2, effect=1e-4))
    for wrong in ({"effect": float("nan")}, {"attrition": 15}, {"icc": 0.1}, {"pretest_correlation": 1}):
        with pytest.raises(InputError):
            Design(arms=2, **wrong)


def test_a_web_worker_can_plan_and_randomise_without_scipy():
    code = "import sys; from pathloom.engine.experiments import planning as p, randomisation, trial;"
    code += "print(p.sample_size(p.Design(arms=3)).students, 'scipy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["159", "False"]
