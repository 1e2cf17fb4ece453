"""Keeping what she adds, and sorting it into files, links and tables. One bad file stops no other."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any
from unicodedata import normalize
from uuid import uuid4

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.library.listing import TABLE_SUFFIXES, Listed, read_listing
from pathloom.formats.unpacking import Refusal, expand
from pathloom.web.courses.api import Course
from pathloom.web.library.editions import base_name
from pathloom.web.library.models import LISTED, MAX_NAME, Arrival, Status
from pathloom.web.outages import retry_if_outage

MAX_TRIES = 2  # once may be a restart of the server

logger = logging.getLogger(__name__)


def file_arrival(course: Course, file: IO[bytes], name: str, *, now: datetime, **fields: Any) -> Arrival:
    """Its bytes are stored, and its row is not saved yet."""
    row = Arrival(course=course, added=now, name=plain(name)[-MAX_NAME:], stored=uuid4().hex, **fields)
    row.path.save(file)
    return row


def listed_arrival(course: Course, listed: Listed | str, place: str, *, now: datetime, archive: str = "") -> Arrival:
    """A row of a table or a line of links, or else why it is left out."""
    row = Arrival(course=course, added=now, archive=archive, place=place)
    if isinstance(listed, str):
        row.status, row.notes = Status.LEFT_OUT, [listed]
    else:
        row.status = Status.UNPACKED if listed.file else Status.READY
        row.name, row.notes = (listed.file[-MAX_NAME:] or listed.url)[:MAX_NAME], list(listed.notes)
        row.listed = LISTED.dump_json(listed).decode()
        if not (listed.file or listed.url):
            row.status = Status.LEFT_OUT
    return row


def plain(text: str) -> str:
    """PostgreSQL holds neither a null character nor half a surrogate pair."""
    return "".join(each if each.isprintable() else " " for each in normalize("NFC", text)).strip()


def attempt(row: Arrival, step: Callable[[Arrival], None]) -> None:
    """A step that fails, or that has twice brought the process down, leaves its row out."""
    Arrival.objects.filter(pk=row.pk).update(tries=F("tries") + 1)
    try:
        if row.tries >= MAX_TRIES:
            raise InputError(_("The server stopped twice while it read this file. Try it in smaller parts."))
        step(row)
    except InputError as error:
        finish(row, Status.LEFT_OUT, [str(error)])
    except Exception as error:
        retry_if_outage(error)
        if Arrival.objects.filter(pk=row.pk).exists():  # a course that was deleted meanwhile is no fault
            logger.exception("Reading arrival %s failed", row.pk)
        fault = _("Something went wrong while this file was read. The fault is ours, and is in the server's log.")
        finish(row, Status.LEFT_OUT, [fault])


def finish(row: Arrival, status: Status, notes: Iterable[str] = (), **fields: Any) -> None:
    said = [*row.notes, *map(plain, notes)]
    Arrival.objects.filter(pk=row.pk).update(status=status, tries=0, notes=said, **fields)


def unpack(row: Arrival) -> None:
    """An archive gives way to its files."""
    members = []
    with TemporaryDirectory() as folder, row.path.local() as path:
        for each in expand(path, row.name, Path(folder), keep_pictures=True):
            if isinstance(each, Refusal):
                refused: dict[str, Any] = {"status": Status.LEFT_OUT, "notes": [plain(each.message)]}
                members.append(Arrival(course=row.course, added=row.added, name=plain(each.name), **refused))
            elif each.path == path:
                return finish(row, Status.UNPACKED)
            else:
                with each.path.open("rb") as opened:
                    fields = {"archive": row.name, "status": Status.UNPACKED}
                    members.append(file_arrival(row.course, opened, each.name, now=row.added, **fields))
    with transaction.atomic():
        if Arrival.objects.filter(pk=row.pk).delete()[0]:
            Arrival.objects.bulk_create(members, batch_size=200)
    return row.path.delete()


def is_table(row: Arrival) -> bool:
    return not row.listed and row.name.lower().endswith(TABLE_SUFFIXES)


def read_table(row: Arrival) -> None:
    with row.path.local() as path:
        lines, notes = read_listing(path, row.name)
    rows = []
    for number, listed in lines:
        place = _("%(file)s, row %(row)d") % {"file": row.name, "row": number}
        rows.append(listed_arrival(row.course, listed, place, now=row.added, archive=row.archive))
    with transaction.atomic():
        finish(row, Status.TABLE, notes)
        Arrival.objects.bulk_create(rows, batch_size=200)


def pair_files(course: Course, waiting: list[Arrival], resources: Iterable[str]) -> None:
    """A table's row takes the file that it names: one that came with it, or else one that the library has."""
    files, living = defaultdict(list), set(resources)
    known: dict[str, list[str]] = defaultdict(list)
    for file in course.arrivals.filter(added__in={row.added for row in waiting}, listed="").exclude(stored=""):
        files[file.added, base_name(file.name)].append(file)
    for key, name in course.filings.exclude(file_name="").values_list("resource", "file_name"):
        known[base_name(name)] += [key] if key in living else []
    taken = set()
    for row in waiting:
        row.status = Status.UNREAD
        if not row.listed:
            continue
        alike = _closest(row, files[row.added, base_name(row.name)])
        if len(alike) == 1:
            row.stored, row.name = alike[0].stored, alike[0].name
            taken.add(alike[0].pk)
        elif not alike and len(known[base_name(row.name)]) == 1:
            row.status, row.into = Status.READY, known[base_name(row.name)][0]
        else:
            several = _("Several files are named %(file)s. Zip the table with them, and give the folder too.")
            absent = _("There is no file %(file)s. Zip it with the table, or add them together.")
            cause = several if alike or known[base_name(row.name)] else absent
            row.status, row.notes = Status.LEFT_OUT, [cause % {"file": row.name}]
    _hold_back(course, waiting, taken)
    with transaction.atomic():
        Arrival.objects.bulk_update(waiting, ["status", "name", "stored", "listed", "into", "notes"], batch_size=200)
        course.arrivals.filter(pk__in=taken).delete()


def _hold_back(course: Course, waiting: list[Arrival], taken: set[int]) -> None:
    """A file that no row took may be the one that a failed row, or an unread table, meant for staff."""
    earlier = course.arrivals.filter(added__in={row.added for row in waiting}, status=Status.LEFT_OUT)
    causes = {
        row.added: row.place or row.name
        for row in (*earlier, *waiting)
        if row.status == Status.LEFT_OUT and row.pk not in taken and (is_table(row) or row.said.staff_only)
    }
    note = _("It is held for staff only, since %(place)s was left out and may have asked for that.")
    for row in waiting:
        if not row.listed and row.added in causes:
            row.listed = LISTED.dump_json(Listed(staff_only=True)).decode()
            row.notes = [*row.notes, note % {"place": causes[row.added]}]


def _closest(row: Arrival, files: list[Arrival]) -> list[Arrival]:
    """Those of its own archive, and of them those in the folder that it gives."""
    near = [each for each in files if each.archive == row.archive] or files
    path = "/" + row.name.casefold().removeprefix("./")
    paths = [(each, f"/{each.name.casefold()}") for each in near]
    return [each for each, own in paths if own.endswith(path) or path.endswith(own)] or near
