"""What a teacher asks of the studio. Each notes the work to be done, and leaves it to the job."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from django.core.files import File
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.intake import Role
from pathloom.formats.unpacking import natural_order
from pathloom.web.courses.api import Course
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.studio.files import (
    delete_file,
    files_of,
    lock_studio,
    number_files,
    place_files,
    store_file,
    take_place,
)
from pathloom.web.studio.jobs import advance_studio
from pathloom.web.studio.models import FileStatus, SourceFile, Studio, Written
from pathloom.web.studio.standards import withdraw_standards


def add_files(
    course: Course, files: Iterable[File | Path], *, now: datetime, subject: str = "", role: Role | None = None
) -> dict[str, str]:
    """Keep the files and have them drafted. Returns, for each that the course had already, the name that it has."""
    Studio.objects.get_or_create(course=course)  # its deletion takes the folder with it
    rows: list[SourceFile] = []
    fields = {"subject": subject, "chosen_role": role or ""}
    try:
        for file in sorted(files, key=lambda each: natural_order(each.name or "")):
            if isinstance(file, Path):
                with file.open("rb") as opened:
                    rows.append(store_file(course, File(opened), file.name, now=now, **fields))
            else:
                rows.append(store_file(course, file, Path(file.name or "").name, now=now, **fields))
        with transaction.atomic():
            lock_studio(course)
            repeats = place_files(course, rows)
            if files_of(course).filter(status=FileStatus.NEW).exists():
                ask_for_graph(course)
    except Exception:
        for row in rows:
            row.path.delete()
        raise
    return repeats


def replace_file(file: SourceFile, upload: File, *, now: datetime) -> dict[str, str]:
    """Whatever the new one holds. Returns as `add_files` does."""
    course = file.course
    row = store_file(course, upload, Path(upload.name or "").name, now=now)
    try:
        with transaction.atomic():
            lock_studio(course)
            if (old := files_of(course).filter(pk=file.pk).first()) is None:
                raise InputError(_("That file has been removed or replaced meanwhile."))
            repeats = place_files(course, [row])
            if not repeats:
                row.contested, row.arrival = False, _("You replaced %(name)s with this file.") % {"name": old.name}
                take_place(row, old)
                ask_for_graph(course)
    except Exception:
        row.path.delete()
        raise
    return repeats


@transaction.atomic
def share_notes(file: SourceFile, *, shared: bool) -> None:
    """Drafts that are written already are written again."""
    lock_studio(file.course)
    changed = SourceFile.objects.filter(pk=file.pk, shares_notes=not shared).update(shares_notes=shared)
    if changed and Written.objects.filter(course=file.course).exists():
        ask_for_starters(file.course)


@transaction.atomic
def change_file(file: SourceFile, *, role: Role | None, subject: str, position: int) -> None:
    """With no role, it is recognised. A file that was refused is tried again."""
    lock_studio(file.course)
    order = list(files_of(file.course))
    if file not in order:
        return
    file = order.pop(order.index(file))
    order.insert(position, file)
    changed = number_files(order) or subject != file.subject
    if file.digest and (file.status == FileStatus.REFUSED or (role or "") != file.chosen_role):
        file.status = FileStatus.UNREAD if file.status in (FileStatus.READ, FileStatus.UNREAD) else FileStatus.NEW
        file.chosen_role, file.error, file.tries, changed = role or "", "", 0, True
    file.subject = subject
    file.save(update_fields=["subject", "status", "chosen_role", "error", "tries"])
    if changed:
        ask_for_graph(file.course)


@transaction.atomic
def remove_file(file: SourceFile, *, now: datetime) -> None:
    """Its standards, and what is still to review from it, go too. What she accepted stays."""
    lock_studio(file.course)
    for current in files_of(file.course).filter(pk=file.pk):
        withdraw_standards(current, now=now)
        delete_file(current)
        number_files(list(files_of(file.course)))
        ask_for_graph(file.course)


def ask_for_graph(course: Course) -> None:
    """Have the files drafted again, beside the draft as it then stands."""
    _ask(course, "graph_asked")


def ask_for_starters(course: Course) -> None:
    """Have lessons and tasks written for the concepts that lack them."""
    _ask(course, "starters_asked")


@transaction.atomic
def _ask(course: Course, counter: str) -> None:
    fresh = {} if lock_studio(course).is_working else {"step": "", "progress": 0, "tries": 0}
    Studio.objects.filter(pk=course.pk).update(error="", **fresh, **{counter: F(counter) + 1})
    enqueue_once(advance_studio, course.pk)
