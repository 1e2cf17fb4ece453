"""Keeping a course's files. None of this reads one: the job does."""

import hashlib
from collections.abc import Container, Sequence
from datetime import datetime
from itertools import chain, count
from pathlib import PurePosixPath
from typing import Any
from unicodedata import normalize

from django.core.files import File
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.courses.api import Course
from pathloom.web.studio.models import MAX_NAME, FileStatus, SourceFile, Studio, folder_of
from pathloom.web.studio.standards import withdraw_standards

MAX_FILES = 2_000  # of a course


def files_of(course: Course) -> QuerySet[SourceFile]:
    """In teaching order. A file's `name` is the `source` of its passages, and its `path` holds the original."""
    return SourceFile.objects.filter(course=course).defer("reading", "links")


def lock_studio(course: Course) -> Studio:
    return Studio.objects.select_for_update().get_or_create(course=course)[0]


def store_file(course: Course, file: File, name: str, *, now: datetime, **fields: Any) -> SourceFile:
    """Its bytes are stored, and its row is not saved yet."""
    row = SourceFile(course=course, name=plain_name(name), added=now, **fields)
    digest, row.size = hashlib.sha256(), 0
    for chunk in file.chunks():
        digest.update(chunk)
        row.size += len(chunk)
    row.digest = digest.hexdigest()
    row.path.save(file)
    return row


def plain_name(name: str) -> str:
    """Its end is kept, since that tells its format."""
    return "".join(each if each.isprintable() else " " for each in normalize("NFC", name))[-MAX_NAME:].strip() or "-"


def place_files(course: Course, rows: Sequence[SourceFile], *, at: SourceFile | None = None) -> dict[str, str]:
    """Save new rows, last or in the place of their archive. Returns, by name, the file that each repeat repeats."""
    order = [each for each in files_of(course) if each != at]
    place = sum(each.position < at.position for each in order) if at else len(order)
    named, known = {each.name: each for each in order}, {_content(each): each for each in order}
    taken = {each.given_name for each in order}
    repeats: dict[str, str] = {}
    if at:
        delete_file(at)
    for row in rows:
        if twin := known.get(_content(row)):
            repeats[row.name] = twin.name
            row.path.forget()
            continue
        row.given_name, row.contested = row.name, row.name in taken
        old = named.get(row.name)
        if old and not old.digest and not old._state.adding:  # it was no more than a report
            order[order.index(old)] = row
            known.pop(_content(old), None)
            delete_file(old)
        else:
            if old:
                row.name = _free_name(row, old, named)
                row.arrival = _("The course has another file called %(name)s, so both are kept.") % {"name": old.name}
            order.insert(place, row)
            place += 1
        named[row.name] = known[_content(row)] = row
    if len(order) > MAX_FILES:
        raise InputError(_("A course can have at most %(limit)d files.") % {"limit": MAX_FILES})
    number_files(order)
    return repeats


def take_place(new: SourceFile, old: SourceFile) -> None:
    """It takes the old one's name too, by which passages cite it, unless its format is another.

    Its notes are private until she says otherwise, since they may be new.
    """
    order = [new if each == old else each for each in files_of(old.course) if each != new]
    delete_file(old)
    if PurePosixPath(new.name).suffix.lower() == PurePosixPath(old.name).suffix.lower():
        new.name, new.given_name = old.name, old.given_name
    new.subject, new.chosen_role = new.subject or old.subject, new.chosen_role or old.chosen_role
    new.standards = old.standards
    if old.shares_notes:
        new.arrival += " " + _("Its speaker's notes are private again.")
    new.save()
    number_files(order)


def shared_notes(course: Course) -> set[str]:
    """The names of the files whose speaker's notes students may read."""
    return set(files_of(course).filter(shares_notes=True).values_list("name", flat=True))


def number_files(order: Sequence[SourceFile]) -> bool:
    """Save the rows in this order. Returns whether any of them moved."""
    moved = [row for position, row in enumerate(order) if not row._state.adding and row.position != position]
    for position, row in enumerate(order):
        row.position = position
    SourceFile.objects.bulk_update(moved, ["position"], batch_size=200)
    SourceFile.objects.bulk_create([row for row in order if row._state.adding], batch_size=200)
    return bool(moved)


def refuse_file(file: SourceFile, error: str, *, now: datetime) -> None:
    withdraw_standards(file, now=now)
    file.questions.all().delete()
    file.images.all().delete()
    blank: dict[str, Any] = {"role": "", "counts": {}, "notes": [], "reading": ""}
    SourceFile.objects.filter(pk=file.pk).update(status=FileStatus.REFUSED, error=error, tries=0, **blank)


def delete_file(file: SourceFile) -> None:
    SourceFile.objects.filter(pk=file.pk).only("pk").delete()
    file.path.forget()


def delete_folder(instance: Studio, **_signal: Any) -> None:
    folder_of(instance.course_id).forget_folder()


def _content(row: SourceFile) -> str:
    return row.digest or row.error


def _free_name(row: SourceFile, old: SourceFile, taken: Container[str]) -> str:
    own_archive = row.archive not in ("", old.archive)  # every week's archive may have its own slides.pptx
    name = plain_name(f"{row.archive}/{row.name}") if own_archive else row.name
    suffix = PurePosixPath(name).suffix
    numbered = (plain_name(f"{name.removesuffix(suffix)} ({number}){suffix}") for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
