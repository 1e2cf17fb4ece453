from random import Random
from statistics import mean

import pytest

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.completion import Progress, completion_rule
from pathloom.engine.tutoring.learner import replay
from tests.engine.tutoring.courses import DAY, Student, make_course


def progress_after(*changes):
    """Each change makes one answer from a right first try at a new, easy practice task."""
    usual = {"concepts": ("a",), "score": 1, "level": 1, "reason": Reason.START}
    answers = [Answer(**({"task": f"t{n}", "time": n} | usual | change)) for n, change in enumerate(changes)]
    return replay(answers, Settings()).progress.get("a", Progress())


def test_the_rule_states_its_numbers_in_two_sentences():
    rule = completion_rule()
    assert rule.count(".") == 2
    assert all(part in rule for part in ("at 7 points", "earns 2, 3 or 4", "only 1", "costs 3, 2 or 1", "75%"))


@pytest.mark.parametrize(("level", "points"), [(1, 2), (2, 3), (3, 4)])
def test_harder_tasks_earn_more(level, points):
    assert progress_after({"level": level}).share_done == points / 7


@pytest.mark.parametrize(("level", "points"), [(1, 3), (2, 4), (3, 5)])
def test_easier_misses_cost_more(level, points):
    assert progress_after({}, {}, {}, {"score": 0, "level": level}).points == points


def test_points_never_go_below_zero():
    assert progress_after({"score": 0}, {"score": 0}, {}).points == 2


def test_completion_is_recorded_once_and_survives_time_and_failure():
    progress = progress_after({}, {}, {}, {}, {}, *[{"score": 0, "time": 900 * DAY}] * 9)
    assert (progress.completed_at, progress.share_done) == (3, 1)


@pytest.mark.parametrize("aid", [{"hints": 1}, {"help": True}, {"follow_up": True, "attempts": 2}])
@pytest.mark.parametrize("reason", [Reason.START, Reason.CONFIRM])
def test_hints_help_and_retries_earn_nothing(aid, reason):
    assert progress_after({}, *[aid | {"reason": reason}] * 20).points == 2


def test_a_wrong_retry_costs_nothing_more():
    assert progress_after({}, {}, {}, {"score": 0}, {"score": 0, "follow_up": True, "attempts": 2}).points == 3


@pytest.mark.parametrize(("score", "points"), [(0.75, 4), (0.74, 0)])
def test_partial_credit_counts_from_three_quarters(score, points):
    assert progress_after({}, {"score": score}).points == points


@pytest.mark.parametrize("first", [{"score": 0}, {"hints": 1}])
def test_a_remembered_solution_earns_one_point_unless_the_numbers_are_new(first):
    same = {"task": "t", "level": 3}
    assert progress_after(same | first, same, same).points == 2
    assert progress_after(same | first, same | {"varied": True}).points == 4
    assert progress_after(same | first, same | {"reason": Reason.CONFIRM}).points == 1


def test_a_passed_check_completes_at_once():
    assert progress_after({"reason": Reason.CONFIRM}).completed_at == 0
    assert progress_after({"reason": Reason.CONFIRM, "score": 0}).completed_at is None


def test_tests_and_imports_leave_completion_alone():
    assert progress_after({}, *[{"reason": Reason.NONE}] * 9, {"reason": Reason.NONE, "score": 0}).points == 2


def test_placement_can_earn_points_but_not_lose_them():
    assert progress_after({"reason": Reason.PLACEMENT}, {"reason": Reason.PLACEMENT, "score": 0}).points == 2


def test_guessing_among_four_options_seldom_completes_a_concept_in_twelve_tasks():
    course, rng = make_course({"a": ""}, varied=True, options=4), Random(0)
    students = [Student(course, seed=seed) for seed in range(300)]
    for student in students:
        student.practise(float(rng.random() < 0.25) for _ in range(12))
    assert mean(len(student.completed()) for student in students) < 0.15
