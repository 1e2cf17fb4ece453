"""Importing O*NET. A job reads the files, and nothing changes for students until staff confirm its preview."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.errors import InputError
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.careers.directory import occupations
from pathloom.web.careers.models import Goal, Release, Status
from pathloom.web.careers.packing import pack, unpack
from pathloom.web.outages import retry_if_outage, stop_if_deadly
from pathloom.web.storage.api import Stored
from pathloom.web.ui.api import printable_name

MAX_FILES = 60
SAMPLE = 5
FILES_WAIT = timedelta(days=1)
UNREAD = Stored("unread-occupations")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Changes:
    """What confirming a preview would do."""

    new: int
    changed: int
    gone: int
    goals_left: int  # of students whose occupation would go


def start_import(files: Sequence[File], *, now: datetime) -> Release:
    """It takes the place of any upload that has not been confirmed."""
    if len(files) > MAX_FILES:
        raise InputError(_("Add at most %(most)d files, or one zip.") % {"most": MAX_FILES})
    names = [printable_name(file.name or "") for file in files]
    release = Release(name=printable_name(", ".join(names)), made=now)
    for place, file in enumerate(files):
        (UNREAD / release.pk / place).save(file)
    with transaction.atomic():
        Release.objects.exclude(status=Status.LIVE).delete()
        release.save()
        read_release.enqueue(str(release.pk), names)
    return release


@task(queue_name="imports")
def read_release(release_id: str, names: list[str]) -> None:
    waiting, folder = Release.objects.filter(pk=release_id, status=Status.WAITING), UNREAD / release_id
    try:
        stop_if_deadly()
        if waiting.exists():
            with ExitStack() as copies:
                files = [(copies.enter_context((folder / n).local()), name) for n, name in enumerate(names)]
                waiting.update(status=Status.PREVIEW, **_read(files))
    except InputError as error:
        waiting.update(status=Status.FAILED, error=_storable(str(error)))
    except Exception as error:  # or the page would wait for ever
        retry_if_outage(error)
        logger.exception("The O*NET upload %s could not be read", release_id)
        waiting.update(status=Status.FAILED, error=_("Something went wrong. The site's log has the details."))
    folder.delete_folder()


def _read(files: list[tuple[Path, str]]) -> dict[str, Any]:
    from pathloom.formats.careers.onet import read_onet

    onet = read_onet(files)
    found = onet.occupations
    summary = {
        "release": onet.release,
        "credit": onet.credit,
        "files": [_storable(name) for name in onet.files],
        "notes": [_storable(note) for note in onet.notes],
        "count": len(found),
        "profiled": sum(bool(each.needs) for each in found),
        "with_interests": sum(bool(each.interests) for each in found),
        "sample": [_storable(each.title) for each in found[:: max(len(found) // SAMPLE, 1)][:SAMPLE]],
    }
    return {"packed": pack(found), "summary": summary}


def _storable(text: str) -> str:
    return text.replace("\x00", "")


def changes_by(release: Release) -> Changes:
    coming, ours = {each.key: each for each in unpack(release.packed)}, {each.key for each in built_in_occupations()}
    present = {key: each for key, each in occupations().items() if key not in ours}
    gone = present.keys() - coming.keys()
    return Changes(
        new=len(coming.keys() - present.keys()),
        changed=sum(present[key] != coming[key] for key in coming.keys() & present.keys()),
        gone=len(gone),
        goals_left=sum(key in gone for key in Goal.objects.values_list("key", flat=True)),
    )


def confirm_import(release_id: UUID) -> bool:
    """Puts a preview in the place of the live release. False if it is no longer there to confirm."""
    preview = Release.objects.filter(pk=release_id, status=Status.PREVIEW)
    if (packed := preview.values_list("packed", flat=True).first()) is None:
        return Release.objects.filter(pk=release_id, status=Status.LIVE).exists()
    chosen = set(Goal.objects.values_list("key", flat=True).distinct())
    copies = {each.key: pack([each]) for each in unpack(packed) if each.key in chosen}
    with transaction.atomic():
        if preview.select_for_update().values_list("pk").first() is None:
            return Release.objects.filter(pk=release_id, status=Status.LIVE).exists()
        Release.objects.filter(status=Status.LIVE).delete()
        preview.update(status=Status.LIVE)
        for key, copy in copies.items():
            Goal.objects.filter(key=key).update(packed=copy)
    return True


def remove_import(release_id: UUID, *, live: bool) -> None:
    """Goals keep their own copies of their occupations."""
    release = Release.objects.filter(pk=release_id)
    (release.filter(status=Status.LIVE) if live else release.exclude(status=Status.LIVE)).delete()


def sweep_files(now: datetime) -> None:
    """Uploads that never reached a job."""
    UNREAD.delete_older(now - FILES_WAIT)
