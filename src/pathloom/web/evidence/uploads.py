"""Importing answers from another tool. The file waits in a private folder only until a job has read it."""

import hashlib
import logging
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from django.conf import settings
from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.disclosure import hide_small_groups, sort_rows
from pathloom.engine.surveys.plan import Ancova
from pathloom.engine.surveys.scoring import bounds_of
from pathloom.errors import InputError
from pathloom.formats.surveys.columns import MAX_BYTES
from pathloom.formats.surveys.missing import likely_codes
from pathloom.web.classes.api import Class
from pathloom.web.evidence.choices import Choices
from pathloom.web.evidence.documents import Origin, discard_documents
from pathloom.web.evidence.guarding import stacked
from pathloom.web.evidence.models import Document, Status, Upload
from pathloom.web.evidence.recipes import LEFT_OUT, Recipe, Use, apply_recipe, pack_table, unpack_table
from pathloom.web.outages import retry_if_outage, stop_if_deadly
from pathloom.web.storage.api import Stored
from pathloom.web.ui.api import printable_name

if TYPE_CHECKING:
    from pathloom.formats.reports.document import Report

FILE_WAITS = timedelta(hours=1)
PREVIEW_WAITS = timedelta(days=1)
UNREAD = Stored("unread-surveys")

logger = logging.getLogger(__name__)


def _unread(klass_id: int, digest: str) -> Stored:
    return UNREAD / f"{klass_id}-{digest}"


def start_upload(klass: Class, file: File, *, now: datetime) -> Upload:
    """The same file again gives the same upload."""
    if file.size > MAX_BYTES:
        raise InputError(_("That file is too large. The limit is %(size)d MB.") % {"size": MAX_BYTES // 1000**2})
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    unread = _unread(klass.pk, digest.hexdigest())
    unread.save(file)
    with transaction.atomic():
        Upload.objects.filter(klass=klass, digest=digest.hexdigest(), status=Status.FAILED).delete()
        fields = {"name": printable_name(file.name or ""), "made": now}
        upload, is_new = Upload.objects.get_or_create(klass=klass, digest=digest.hexdigest(), defaults=fields)
        if is_new:
            read_upload.enqueue(upload.pk)
    if not is_new and upload.status != Status.WAITING:
        unread.delete()
    return upload


@task(queue_name="imports")
def read_upload(upload_id: int) -> None:
    waiting = Upload.objects.filter(pk=upload_id, status=Status.WAITING)
    if (upload := Upload.objects.filter(pk=upload_id).only("klass", "digest", "name").first()) is None:
        return
    unread = _unread(upload.klass_id, upload.digest)
    try:
        stop_if_deadly()
        if waiting.exists():
            with unread.local() as path:
                waiting.update(status=Status.READY, **_read(path, upload.name))
    except InputError as error:
        waiting.update(status=Status.FAILED, error=str(error).replace("\x00", ""))
    except Exception as error:  # or her page would wait for ever
        retry_if_outage(error)
        logger.exception("The upload %s could not be read", upload_id)
        waiting.update(status=Status.FAILED, error=_("Something went wrong. The site's log has the details."))
    unread.delete()


def _read(path: Path, name: str) -> dict[str, Any]:
    from pathloom.formats.surveys.guessing import guess_scoring
    from pathloom.formats.surveys.reading import read_survey

    found = read_survey(path, name=name)
    dataset, scoring = sort_rows(found.dataset), found.scoring or guess_scoring(found.dataset)
    if any("\x00" in each.name for each in dataset.variables):
        raise InputError(_("%(file)s has a null character in its header.") % {"file": name})
    scale_of = {item: scale for scale, items in scoring.scales.items() for item in items}
    uses = []
    for each in dataset.variables:
        scale = scale_of.get(each.name, "")
        bounds = bounds_of(scoring, each.name) if scale else _range_of(each)
        uses.append(Use(each.name, each.measure.value, scale, each.name in scoring.reversed, bounds and list(bounds)))
    about = {"guess": asdict(Recipe(uses)), "unread": dict(found.unread), "doubtful": dict(found.doubtful)}
    return {"table": pack_table(dataset, about), "tool": found.tool.value, "rows": len(dataset)}


def _range_of(variable: Variable) -> tuple[float, float] | None:
    """Only from a rating's labels, since the answers given need not reach the ends."""
    points = set(variable.value_labels) - set(likely_codes(variable.value_labels))
    if variable.measure is not Measure.RATING or len(points) < 2:
        return None
    return (min(1.0, *points), max(points)) if np.nanmax([*variable.values, 0]) <= max(points) else None


def confirm_upload(upload: Upload, recipe: Recipe) -> None:
    """All or nothing. Columns that she leaves out are erased, and what was made by an earlier recipe goes."""
    table = unpack_table(upload.table)
    apply_recipe(table.dataset, recipe)
    recipe = replace(recipe, uses=[use for use in recipe.uses if use.measure != LEFT_OUT])
    if upload.recipe == asdict(recipe) and len(recipe.uses) == len(table.dataset.variables):
        return
    names = [use.name for use in recipe.uses]
    kept = sort_rows(Dataset(tuple(table.dataset.by_name[name] for name in names)))
    unread, doubtful = ({n: each[n] for n in names if n in each} for each in (table.unread, table.doubtful))
    upload.table = pack_table(kept, {"guess": asdict(recipe), "unread": unread, "doubtful": doubtful})
    upload.recipe = asdict(recipe)
    with transaction.atomic():
        Upload.objects.filter(pk=upload.pk).update(table=upload.table, recipe=upload.recipe)
        discard_documents(upload.klass, IMPORT.key, upload.pk)


@transaction.atomic
def delete_upload(upload: Upload) -> None:
    discard_documents(upload.klass, IMPORT.key, upload.pk)
    _unread(upload.klass_id, upload.digest).delete()
    upload.delete()


def sweep_uploads(now: datetime) -> None:
    """Files that no job has read, and previews that nobody has confirmed."""
    UNREAD.delete_older(now - FILE_WAITS)
    forgotten = Upload.objects.filter(recipe__isnull=True, made__lt=now - PREVIEW_WAITS)
    if forgotten.exists():  # a delete takes the write lock even when it finds nothing
        forgotten.delete()


def answers_of(upload: Upload) -> tuple[Dataset, Scoring]:
    return apply_recipe(unpack_table(upload.table).dataset, Recipe.from_data(upload.recipe or {}))


def _answers(document: Document) -> tuple[Dataset, Scoring]:
    upload = Upload.objects.filter(klass=document.klass, pk=document.subject, recipe__isnull=False).first()
    if upload is None:
        raise InputError(_("This import has been deleted."))
    if upload.rows < SMALLEST_GROUP:
        raise InputError(_("There are fewer than five responses, so nothing is shown."))
    return answers_of(upload)


def _report(document: Document) -> "Report":
    from pathloom.web.evidence.rendering import report_of

    choices = Choices(**document.options)
    pairs = choices.pairs if choices.ancova and choices.group else []
    plan = choices.plan(ancovas=tuple(Ancova(after, before, choices.group) for before, after in pairs))
    return report_of(*_answers(document), plan, title=document.title)


def _data(document: Document) -> tuple[Dataset, Scoring]:
    dataset, scoring = _answers(document)
    hidden = hide_small_groups(dataset, secret=settings.SECRET_KEY)
    relabelled = (replace(each, values=hidden.by_name[each.name].values) for each in dataset.variables)
    return stacked([Dataset(tuple(relabelled))]), scoring


IMPORT = Origin("import", _report, _data, of_students=False)
