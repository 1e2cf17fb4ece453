"""Handing in written or uploaded work."""

from datetime import datetime
from hashlib import sha256

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.assessments.models import Submission, Takes, Work, stored_name
from pathloom.web.assessments.terms import extension_of, is_set_for
from pathloom.web.classes.api import Enrolment, require_running
from pathloom.web.learning.api import new_batch
from pathloom.web.ui.api import MAX_FILE_BYTES, forget_file, printable_name, too_large

MAX_TEXT_LENGTH = 50_000


def submit_work(
    work: Work, student: Enrolment, *, text: str = "", file: File | None = None, keep_file: bool = True, now: datetime
) -> Submission:
    """Hand it in, or replace what she handed in. With no new `file`, `keep_file` keeps her earlier one."""
    _require_open(work, student, now)
    if file and file.size > MAX_FILE_BYTES:
        raise InputError(too_large())
    digest = _digest(file) if file else ""
    stored = default_storage.save(stored_name(Submission(work=work), ""), file) if file else ""
    try:
        with transaction.atomic():
            locked = Submission.objects.select_for_update()
            submission, _new = locked.get_or_create(work=work, enrolment=student, defaults={"batch": new_batch})  # type: ignore[misc]
            if submission.marked:
                raise InputError(_("This work has been marked, so it can no longer be changed."))
            before = submission.text, submission.file_digest
            submission.text = text if work.takes_text else submission.text
            if file or not keep_file:
                forget_file(submission.file.name)
                submission.file, submission.file_digest = stored, digest
                submission.file_name = printable_name(file.name or "") if file else ""
            if not (submission.text.strip() or submission.file):
                raise InputError(_("There is nothing to hand in yet."))
            if (submission.text, submission.file_digest) != before:  # sending the same again does not make it late
                submission.submitted, submission.revision = now, submission.revision + 1
            submission.save()
    except Exception:
        if stored:
            default_storage.delete(stored)
        raise
    return submission


def _require_open(work: Work, student: Enrolment, now: datetime) -> None:
    require_running(student.klass)
    extension = extension_of(work, student)
    hers = is_set_for(work, student, extension) or work.submissions.filter(enrolment=student).exists()
    if not hers or now < work.opens or work.takes == Takes.NOTHING or not work.criteria.exists():
        raise InputError(_("This work is not open."))
    if now > work.due_with(extension) and not work.takes_late:
        raise InputError(_("The due date has passed. Ask your teacher for an extension."))


def _digest(file: File) -> str:
    digest = sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    return digest.hexdigest()
