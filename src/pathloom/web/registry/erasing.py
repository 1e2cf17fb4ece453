"""Taking records away for good: one student's, or one import's. A correction does not come here."""

from datetime import datetime

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.outcomes.api import forget_site_models
from pathloom.web.registry.catalogue import new_edition
from pathloom.web.registry.importing import clear_upload, latest_import, require_no_import
from pathloom.web.registry.kinds import kinds
from pathloom.web.registry.models import Record, Stage, Student, Upload

# With `now`, inside the transaction, once they are gone. `student` is None for an import that was undone.
records_erased = Signal()


@transaction.atomic
def erase_student(student: Student, *, now: datetime) -> None:
    """All that is kept under her number. Her account, her classes and her adviser stay."""
    require_no_import()
    Student.objects.filter(pk=student.pk).delete()
    _forget(student, now)


def may_undo(upload: Upload) -> bool:
    """What an import replaced is kept only until the next of its kind."""
    return upload.stage == Stage.DONE and kinds[upload.kind].undoable and upload == latest_import(upload.kind)


@transaction.atomic
def undo_upload(upload: Upload, *, now: datetime) -> None:
    """One update hides its records and shows those that they replaced. What staff have corrected since stays."""
    require_no_import()
    if not (may_undo(upload) and Upload.objects.filter(pk=upload.pk, stage=Stage.DONE).update(stage=Stage.UNDONE)):
        raise InputError(_("Only the latest import of a table can be undone, and only once."))
    corrected = Record.objects.filter(added=upload, corrected=True)
    staying = set(corrected.values_list("student", "key"))  # matched here: as a subquery, SQLite makes it quadratic
    earlier = Record.objects.filter(replaced=upload).values_list("pk", "student", "key")
    Record.objects.filter(pk__in=[pk for pk, student, key in earlier if (student, key) in staying]).delete()
    corrected.update(added=None)
    clear_upload.enqueue(upload.pk)
    _forget(None, now)


def _forget(student: Student | None, now: datetime) -> None:
    new_edition()
    forget_site_models(now=now)
    records_erased.send(Student, student=student, now=now)
