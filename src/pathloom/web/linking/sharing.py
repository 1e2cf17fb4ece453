"""Sharing a course with the site's teachers, and the sample subjects."""

from datetime import datetime
from functools import cache

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.content import SAMPLE_THEME_COURSE
from pathloom.errors import InputError
from pathloom.formats.courses.reading import read_course
from pathloom.web.accounts.api import User
from pathloom.web.authoring.api import find_imported, import_course
from pathloom.web.courses.api import Course, courses_of, latest_version, publish
from pathloom.web.linking.models import Share


def share_course(course: Course, *, copying: bool = False) -> None:
    if latest_version(course) is None:
        raise InputError(_("Publish the course first. Only a published version is ever shared."))
    Share.objects.update_or_create(course=course, defaults={"copying": copying})


def withdraw_course(course: Course) -> None:
    """What colleagues have copied stays theirs."""
    Share.objects.filter(course=course).delete()


def has_sample_subjects(user: User) -> bool:
    return courses_of(user).filter(title=_sample_title()).exists()


@cache
def _sample_title() -> str:
    return read_course(SAMPLE_THEME_COURSE).course.title.main


def add_sample_subjects(user: User, now: datetime) -> Course:
    """Her own published copy of the course around peas, made the first time that she asks."""
    bundle = read_course(SAMPLE_THEME_COURSE)
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)
        course = find_imported(user, bundle)
        if course is None:
            publish(course := import_course(user, bundle, now=now), by=user, now=now)
    return course
