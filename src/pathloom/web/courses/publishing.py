"""Published versions, and the hooks through which classes follow them."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import Course as Content
from pathloom.engine.graph.checks import check_course
from pathloom.engine.tasks.marking import same_key
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.courses.reading import read_course
from pathloom.formats.courses.stored import course_from_json
from pathloom.web.accounts.api import User
from pathloom.web.courses.drafts import courses_of, create_course, image_names, read_draft
from pathloom.web.courses.files import file_problems
from pathloom.web.courses.models import Course, Version

# Sent inside the transaction that publishes, with `version`.
course_published = Signal()


@dataclass(frozen=True)
class Effect:
    """One thing that publishing would do to a running class."""

    where: str  # the class's name
    text: str
    regrading: str = ""  # it happens only if the task with this key is regraded


_previews: list[Callable[[Course, Content], Iterable[Effect]]] = []


def register_preview(preview: Callable[[Course, Content], Iterable[Effect]]) -> None:
    _previews.append(preview)


def preview_effects(course: Course, draft: Content) -> list[Effect]:
    return [effect for preview in _previews for effect in preview(course, draft)]


@lru_cache(maxsize=16)
def read_version(version_id: UUID) -> Content:
    return course_from_json(json.loads(Version.objects.values_list("content", flat=True).get(pk=version_id)))


def latest_version(course: Course) -> Version | None:
    return course.versions.defer("content").first()


def changed_keys(old: Content, new: Content) -> list[str]:
    """The tasks that would mark some answer differently."""
    return [task.key for task in new.tasks if not same_key(old.task_by_key.get(task.key, task), task)]


def publish(course: Course, *, by: User, now: datetime, regrade: Collection[str] = ()) -> Version:
    """Publish the draft as `course` holds it, and move the running classes to it. Repeating it has no effect."""
    draft = read_draft(course)
    found = [*check_course(draft, image_names(course)), *file_problems(course, draft)]
    problems = [problem.message for problem in found if problem.blocking]
    if problems:
        raise InputError(" ".join([_("The course cannot be published yet."), *problems[:5]]))
    return _release(course, by, now, regrade)


def _release(course: Course, by: User, now: datetime, regrade: Collection[str] = ()) -> Version:
    with transaction.atomic():
        if not Course.objects.filter(pk=course.pk, revision=course.revision).update(changed=now):
            raise InputError(_("Somebody changed the draft meanwhile. Look at the changes again."))
        latest = latest_version(course)
        if latest and course.versions.filter(pk=latest.pk, content=course.draft).exists():
            return latest
        version = course.versions.create(
            number=latest.number + 1 if latest else 1,
            content=course.draft,
            regraded=sorted(regrade),
            published=now,
            publisher=by,
        )
        course_published.send(Course, version=version)
    return version


def adopt_built_in_course(teacher: User, *, now: datetime) -> Course:
    """The teacher's own published copy of the built-in course, made the first time that she needs it."""
    course = courses_of(teacher).filter(built_in=True).first()
    if course is None:
        return install_built_in_course(teacher, read_course(BUILT_IN_COURSE), now=now)
    if latest_version(course) is None:
        publish(course, by=teacher, now=now)
    return course


def install_built_in_course(teacher: User, bundle: CourseBundle, *, now: datetime) -> Course:
    """Published unchecked: trying its variants takes seconds, and the project's tests have done so."""
    course = create_course(teacher, bundle, now=now, built_in=True)
    _release(course, teacher, now)
    return course
