"""Reading a course's files one at a time, so that a bad one stops no other."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.files import File
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from pathloom.engine.extraction.material import BlockKind, Document, Knowledge
from pathloom.errors import InputError
from pathloom.formats import intake
from pathloom.web.courses.api import Course
from pathloom.web.outages import retry_if_outage
from pathloom.web.studio.editions import settle_namesake
from pathloom.web.studio.files import files_of, place_files, plain_name, refuse_file, store_file
from pathloom.web.studio.models import FileStatus, SourceFile
from pathloom.web.studio.questions import store_bank
from pathloom.web.studio.runs import Run, Superseded
from pathloom.web.studio.standards import take_standards

MAX_TRIES = 2  # once may be a restart of the server
READING_SHARE = 0.3  # of the progress bar

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    """What drafting needs of a file."""

    documents: tuple[Document, ...]
    knowledge: Knowledge


_READING = TypeAdapter(Reading)


def read_files(run: Run) -> None:
    waiting = files_of(run.course).filter(status__in=[FileStatus.NEW, FileStatus.UNREAD])
    done = 0
    while file := waiting.first():
        share = READING_SHARE * done / (done + waiting.count() + 1)
        with transaction.atomic():
            run.save(step=_("Reading %(name)s") % {"name": file.name}, progress=share)
            _unchanged(file).update(tries=F("tries") + 1)
        try:
            if file.tries >= MAX_TRIES:
                raise InputError(_("The server stopped twice while it read this file. Try it in smaller parts."))
            (_unpack if file.status == FileStatus.NEW else settle_namesake if file.contested else _read)(run, file)
        except Superseded:
            raise
        except Exception as error:
            retry_if_outage(error)
            with _holding(run, file) as held:
                if held:
                    refuse_file(file, _cause(file, error), now=run.now)
        done += file.status == FileStatus.UNREAD


def readings_of(course: Course) -> Iterator[tuple[SourceFile, Reading]]:
    """In teaching order, under the subjects that she gave."""
    for file in files_of(course).filter(status=FileStatus.READ):
        for stored in SourceFile.objects.filter(pk=file.pk).exclude(reading="").values_list("reading", flat=True):
            reading = _READING.validate_json(stored)
            documents = tuple(replace(each, subject=file.subject or each.subject) for each in reading.documents)
            entries = tuple(replace(each, subject=each.subject or file.subject) for each in reading.knowledge.entries)
            yield file, Reading(documents, replace(reading.knowledge, entries=entries))


def _unpack(run: Run, file: SourceFile) -> None:
    """An archive gives way to its files."""
    rows: list[SourceFile] = []
    fields = {"archive": file.name, "subject": file.subject, "chosen_role": file.chosen_role}
    try:
        with TemporaryDirectory() as folder, file.path.local() as path:
            for each in intake.expand(path, file.name, Path(folder)):
                if isinstance(each, intake.Refusal):
                    if each.name == file.name and not rows:
                        raise InputError(each.message)
                    refused = {"status": FileStatus.REFUSED, "error": _storable(each.message), **fields}
                    rows.append(SourceFile(course=run.course, name=plain_name(each.name), added=file.added, **refused))
                elif each.path == path:
                    _unchanged(file).update(status=FileStatus.UNREAD, tries=0)
                    return
                else:
                    with each.path.open("rb") as opened:
                        row = store_file(run.course, File(opened), each.name, now=file.added, **fields)
                    row.status = FileStatus.UNREAD
                    rows.append(row)
        if not rows:
            raise InputError(_("The archive holds no files."))
        with _holding(run, file) as held:
            if held:
                place_files(run.course, rows, at=held)
        rows = [] if held else rows
    finally:
        for row in rows:
            row.path.delete()


def _read(run: Run, file: SourceFile) -> None:
    with file.path.local() as path:
        found = intake.read_source(path, file.name, intake.Role(file.chosen_role) if file.chosen_role else None)
    only_pages = found.documents and not (found.bank and found.bank.questions)  # a cartridge may hold either
    fields = {
        "role": intake.Role.MATERIAL if only_pages else found.role,
        "counts": _counts(found),
        "notes": [_storable(note) for note in found.notes],
        "reading": _READING.dump_json(Reading(tuple(found.documents), found.knowledge)).decode(),
    }
    with _holding(run, file) as held:
        if held:
            store_bank(held, found.bank)
            take_standards(held, found.standards, now=run.now)
            _unchanged(file).update(status=FileStatus.READ, tries=0, error="", **fields)


def _counts(found: intake.Intake) -> dict[str, int]:
    blocks = [block for document in found.documents for block in document.blocks]
    questions = found.bank.questions if found.bank else ()
    pages = {True: 0, False: 0}
    for document in found.documents:
        pages[document.slides] += max((block.page for block in document.blocks), default=0)
    return {
        "slides": pages[True],
        "pages": pages[False],
        "headings": sum(block.kind is BlockKind.HEADING for block in blocks),
        "paragraphs": sum(block.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM) for block in blocks),
        "notes": len({block.page for block in blocks if block.kind is BlockKind.NOTE}),
        "tables": sum(block.kind is BlockKind.TABLE for block in blocks),
        "figures": sum(block.kind is BlockKind.FIGURE for block in blocks),
        "glossary": sum(len(document.glossary) for document in found.documents),
        "standards": sum(bool(each.statement) for each in found.standards),
        "links": sum(len(each.links) for each in found.standards),
        "entries": len(found.knowledge.entries),
        "triples": len(found.knowledge.triples),
        "questions": sum(question.task is not None for question in questions),
        "left_out": sum(question.task is None for question in questions),
    }


def _unchanged(file: SourceFile) -> QuerySet[SourceFile]:
    """Empty if she has meanwhile removed or replaced it, or chosen another role."""
    return SourceFile.objects.defer("reading").filter(pk=file.pk, status=file.status, chosen_role=file.chosen_role)


@contextmanager
def _holding(run: Run, file: SourceFile) -> Iterator[SourceFile | None]:
    with transaction.atomic():
        run.save()
        yield _unchanged(file).first()


def _cause(file: SourceFile, error: Exception) -> str:
    if isinstance(error, InputError):
        return _storable(str(error))
    logger.error("Reading file %s failed", file.pk, exc_info=error)
    return _("Something went wrong while this file was read. The fault is ours, and is in the server's log.")


def _storable(message: str) -> str:
    """A message may quote a file, and PostgreSQL holds neither a null character nor half a surrogate pair."""
    return message.replace("\x00", "").encode(errors="replace").decode()
