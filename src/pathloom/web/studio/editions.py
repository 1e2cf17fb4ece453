"""A file that comes under a name that the course has: a new edition takes the old one's place, and any other stays."""

from collections.abc import Iterator
from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.extraction.resemblance import is_new_edition, phrases_in
from pathloom.errors import InputError
from pathloom.formats import intake
from pathloom.web.studio.files import files_of, take_place
from pathloom.web.studio.models import FileStatus, SourceFile
from pathloom.web.studio.runs import Run

MAX_COMPARED = 30  # the latest files of its name


def settle_namesake(run: Run, file: SourceFile) -> None:
    earlier = files_of(run.course).filter(given_name=file.given_name, added__lt=file.added, status=FileStatus.READ)
    own: dict[str, set[int]] = {}
    best, most = None, 0
    for old in earlier.order_by("-added")[:MAX_COMPARED]:
        if old.chosen_role not in own:
            own[old.chosen_role] = _phrases(file, old.chosen_role)
        theirs, ours = _phrases(old, old.chosen_role), own[old.chosen_role]
        if is_new_edition(theirs, ours) and len(theirs & ours) > most:
            best, most = old, len(theirs & ours)
    with transaction.atomic():
        run.save()
        if held := files_of(run.course).filter(pk=file.pk).first():
            held.contested, held.tries = False, 0
            if replaced := best and earlier.filter(pk=best.pk).first():
                held.arrival = _("It replaced the earlier file of this name, since most of their text is the same.")
                take_place(held, replaced)
            else:
                held.save(update_fields=["contested", "tries"])


def _phrases(file: SourceFile, role: str) -> set[int]:
    with suppress(InputError), file.path.local() as path:
        return phrases_in(_texts(intake.read_source(path, file.name, intake.Role(role) if role else None)))
    return set()


def _texts(found: intake.Intake) -> Iterator[str]:
    for document in found.documents:
        for block in document.blocks:
            yield from (block.text, *(cell for row in block.rows for cell in row))
        yield from (f"{entry.term} {entry.summary}" for entry in document.glossary)
    yield from (
        " ".join([each.code, each.statement, *(link.target for link in each.links)]) for each in found.standards
    )
    yield from (f"{entry.term} {entry.summary}" for entry in found.knowledge.entries)
    yield from (f"{each.head} {each.relation} {each.tail}" for each in found.knowledge.triples)
    for task in found.bank.tasks if found.bank else ():
        yield from (task.prompt.main, *(option.text.main for option in task.options))
