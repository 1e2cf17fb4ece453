import json

import numpy as np

from pathloom.engine.experiments.analysis import analyse_experiment
from pathloom.engine.experiments.trial import Kind, Outcome, Trial
from pathloom.formats.experiments.report import experiment_report
from pathloom.formats.reports.apa import plain
from pathloom.formats.reports.stored import report_to_json

SPREAD = np.array([-2.0, -1, 0, 0, 1, 2] * 2)
GAME = np.repeat([0, 1], 6)


def text_of(*outcomes, least=0, **design):
    trial = Trial(assigned=["无游戏"] * 6 + ["*game* 100%"] * 6, control="无游戏", outcomes=outcomes, **design)
    report = experiment_report(analyse_experiment(trial), smallest_group=least)
    return plain(json.dumps(report_to_json(report), ensure_ascii=False, allow_nan=False))


def test_sentences_name_the_leading_arm_in_each_outcomes_own_terms():
    text = text_of(
        Outcome("test", 50 + SPREAD - 7 * GAME),
        Outcome("minutes", 1.1**SPREAD * (1 + 2 * GAME), Kind.TIME),
        Outcome("hard", 0.5 + SPREAD / 100 + 0.2 * GAME, Kind.SUCCESS),
    )
    assert "“无游戏” scored 7.00 above “*game* 100%” (95% interval 5.18 to 8.82" in text
    assert "“*game* 100%” spent 3.00 times as long" in text
    assert "“*game* 100%” was 20.0 percentage points above" in text
    assert "may be chance" not in text


def test_no_clear_difference_is_not_called_no_difference():
    text = text_of(Outcome("test", SPREAD + GAME))
    assert "chance could explain" in text
    assert "does not show that the arms are equally good" in text


def test_one_section_an_arm_gets_means_and_no_test():
    text = text_of(Outcome("test", 50 + SPREAD + 9 * GAME), sections=list(map(str, GAME)))
    assert "No test is possible" in text
    assert "59.00" in text
    assert "F(" not in text


def test_a_small_arm_cannot_be_read_or_worked_out():
    values = 50 + SPREAD + 7.25 * GAME
    values[[6, 11]] = np.nan
    outcome = Outcome("test", values, pretest=np.array([3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8.0]))
    shown, hidden = (text_of(outcome, least=least, strata=list("pq" * 6)) for least in (0, 5))
    for telling in ("57.25", "4.75", "F(", "Tipping", "by stratum"):
        assert telling in shown
        assert telling not in hidden
    assert "50.00" in hidden
    assert "lost different shares" in hidden


def test_the_pretest_of_one_lost_student_cannot_be_had_by_subtraction():
    values = 50 + SPREAD
    values[0] = np.nan
    outcome = Outcome("test", values, pretest=np.array([3, 1, 4, 1, 5, 10, 2, 6, 5, 3, 5, 8.0]))
    assert '"4.20"' in text_of(outcome)
    assert '"4.20"' not in text_of(outcome, least=5)
