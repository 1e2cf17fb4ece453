"""What copying a class, or publishing its course, does to its tests and work."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.web.assessments.models import Assessment, Criterion, TimedTest
from pathloom.web.assessments.results import assessments_of
from pathloom.web.classes.api import Class, Section, running_classes
from pathloom.web.courses.api import Content, Course, Effect

KEPT = ("title", "instructions", "everyone", "weight")
KEPT_OF_TESTS = ("tasks", "minutes", "hold_results")
KEPT_OF_WORK = ("takes", "takes_late")


def copy_assessments(klass: Class, source: Class, shift: timedelta, **_signal: Any) -> None:
    sections = {section.name: section for section in klass.sections.all()}
    for old in assessments_of(source):
        fields = {name: getattr(old, name) for name in KEPT + (KEPT_OF_TESTS if old.is_test else KEPT_OF_WORK)}
        # Adding days to a local time keeps the wall clock across daylight saving.
        dates = {name: getattr(old, name).astimezone(source.zone) + shift for name in ("opens", "due")}
        new = type(old).objects.create(klass=klass, **fields, **dates)
        new.sections.set(sections[section.name] for section in old.sections.all())
        if not old.is_test:
            criteria = old.criteria.values("title", "points", "levels", "concepts")
            Criterion.objects.bulk_create(Criterion(work=new, **each) for each in criteria)


def preview_assessments(course: Course, draft: Content) -> Iterator[Effect]:
    for klass in running_classes(course):
        present = klass.content.task_by_key
        for test in TimedTest.objects.filter(klass=klass):
            removed = [key for key in test.tasks if key in present and key not in draft.task_by_key]
            if removed:
                text = _(
                    "The test “%(title)s” uses tasks that are removed: %(tasks)s. It goes on asking them as they were, "
                    "and no score changes, until you take them out of the test."
                )
                yield Effect(klass.name, text % {"title": test.title, "tasks": comma_list(removed)})
            before = in_practice(test, klass.content)
            if exposed := [key for key in in_practice(test, draft) if key not in before]:
                text = _(
                    "The test “%(title)s” uses tasks that are no longer held out: %(tasks)s. "
                    "Students can meet them, with their solutions, in practice."
                )
                yield Effect(klass.name, text % {"title": test.title, "tasks": comma_list(exposed)})
        gone = klass.content.index.keys() - draft.index.keys()
        criteria = Criterion.objects.filter(work__klass=klass).values_list("work__title", "concepts")
        for title in sorted({title for title, concepts in criteria if gone.intersection(concepts)}):
            text = _("The rubric of “%(title)s” is tagged with concepts that are removed. Its marks stay as they are.")
            yield Effect(klass.name, text % {"title": title})


def in_practice(test: TimedTest, content: Content) -> list[str]:
    return [key for key in test.tasks if key in content.task_by_key and not content.task_by_key[key].held_out]


def keep_section(section: Section, **_signal: Any) -> None:
    """Without its section, a test would be set for nobody, and its students' grades would move."""
    if titles := list(Assessment.objects.filter(sections=section).values_list("title", flat=True)):
        text = _("The section cannot be removed while these are set for it: %(titles)s. Change who they are for first.")
        raise InputError(text % {"titles": comma_list(titles)})
