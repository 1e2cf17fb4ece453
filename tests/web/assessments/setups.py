"""Tests and work for the small school."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from pathloom.web.assessments import api
from pathloom.web.courses import api as courses

HELD_OUT = ["costs-test", "margin-test", "break-even-test"]  # the right option of each is "a"
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def set_test(klass, *, ago=HOUR, **fields):
    """30 minutes, in a window of two hours that opened some time ago."""
    opens = timezone.now() - ago
    defaults = {"title": "Quiz", "tasks": HELD_OUT, "opens": opens, "due": opens + 2 * HOUR, "minutes": 30}
    return api.create_test(klass, **{**defaults, **fields})


def put(sitting, task, response, *, now=None, stamp=None):
    api.save_answer(sitting.answers.get(task=task), response, now=now or sitting.resumed + MINUTE, stamp=stamp)


def sit(test, student, responses, *, hand_in=True):
    """She starts as the test opens. `responses` are in the order of the test's tasks, and "-" is a blank."""
    sitting = api.start_sitting(test, student, now=test.opens)
    for task, response in zip(test.tasks, responses, strict=True):
        if response != "-":
            put(sitting, task, response)
    if hand_in:
        api.hand_in(sitting, now=test.opens + 10 * MINUTE)
    return sitting


def set_work(klass, *, due_in=DAY, **fields):
    """Out of 10: 6 points for the costs, and 4 by levels for the pitch."""
    due = timezone.now() + due_in
    defaults = {"title": "Plan", "instructions": "Write a **plan**.", "opens": due - 7 * DAY, "due": due}
    work = api.create_work(klass, **{**defaults, **fields})
    api.add_criterion(work, "Costing", points=6, concepts=["costs", "margin"])
    api.add_criterion(work, "Pitch", levels=[(0, "Unclear"), (4, "Convincing"), (2, "Clear")], concepts=["pitch"])
    return work


def mark(work, student, points, **options):
    by_id = dict(zip(work.criteria.values_list("pk", flat=True), points, strict=True))
    teacher = work.klass.course.editors.first()
    return api.mark_work(work, student, by_id, by=teacher, now=timezone.now(), **options)


def result(assessment, student, now=None):
    found = [each for each in api.assessments_of(assessment.klass) if each.pk == assessment.pk]
    return next(iter(api.results_of(found, [student], now or timezone.now())), None)


def republish(klass, change):
    """Publish a changed course, and return what the preview said."""
    course, now = courses.Course.objects.get(pk=klass.course_id), timezone.now()
    draft = courses.change_draft(course, change, now=now)
    said = " ".join(effect.text for effect in courses.preview_effects(course, draft))
    courses.publish(course, by=course.editors.first(), now=now)
    klass.refresh_from_db()
    return said


def without_task(key):
    return lambda draft: replace(draft, tasks=tuple(task for task in draft.tasks if task.key != key))


def without_concept(key):
    return lambda draft: replace(
        draft,
        concepts=tuple(concept for concept in draft.concepts if concept.key != key),
        tasks=tuple(task for task in draft.tasks if key not in task.concepts),
    )


def keyed(klass, task, right):
    """The task's options, with another one right."""
    return tuple(replace(each, correct=each.key == right) for each in klass.content.task_by_key[task].options)
