"""What she asks the library to take in. None of this reads a file: the job does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.course import MAX_RESOURCES, VIDEO_SUFFIXES, Resource
from pathloom.errors import InputError
from pathloom.formats.intake import Role
from pathloom.formats.library.listing import read_links
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.library.arrivals import file_arrival, listed_arrival
from pathloom.web.library.jobs import advance_library, run_library
from pathloom.web.library.models import WAITING, Arrival, Library, Status
from pathloom.web.studio.api import FileStatus, files_of

KEEP_REPORT = timedelta(minutes=10)  # what she adds within this time shares one report


def add_resources(course: Course, items: Iterable[Resource | File], *, now: datetime) -> None:
    """To the draft, here and now: resources under their own keys, and files, archives or tables as if uploaded."""
    given = list(items)
    ready = {each.key: each for each in given if isinstance(each, Resource)}

    def change(draft: Content) -> Content:
        return replace(draft, resources=tuple((draft.resource_by_key | ready).values()))

    change_draft(course, change, now=now)
    add_files(course, [each for each in given if isinstance(each, File)], now=now)
    run_library(course.pk, now=now)
    course.refresh_from_db()


def add_files(course: Course, files: Sequence[File], *, now: datetime, into: str = "") -> None:
    """`into` is the key of a resource, whose new file or captions this is."""
    fields: dict[str, Any] = {"into": into, "status": Status.UNREAD} if into else {}
    _queue(course, [file_arrival(course, each, each.name or "-", now=now, **fields) for each in files], now)


def add_links(course: Course, text: str, *, now: datetime) -> None:
    lines = read_links(text)
    if len(lines) > MAX_RESOURCES:
        raise InputError(_("A course can have at most %(limit)d resources.") % {"limit": MAX_RESOURCES})
    rows = [listed_arrival(course, each, _("Line %(line)d") % {"line": line}, now=now) for line, each in lines]
    _queue(course, rows, now)


def add_from_studio(course: Course, *, by_section: bool, now: datetime) -> None:
    """Its material and videos. Its other files are not for students: a question bank holds answers."""
    rows = []
    for file in files_of(course):
        row = Arrival(course=course, added=now, name=file.name, source=file, by_section=by_section)
        is_video = file.digest and file.name.lower().endswith(VIDEO_SUFFIXES)
        row.status = Status.LEFT_OUT
        if file.role == Role.MATERIAL or is_video:
            row.status = Status.UNREAD
        elif file.status != FileStatus.READ:
            row.notes = [_("The studio has not read it.")]
        elif file.role == Role.QUESTIONS:
            row.notes = [_("It is a question bank, which holds answers.")]
        else:
            row.notes = [_("It holds standards or entries, and no material for students.")]
        rows.append(row)
    _queue(course, rows, now)


def clear_report(course: Course) -> None:
    if not course.arrivals.filter(status__in=WAITING).exists():
        course.arrivals.all().delete()


@transaction.atomic
def _queue(course: Course, rows: list[Arrival], now: datetime) -> None:
    Library.objects.update_or_create(course=course, defaults={"working": True})
    if not course.arrivals.filter(added__gt=now - KEEP_REPORT).exists():
        clear_report(course)
    Arrival.objects.bulk_create(rows, batch_size=200)
    enqueue_once(advance_library, course.pk)
