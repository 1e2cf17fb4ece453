from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.broken_tasks import simulate_class
from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import Mistake, Option, Parameter, Task, TaskKind, Text
from pathloom.engine.insights.answer_groups import OTHER, RIGHT, UNKNOWN, group_of
from pathloom.engine.insights.task_flags import FirstAnswer, Flag, judge_task
from pathloom.engine.settings import Settings
from pathloom.formats.courses.reading import read_course

NUMERIC = Task("t", TaskKind.NUMERIC, ("c",), 1, Text(), answer="12")


def answers(mastery=0.9, **counts):
    return [
        FirstAnswer(group, float(group == RIGHT), mastery, mastery > 0.7)
        for group, count in counts.items()
        for _ in range(count)
    ]


@pytest.mark.parametrize(
    ("given", "flag"),
    [
        (answers(right=3, b=15, c=2), Flag.RIVAL),
        (answers(b=14), None),  # too few to say
        (answers(right=12, b=18), None),  # a tempting distractor
        (answers(right=8, b=8, c=7, d=7), None),  # hard
        (answers(right=8, b=2) + answers(0.1, right=3, b=30), None),  # it catches only the weak
        (answers(other=20), Flag.FAILING),
        (answers(unknown=20), Flag.FAILING),
        (answers(0.05, right=3, other=27), None),  # as their mastery predicts
    ],
)
def test_what_looks_broken(given, flag):
    assert judge_task(given, Settings()).flag is flag


@given(st.integers(0, 200), st.integers(0, 200), st.floats(0, 1))
def test_a_task_that_half_get_right_is_never_flagged(wrong, more, mastery):
    assert judge_task(answers(mastery, right=wrong + more, b=wrong), Settings()).flag is None


def test_in_a_simulated_class_wrong_keys_are_flagged_and_hard_tasks_seldom():
    course = read_course(BUILT_IN_COURSE).course
    concepts = tuple(course.concepts[:14])
    keys = {concept.key for concept in concepts}
    small = replace(course, concepts=concepts, tasks=tuple(t for t in course.tasks if keys.issuperset(t.concepts)))
    flags = {"sound": [], "hard": [], "wrong key": []}
    for fate, its in simulate_class(small, 60, seed=0):
        if len(its) >= 30:
            flags[fate].append(judge_task(its, Settings()).flag is not None)
    assert not any(flags["sound"])
    assert sum(flags["hard"]) < 0.15 * len(flags["hard"])
    assert sum(flags["wrong key"]) > 0.7 * len(flags["wrong key"])


def test_the_same_slip_with_other_numbers_is_one_answer():
    mistakes = (Mistake("n + 2", Text("Added")), Mistake("n / 2", Text("Halved")))
    task = replace(NUMERIC, parameters=(Parameter("n", low=1, high=99),), answer="2 * n", mistakes=mistakes)
    groups = [group_of(task, {"n": n}, typed) for n, typed in [(10, "5"), (30, "15"), (3, "5"), (9, "5"), (9, "18")]]
    assert groups == ["mistake:1", "mistake:1", "mistake:0", OTHER, RIGHT]


def test_spelling_and_the_order_of_ticks_do_not_split_an_answer():
    text = replace(NUMERIC, kind=TaskKind.TEXT, accepted=(Text("runway"),))
    options = tuple(Option(key, Text(key), correct=key == "a") for key in "abc")
    multiple, ordering = (
        replace(NUMERIC, kind=kind, options=options) for kind in (TaskKind.MULTIPLE, TaskKind.ORDERING)
    )
    assert group_of(NUMERIC, {}, "1,200") == group_of(NUMERIC, {}, "1200.0") != group_of(NUMERIC, {}, "120")
    assert group_of(text, {}, "Burn rate.") == group_of(text, {}, "burn  rate") != group_of(text, {}, "cash")
    assert group_of(multiple, {}, ["b", "c"]) == group_of(multiple, {}, ["c", "b"])
    assert group_of(ordering, {}, ["b", "c", "a"]) != group_of(ordering, {}, ["c", "b", "a"])
    assert group_of(text, {}, None) == UNKNOWN
