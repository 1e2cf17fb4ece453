from random import Random

import pytest

from pathloom.engine.answers import Reason
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.picking import is_fresh
from pathloom.engine.tutoring.tutor import choose_task
from tests.engine.tutoring.courses import Student, make_course, make_task


def choose(student, predict, seed=0):
    given = student.model, student.learner, student.diagnosis
    return choose_task(*given, now=student.now, rng=Random(seed), predict=predict)


def favouring(key):
    return lambda tasks: [0.7 if task.key == key else 0.2 for task in tasks]


def test_the_task_nearest_seven_in_ten_is_picked_within_the_level():
    chances = {"a-0": 0.95, "a-1": 0.62, "a-2": 0.4}
    choice = choose(Student(make_course({"a": []})), lambda tasks: [chances.get(task.key, 0.7) for task in tasks])
    assert choice.task.key == "a-1"


def test_a_strong_student_may_skip_a_level_but_not_drop_one():
    student = Student(make_course({"a": []}, levels=(1, 1, 1, 1, 2, 3)))
    for key in ("a-0", "a-1", "a-2"):
        student.answer(key, 1)
    assert choose(student, favouring("a-5")).level == 3
    assert choose(student, favouring("a-3")).level == 2


@pytest.mark.parametrize(("chance", "level"), [(0.39, 1), (0.41, 2)])
def test_between_the_thresholds_she_drops_a_level_only_if_her_own_is_too_hard(chance, level):
    student = Student(make_course({"a": []}, levels=(1, 1, 1, 2, 2, 2)), Settings(low=0.01, high=0.99))
    for key, score in (("a-0", 1), ("a-1", 0), ("a-3", 1)):
        student.answer(key, score)
    choice = choose(student, lambda tasks: [0.7 if task.level == 1 else chance for task in tasks])
    assert (choice.reason, choice.level) == (Reason.CONTINUE, level)


@pytest.mark.parametrize(
    "lure",
    [
        make_task("lure", ["a"], 1, options=2),
        make_task("lure", ["a", "b"], 1),
        make_task("lure", ["a"], 1, held_out=True),
    ],
)
def test_a_model_cannot_pick_a_coin_toss_an_unlearnt_concept_or_a_test_task(lure):
    student = Student(make_course({"a": [], "b": ["a"]}, extra=[lure]))
    assert choose(student, favouring("lure")).task.key != "lure"


@pytest.mark.parametrize("seed", range(12))
def test_whatever_a_model_says_the_tutors_rules_hold(seed):
    rng, course = Random(seed), make_course({"a": [], "b": ["a"], "c": ["b"]}, varied=seed % 3 == 0)
    student, changed = Student(course, Settings(adaptive=seed % 4 > 0)), 0
    for turn in range(60):
        if not (usual := choose(student, None, turn)):
            break
        assert choose(student, lambda tasks: None, turn) == usual
        aimed = choose(student, lambda tasks: [rng.random() for _task in tasks], turn)
        changed += aimed != usual
        assert (aimed.concept, aimed.reason, aimed.offer_review) == (usual.concept, usual.reason, usual.offer_review)
        assert is_fresh(aimed.task, student.learner) >= is_fresh(usual.task, student.learner)
        if usual.reason is Reason.CONFIRM:
            assert aimed == usual
        elif usual.reason is Reason.START:
            assert aimed.level == usual.level
        elif usual.reason is Reason.CONTINUE:
            assert usual.level - 1 <= aimed.level <= usual.level
        elif usual.offer_review:
            assert aimed.level <= usual.level
        elif usual.reason is Reason.HARDER:
            assert aimed.level >= usual.level
        student.answer(aimed.task, rng.random() < 0.65, aimed.reason)
    assert changed
