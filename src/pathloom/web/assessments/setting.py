"""Setting tests and work, changing them and deleting them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import RestrictedError
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.assessments.models import Assessment, TimedTest, Work
from pathloom.web.assessments.release import record_release, set_released
from pathloom.web.assessments.sittings import reset_clocks
from pathloom.web.assessments.terms import lock
from pathloom.web.classes.api import Class, Section

MAX_TASKS = 100

Sections = Collection[Section] | None  # None: the whole class


def create_test(klass: Class, *, tasks: Sequence[str], sections: Sections = None, **fields: Any) -> TimedTest:
    """`fields` are the test's own: `title`, `opens`, `due` (its close) and `minutes` at least."""
    test = TimedTest(klass=klass, tasks=_checked_tasks(klass, tasks), **fields)
    _save(test, sections)
    return test


def create_work(klass: Class, *, sections: Sections = None, **fields: Any) -> Work:
    """`fields` are `title`, `opens` and `due` at least. Students see it once it has a criterion."""
    work = Work(klass=klass, **fields)
    _save(work, sections)
    return work


@transaction.atomic
def change_test(test: TimedTest, *, tasks: Sequence[str], sections: Sections, now: datetime, **fields: Any) -> None:
    lock(test)
    record_release(test, now)
    open_again = fields.get("due", test.due) > max(test.due, now)
    if open_again or (fields.get("hold_results") and not test.hold_results):
        set_released(test, None)
    if set(tasks) != set(test.tasks):
        if test.sittings.exists():
            raise InputError(_("Somebody has begun this test, so its tasks are fixed."))
        test.tasks, test.left_out = _checked_tasks(test.klass, tasks, kept=test.tasks), []
    _save(test, sections, fields)
    reset_clocks(test, test.sittings.all(), now)


@transaction.atomic
def change_work(work: Work, *, sections: Sections, **fields: Any) -> None:
    lock(work)
    _save(work, sections, fields)


@transaction.atomic
def score_task(test: TimedTest, task: str, *, counts: bool) -> None:
    """Leave a task out of everybody's score, or put it back."""
    lock(test)
    test.left_out = [key for key in test.tasks if (not counts if key == task else key in test.left_out)]
    if not test.scored_tasks:
        raise InputError(_("A test needs one task that counts. To take it out of the grade, give it a weight of 0."))
    test.save(update_fields=["left_out"])


def set_weights(klass: Class, weights: Mapping[int, float]) -> None:
    """By the ids of tests and work."""
    changed = [Assessment(pk=pk, weight=weight) for pk, weight in weights.items()]
    klass.assessments.all().bulk_update(changed, ["weight"])


@transaction.atomic
def delete_assessment(assessment: Assessment) -> None:
    lock(assessment)
    try:
        assessment.delete()
    except RestrictedError:
        text = _(
            "“%(title)s” holds students' answers, work or grades, so it cannot be deleted. "
            "To take it out of the grade, give it a weight of 0."
        )
        raise InputError(text % {"title": assessment.title}) from None


def _checked_tasks(klass: Class, keys: Sequence[str], kept: Collection[str] = ()) -> list[str]:
    keys = list(dict.fromkeys(keys))
    if not 1 <= len(keys) <= MAX_TASKS:
        raise InputError(_("Pick from 1 to %(limit)d tasks.") % {"limit": MAX_TASKS})
    for key in keys:
        task = klass.content.task_by_key.get(key)
        if key not in kept and not (task and task.held_out):
            raise InputError(_("The task “%(task)s” is not held out of practice.") % {"task": key})
    return keys


def _save(assessment: Assessment, sections: Sections, fields: Mapping[str, Any] | None = None) -> None:
    for name, value in (fields or {}).items():
        setattr(assessment, name, value)
    if assessment.due <= assessment.opens:
        raise InputError(_("It must open before it closes or is due."))
    assessment.everyone = sections is None
    with transaction.atomic():
        try:
            assessment.save()
        except IntegrityError:
            text = _("This class has a test or a piece of work called “%(title)s” already.")
            raise InputError(text % {"title": assessment.title}) from None
        assessment.sections.set(sections or ())
