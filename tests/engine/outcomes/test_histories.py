import numpy as np
import pytest

from pathloom.engine.outcomes.histories import Activity, Work, describe_activity, describe_work

NAN = np.nan


def figures(variables, row=0):
    return {variable.name: variable.values[row] for variable in variables}


def work(*pieces):
    due, handed_in, score, weight, marked = np.array(pieces, float).T
    return Work(np.zeros(len(due), int), due, handed_in, score, weight, marked)


def test_habits_and_trends_match_a_worked_example():
    pieces = work((10, 7, 0.9, 1, 8), (20, 21, 0.4, 1, 22), (30, NAN, NAN, 2, NAN))
    described = describe_work(pieces, np.array([35.0, 35.0]))
    wanted = {"work_due": 3, "work_missed": 1, "latest_missed": 1, "share_late": 0.5, "days_early": 1}
    wanted |= {"days_since_work": 14, "mean_score": 0.65, "weighted_score": 0.325, "score_trend": -0.5, "low_scores": 1}
    assert {name: figures(described)[name] for name in wanted} == pytest.approx(wanted)
    assert figures(described, 1)["work_due"] == 0
    assert np.isnan(figures(described, 1)["mean_score"])


def test_nothing_after_the_cut_off_shows():
    known = [(10, 7, 0.9, 1, 8), (20, NAN, NAN, 1, NAN), (25, 24, NAN, 1, NAN)]
    later = [(10, 7, 0.9, 1, 8), (20, 31, 0.2, 1, 32), (25, 24, 0.1, 1, 33), (40, 39, 0.3, 5, 41)]
    np.testing.assert_equal(*(figures(describe_work(work(*each), np.array([30.0]))) for each in (known, later)))


def test_activity_is_counted_in_days_back_from_the_cut_off():
    times, scores = np.array([5, 8, 10, 26.2, 26.4, 30.5]), np.array([1, 1, 1, 0, 1, 0.0])
    described = figures(describe_activity(Activity(np.zeros(6, int), times, scores), np.array([30.0])))
    wanted = {"activity": 5, "active_days": 4, "recent_active_days": 1, "activity_trend": -2, "days_idle": 3}
    wanted |= {"practice_score": 0.8, "recent_practice_score": 0.5}
    assert {name: described[name] for name in wanted} == pytest.approx(wanted)
