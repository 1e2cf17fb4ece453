"""Who may see which resource. Every list, page and file of a class goes by this."""

from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Resource
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Enrolment, enrolments_of
from pathloom.web.courses.api import Course


def open_resources(klass: Class, now: datetime) -> list[Resource]:
    """What the class's students may see, in the course's order."""
    closed = _closed_concepts(klass, now)
    return [each for each in klass.content.resources if _is_open(each, closed)]


def visible_resources(enrolment: Enrolment, now: datetime) -> list[Resource]:
    """Staff see everything, and a student who was dropped nothing."""
    if enrolment.dropped:
        return []
    return open_resources(enrolment.klass, now) if enrolment.is_student else list(enrolment.klass.content.resources)


def may_see(enrolment: Enrolment, resource: Resource, now: datetime) -> bool:
    return not enrolment.dropped and (not enrolment.is_student or is_open(enrolment.klass, resource, now))


def is_open(klass: Class, resource: Resource, now: datetime) -> bool:
    return _is_open(resource, _closed_concepts(klass, now))


def may_open_file(user: User, course: Course, name: str) -> bool:
    now = timezone.now()
    return any(
        resource.file == name and may_see(enrolment, resource, now)
        for enrolment in enrolments_of(user).filter(klass__course=course)
        for resource in enrolment.klass.content.resources
    )


def resource_url(klass: Class, key: str) -> str:
    return reverse("reading:resource", args=[klass.pk, key])


def _closed_concepts(klass: Class, now: datetime) -> set[str]:
    units = klass.content.concepts_by_unit
    return {concept.key for unit in units if not klass.dates(unit).is_open(now) for concept in units[unit]}


def _is_open(resource: Resource, closed: set[str]) -> bool:
    """It opens with the first of its concepts, and at once if it has none."""
    return not resource.staff_only and not (resource.concepts and closed.issuperset(resource.concepts))
