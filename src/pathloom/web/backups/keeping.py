"""Copies of a site that nobody asked to keep. They hold people who may have been erased since."""

import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings

from pathloom.web.site import MOVED_FILE
from pathloom.web.storage.api import site_storage

FOLDER, PREFIX = "backups", "before-upgrade-"
SCRATCH = ".pathloom-unfinished-"  # starts the name of a folder in which a backup or a restore works
KEEP, KEEP_SCRATCH = timedelta(days=30), timedelta(days=1)


def sweep_backups(now: datetime) -> None:
    folder = settings.DATA_FOLDER / FOLDER
    for path in folder.glob(f"{PREFIX}*.zip"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < (now - KEEP).timestamp():
                path.unlink()
    for each in (folder, settings.DATA_FOLDER):
        delete_scratch(each, now)


def delete_scratch(folder: Path, now: datetime) -> None:
    """What a command that was killed has left."""
    for path in folder.glob(f"{SCRATCH}*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < (now - KEEP_SCRATCH).timestamp():
                shutil.rmtree(path, ignore_errors=True)


def old_copies() -> list[Path]:
    """What the site has left in its folder, and no erasure reaches."""
    folder, own = settings.DATA_FOLDER, Path(settings.MEDIA_ROOT)
    found = [*sorted((folder / FOLDER).glob(f"{PREFIX}*.zip")), folder / MOVED_FILE]
    if not Path(site_storage().address).resolve().is_relative_to(own.resolve()):
        found.append(own)  # the files have moved
    return [each for each in found if each.is_file() or (each.is_dir() and any(each.iterdir()))]
