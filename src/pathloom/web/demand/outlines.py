"""What a company may read of a course: the published names of its units and concepts, once an editor allows it."""

from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.translation import reader_language
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.courses.api import Content, Course, Version, courses_of, latest_version, read_version
from pathloom.web.demand.models import OpenCourse

OPENED = Action("course.opened_to_companies", _("Opened a course to companies' suggestions"))
CLOSED = Action("course.closed_to_companies", _("Closed a course to companies' suggestions"))


def edits(user: User, course_id: int) -> bool:
    return courses_of(user).filter(pk=course_id).exists()


def is_open(course: Course) -> bool:
    return OpenCourse.objects.filter(course=course).exists()


def open_courses() -> list[tuple[int, str]]:
    """Each one's id and published title."""
    latest = Subquery(Version.objects.filter(course=OuterRef("course")).values("pk")[:1])
    versions = OpenCourse.objects.annotate(version=latest).values_list("course", "version")
    return sorted(
        ((pk, read_version(version).title.in_language(reader_language())) for pk, version in versions),
        key=lambda each: each[::-1],
    )


def published_outline(course: Course) -> Content | None:
    version = latest_version(course)
    return read_version(version.pk) if version else None


@transaction.atomic
def set_course_open(course: Course, wanted: bool, *, by: User, now: datetime) -> None:
    """Closing it leaves what was sent in the queue."""
    if not edits(by, course.pk):
        raise PermissionDenied
    if wanted and not latest_version(course):
        raise InputError(gettext("Publish the course first. Companies see only what is published."))
    if OpenCourse.objects.get_or_create(course=course)[1] if wanted else OpenCourse(course=course).delete()[0]:
        (OPENED if wanted else CLOSED).record(course.title, by=by, now=now)
