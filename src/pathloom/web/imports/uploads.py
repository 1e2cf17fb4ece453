"""What a teacher does with an upload. None of it reads the file: a job does."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.files import File
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.logs.quizzes import quiz_name
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, require_running
from pathloom.web.imports.jobs import advance_upload
from pathloom.web.imports.models import WAITING, Status, Upload
from pathloom.web.imports.undoing import hide_upload


def upload_log(
    file: File,
    teacher: User,
    *,
    klass: Class | None = None,
    class_name: str = "",
    time_zone: str = "UTC",
    now: datetime,
    **choices: Any,
) -> Upload:
    """Store a log for `klass`, or else for a new class of this name and zone, and have it read for its preview."""
    if bool(klass) == bool(class_name):
        raise ValueError("Give either a class or a name for a new one.")
    if klass:
        require_running(klass)
    name = Path(file.name or "log").name[-255:]
    choices.setdefault("quiz", quiz_name(name))
    upload = Upload(
        teacher=teacher,
        klass=klass,
        class_name=class_name,
        time_zone=klass.time_zone if klass else time_zone,
        name=name,
        uploaded=now,
        **choices,
    )
    upload.path.save(file)
    with transaction.atomic():
        upload.save()
        advance_upload.enqueue(upload.pk.hex)
    return upload


def import_log(klass: Class, teacher: User, path: Path, *, now: datetime, columns: Mapping[str, str] = {}) -> Upload:
    """Upload a file and confirm it unseen. The job worker does the rest: refresh the Upload until it `is_over`."""
    with path.open("rb") as file:
        return upload_log(File(file), teacher, klass=klass, now=now, columns=dict(columns), unattended=True)


def choose_columns(upload: Upload, columns: Mapping[str, str], day_first: bool | None, quiz: str | None = None) -> None:
    """`columns` has a column's name, or "none", for each role that is not to be left as it was recognised."""
    choices = {"columns": dict(columns), "day_first": day_first, "quiz": upload.quiz if quiz is None else quiz}
    _hand_to_job(upload, WAITING, Status.READING, **choices, error="", summary=None)


def confirm_upload(upload: Upload, titles: Mapping[str, str] = {}) -> None:
    """`titles` renames the concepts that it adds."""
    if upload.klass and upload.status == Status.PREVIEW:
        require_running(upload.klass)
    _hand_to_job(upload, [Status.PREVIEW], Status.QUEUED, titles=dict(titles))


def cancel_upload(upload: Upload) -> None:
    """Does nothing once the answers are visible."""
    unwritten = Upload.objects.filter(pk=upload.pk, status__in=[*WAITING, Status.READING, Status.QUEUED])
    if unwritten.update(status=Status.CANCELLED, error=""):
        upload.path.delete()
    _hand_to_job(upload, [Status.WRITING], Status.CLEARING)


def undo_upload(upload: Upload, *, now: datetime) -> None:
    """Its answers, and the students that only it made, leave the class at once. Repeating it has no effect."""
    if not (klass := upload.klass):
        return
    require_running(klass)
    try:
        with transaction.atomic():
            if _hand_to_job(upload, [Status.DONE], Status.UNDOING, progress=0):
                hide_upload(upload, klass, now=now)
    except IntegrityError:
        raise InputError(_("Another import is under way in this class. Try again when it has finished.")) from None


def _hand_to_job(upload: Upload, old: list[Status], new: Status, **fields: Any) -> bool:
    with transaction.atomic():
        changed = Upload.objects.filter(pk=upload.pk, status__in=old).update(status=new, run=None, runs=0, **fields)
        if changed:
            advance_upload.enqueue(upload.pk.hex)
    upload.refresh_from_db()
    return bool(changed)
