"""A table's way from its upload, through the preview, into the registry."""

import logging
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.errors import InputError
from pathloom.formats.registry.sheets import read_sheet
from pathloom.translation import comma_list
from pathloom.web.outages import retry_if_outage, stop_if_deadly
from pathloom.web.registry.kinds import Plan, kinds
from pathloom.web.registry.models import Record, Stage, Upload
from pathloom.web.storage.api import Stored
from pathloom.web.ui.api import forget_file

KEEP_WAITING = timedelta(days=1)
AT_ONCE = 500  # rows in one transaction

logger = logging.getLogger(__name__)


def preview_upload(upload: Upload, path: Path) -> None:
    """Saves the upload with a copy of the file, and a report on what it would do."""
    plan = _plan(upload, path)
    if not (plan.new or plan.changed or plan.same):
        raise InputError(" ".join([_("%(file)s has no row to import.") % {"file": upload.name}, *plan.left_out[:3]]))
    with path.open("rb") as file:
        upload.file = default_storage.save(f"registry/{uuid4().hex}", File(file))
    upload.report = _report(plan)
    upload.save()


def confirm_upload(upload: Upload) -> None:
    try:
        with transaction.atomic():
            if Upload.objects.filter(pk=upload.pk, stage=Stage.PREVIEW).update(stage=Stage.WRITING):
                write_upload.enqueue(upload.pk)
    except IntegrityError:
        raise InputError(_("Another table is being imported. Try again in a minute.")) from None


@transaction.atomic
def discard_uploads(uploads: QuerySet[Upload]) -> None:
    for upload in uploads.filter(stage=Stage.PREVIEW).select_for_update():
        forget_file(upload.file.name)
        upload.delete()


def require_no_import() -> None:
    """An import works from what it read at its start, and would write over a correction made meanwhile."""
    if Upload.objects.filter(stage=Stage.WRITING).exists():
        raise InputError(_("A table is being imported. Try again in a minute."))


@task(queue_name="imports")
def write_upload(upload_id: int) -> None:
    """It plans afresh, since the registry may have changed since the preview."""
    waiting = Upload.objects.filter(pk=upload_id, stage=Stage.WRITING)
    if upload := waiting.first():
        try:
            _unstage(upload)  # of a run that was killed
            stop_if_deadly()
            with Stored(str(upload.file)).local() as path:
                plan = _plan(upload, path)
            plan.stage()
            with transaction.atomic():
                plan.write(now := timezone.now())
                plan.shown = []  # they name students, and would outlast an erasure
                waiting.update(stage=Stage.DONE, report=_report(plan), file="", made=now)
        except Exception as error:
            retry_if_outage(error)
            cause = str(error)
            if not isinstance(error, InputError):
                logger.exception("The import of table %s failed", upload_id)
                cause = _("Something went wrong. The fault is ours, and is in the server's log.")
            _unstage(upload)
            waiting.update(stage=Stage.FAILED, report={"error": cause}, file="")
        forget_file(upload.file.name)
    for kind in Upload.objects.filter(pk=upload_id).values_list("kind", flat=True):
        earlier = Record.objects.filter(replaced__kind=kind, replaced__stage=Stage.DONE)
        _delete(earlier.exclude(replaced=latest_import(kind)))


@task(queue_name="imports")
def clear_upload(upload_id: int) -> None:
    for upload in Upload.objects.filter(pk=upload_id, stage=Stage.UNDONE):
        _unstage(upload)


def latest_import(kind: str) -> Upload | None:
    return Upload.objects.filter(kind=kind, stage__in=[Stage.DONE, Stage.UNDONE]).defer("report").first()


def sweep_previews(now: datetime) -> None:
    """A file that nobody confirmed holds personal data, and goes."""
    old = Upload.objects.filter(stage=Stage.PREVIEW, made__lt=now - KEEP_WAITING)
    if old.exists():
        discard_uploads(old)


def _plan(upload: Upload, path: Path) -> Plan:
    kind = kinds[upload.kind]
    sheet = read_sheet(path, kind.columns, most_rows=kind.most_rows, name=upload.name)
    plan = Plan(sheet, upload)
    kind.plan(plan)
    plan.left_out += sheet.left_out
    if sheet.unused:
        plan.notes.insert(0, _("Columns that are not used: %s.") % comma_list(sheet.unused))
    return plan


def _report(plan: Plan) -> dict[str, Any]:
    lists = {
        name: [str(each) for each in getattr(plan, name)] for name in ("left_out", "notes", "overwritten", "header")
    }
    return {name: getattr(plan, name) for name in ("new", "changed", "same", "ending", "shown")} | lists


def _unstage(upload: Upload) -> None:
    _delete(Record.objects.filter(added=upload))
    Record.objects.filter(replaced=upload).update(replaced=None)


def _delete(records: QuerySet[Record]) -> None:
    while ids := list(records.values_list("pk", flat=True)[:AT_ONCE]):
        Record.objects.filter(pk__in=ids).delete()
