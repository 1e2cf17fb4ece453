from collections import Counter
from itertools import pairwise
from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.answers import Reason
from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.filter import Belief
from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.placement import choose_placement_task, information_gains
from pathloom.formats.courses.reading import read_course
from tests.engine.tutoring.courses import Student, any_course, any_settings, make_course


def place(student, score, open_concepts=None):
    choices = []
    while choice := choose_placement_task(
        student.model,
        student.learner,
        [each.task.key for each in choices],
        now=student.now,
        rng=student.rng,
        open_concepts=open_concepts,
    ):
        student.answer(choice.task, score, choice.reason)
        choices.append(choice)
    return choices


def chain(length):
    return make_course({f"c{n}": [f"c{n - 1}"] if n else [] for n in range(length)})


def test_the_gain_is_the_mutual_information_summed_over_concepts():
    def information(prior, right_if_known, right_if_not):
        def entropy(p):
            return -p * log2(p) - (1 - p) * log2(1 - p)

        right = prior * right_if_known + (1 - prior) * right_if_not
        return entropy(right) - prior * entropy(right_if_known) - (1 - prior) * entropy(right_if_not)

    # b is mastered with chance 0.3 in all, and 0.8 given a, so a is with chance 0.8 given b, and 0.06 / 0.7 without.
    on_b = information(0.3, 0.25 + 0.6 * 0.8, 0.25 + 0.6 * 0.06 / 0.7)
    on_itself = information(0.3, 0.85, 0.25)
    student = Student(make_course({"a": "", "b": "a", "alone": ""}), Settings(learn=0))
    gains = information_gains(student.model, student.learner, ["a", "alone"], 0)
    assert gains == pytest.approx({"a": on_itself + on_b, "alone": on_itself})


@pytest.mark.parametrize("isolated", [3, 300])
def test_the_first_question_is_on_the_concept_that_tells_about_most_others(isolated):
    graph = {f"alone{n}": "" for n in range(isolated)} | {"h": ""} | dict.fromkeys("abcd", "h")
    assert place(Student(make_course(graph)), 0)[0].concept == "h"


def test_it_stops_at_fifteen_questions():
    assert len(place(Student(chain(100)), 1)) == 15


@pytest.mark.parametrize("score", [0, 1])
def test_it_stops_early_when_little_is_left_to_learn(score):
    assert 1 <= len(place(Student(chain(5)), score)) <= 6


@pytest.fixture(scope="module", params=["author's", "fitted"])
def built_in_model(request):
    model = build_model(read_course(BUILT_IN_COURSE).course, Settings())
    if request.param == "author's":
        return model
    keys = list(model.course.index)
    practised = [
        {key: Belief(0.1 if (row + reach) % 11 == 0 else 0.98, 6, 0) for row, key in enumerate(keys[:reach])}
        for reach in range(8, 48)
    ]
    return build_model(model.course, model.settings, estimate_tables(model, practised, 0))


@pytest.mark.parametrize("first_unit_only", [False, True])
@pytest.mark.parametrize("score", [0, 1])
def test_questions_are_spread_over_the_built_in_course(built_in_model, score, first_unit_only):
    course = built_in_model.course
    student = Student(course)
    student.model = built_in_model
    first_unit = {concept.key for concept in course.concepts_by_unit[course.units[0].key]}
    concepts = [each.concept for each in place(student, score, first_unit if first_unit_only else None)]
    assert max(Counter(concepts).values()) <= 2
    assert all(first != second for first, second in pairwise(concepts))
    assert len(set(concepts)) >= (3 if first_unit_only else 6)
    assert len(concepts) <= (15 if score and not first_unit_only else 10)
    assert (student.choose().reason is Reason.CONFIRM) is bool(score)


def test_a_question_whose_task_has_since_been_removed_is_harmless():
    student = Student(chain(5))
    assert choose_placement_task(student.model, student.learner, ["gone"], now=0, rng=student.rng)


def test_not_knowing_is_not_failed_practice():
    student = Student(chain(5))
    place(student, 0)
    choice = student.choose()
    assert (choice.concept, choice.reason, choice.level, choice.offer_review) == ("c0", Reason.START, 1, False)
    assert not student.learner.recent
    assert not student.learner.concepts


def test_a_good_placement_turns_practice_into_checks():
    student = Student(chain(5))
    place(student, 1)
    assert {each.reason for each in student.practise([1] * 9)} == {Reason.CONFIRM}
    assert len(student.completed()) == 5


@given(any_course(), any_settings(), st.sets(st.sampled_from("abcdefg")), st.sampled_from([0, 1]))
def test_it_asks_only_new_practice_tasks_on_open_concepts(course, settings, open_concepts, score):
    choices = place(Student(course, settings), score, open_concepts)
    assert len({each.task.key for each in choices}) == len(choices) <= 15
    assert all(each.concept in open_concepts and not each.task.held_out for each in choices)
    assert all(each.reason is Reason.PLACEMENT for each in choices)
    assert all(count <= 2 for count in Counter(key for each in choices for key in each.task.concepts).values())
