from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from pathloom.engine.course import Parameter, Text
from pathloom.engine.tasks.marking import right_response
from pathloom.web.courses.api import preview_effects
from pathloom.web.learning.api import LogRow, Source, answer_row, append, learner_of, warm_states
from tests.web.school import (
    PICTURE,
    change_task,
    enrol,
    person,
    published_class,
    question,
    respond,
    serve,
    small_course,
)

RIGHT = small_course()


def keyed(letters, key="costs-1"):
    return tuple(replace(option, correct=option.key in letters) for option in RIGHT.task_by_key[key].options)


def swapped_matches():
    a, b, *rest = RIGHT.task_by_key["pitch-matching"].options
    return replace(a, match=b.match), replace(b, match=a.match), *rest


WRONG_KEYS = {
    "costs-1": {"options": keyed("b")},
    "pitch-multiple": {"options": keyed("bc", "pitch-multiple")},
    "pitch-ordering": {"options": RIGHT.task_by_key["pitch-ordering"].options[::-1]},
    "pitch-matching": {"options": swapped_matches()},
    "pitch-text": {"accepted": (Text("burn"),)},
    "pitch-numeric": {"answer": "3 * n"},
}


def with_task(key, **fields):
    return replace(RIGHT, tasks=tuple(replace(task, **fields) if task.key == key else task for task in RIGHT.tasks))


def as_believed(serving, course):
    """The answer of a student who agrees with that course's key, by the texts on her screen."""
    asked, believed = question(serving), course.task_by_key[serving.task]
    if believed.kind != "matching":
        return right_response(believed, asked.values)
    holder = {option.match.main: option.key for option in asked.task.options}
    return {option.key: holder[option.match.main] for option in believed.options}


def scores(student):
    return list(LogRow.objects.filter(enrolment=student).answers().order_by("sequence").values_list("score", flat=True))


@pytest.mark.parametrize("key", WRONG_KEYS)
def test_a_regraded_class_equals_one_that_always_had_the_right_key(db, key):
    wrong, now = with_task(key, **WRONG_KEYS[key]), timezone.now()
    teacher, students = person("teacher"), {}
    for name, content in (("fixed", wrong), ("right", RIGHT)):
        klass = published_class(teacher, content, images={"box.svg": PICTURE})
        # One knows the answer, and tries the other when told that she is wrong. One shares the author's mistake.
        for who, tries in (("knows", [RIGHT, wrong]), ("errs", [wrong])):
            student = students[name, who] = enrol(klass, name + who)
            serving = serve(student, key, now=now)
            for place, belief in enumerate(tries):
                if not serving.closed:
                    respond(serving, as_believed(serving, belief), now=now + timedelta(seconds=place))
            respond(serve(student, "costs-3", now=now), True, now=now + timedelta(hours=1))
    assert learner_of(students["fixed", "knows"]) != learner_of(students["right", "knows"])
    logged = list(LogRow.objects.order_by("pk").values())

    fixed = students["fixed", "knows"].klass
    change_task(fixed, key, **{name: getattr(RIGHT.task_by_key[key], name) for name in WRONG_KEYS[key]})

    for _cold_then_warm in range(2):
        for who in ("knows", "errs"):
            assert scores(students["fixed", who]) == scores(students["right", who])
            assert learner_of(students["fixed", who]) == learner_of(students["right", who])
        warm_states(fixed)
    assert list(LogRow.objects.order_by("pk").values()) == logged


def test_the_preview_counts_what_would_change_and_changes_nothing(school):
    serving = serve(school.student, "costs-1")
    respond(serving, "b")
    respond(serving, "c")
    respond(serve(school.classmate, "costs-1"), "a")
    effects = preview_effects(school.course, with_task("costs-1", options=keyed("b")))
    assert [effect.text for effect in effects if effect.regrading == "costs-1"] == [
        "Answers that gain: 1. Answers that lose: 1. Second tries that no longer count: 1. Students affected: 2."
    ]
    assert (scores(school.student), scores(school.classmate)) == ([0, 0], [1])


def test_a_regrade_can_be_taken_back(school):
    serving = serve(school.student, "costs-1")
    respond(serving, "b")
    respond(serving, "a")
    before = learner_of(school.student)
    change_task(school.klass, "costs-1", options=keyed("b"))
    assert scores(school.student) == [1]
    change_task(school.klass, "costs-1", options=keyed("a"))
    assert (scores(school.student), learner_of(school.student)) == ([0, 1], before)


def test_answers_to_an_earlier_question_are_left_alone_by_a_later_fix(school):
    respond(serve(school.student, "costs-1"), "a")
    change_task(school.klass, "costs-1", prompt=Text("A new question"), options=keyed("b"), regrade=False)
    respond(serve(school.classmate, "costs-1"), "c")
    change_task(school.klass, "costs-1", options=keyed("c"))
    assert (scores(school.student), scores(school.classmate)) == ([1], [1])


def test_a_fix_reaches_back_past_a_mere_rewording(school):
    respond(serve(school.student, "costs-1"), "b")
    change_task(school.klass, "costs-1", prompt=Text("Without the typo"), regrade=False)
    change_task(school.klass, "costs-1", options=keyed("b"))
    assert scores(school.student) == [1]


def test_a_fixed_derived_number_is_worked_out_again_from_hers(school):
    n = RIGHT.task_by_key["pitch-numeric"].parameters[0]
    change_task(school.klass, "pitch-numeric", parameters=(n, Parameter("twice", formula="3 * n")), answer="twice")
    serving = serve(school.student, "pitch-numeric")
    respond(serving, f"{2 * question(serving).values['n']:.0f}")
    change_task(school.klass, "pitch-numeric", parameters=(n, Parameter("twice", formula="2 * n")))
    assert scores(school.student) == [1]


def test_an_answer_marked_just_before_the_fix_and_logged_just_after_is_regraded_too(school):
    now, old = timezone.now(), school.klass.version_id
    asked = question(serve(school.student, "costs-1"))
    row = answer_row(asked, "b", version_id=old, key="late", source=Source.TEST, occurred=now)
    change_task(school.klass, "costs-1", options=keyed("b"))
    assert append(school.student, [row], now=now).beliefs["costs"].q > 0.3
    assert scores(school.student) == [1]


def test_a_task_that_waits_for_a_second_try_is_over_once_the_first_is_right(school):
    serving, other = serve(school.student, "costs-1"), serve(school.classmate, "costs-1")
    respond(serving, "b")
    respond(other, "c")
    change_task(school.klass, "costs-1", options=keyed("b"))
    serving.refresh_from_db()
    other.refresh_from_db()
    assert serving.closed and not other.closed
