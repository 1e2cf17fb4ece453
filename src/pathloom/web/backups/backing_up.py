"""Backing up a site while it runs."""

import zipfile
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection

from pathloom.errors import InputError
from pathloom.formats.backups import FILES, Manifest, is_backup, write_backup
from pathloom.web.backups.identity import read_identity, refuse_newer, require_own_storage
from pathloom.web.backups.keeping import SCRATCH, delete_scratch
from pathloom.web.backups.outcome import Copied, failures
from pathloom.web.backups.tables import count_rows, open_sqlite, take_snapshot
from pathloom.web.storage.api import Backend, Disk, holding, lasting_files, settle, site_storage


def back_up(target: Path, *, with_files: bool = True, now: datetime) -> Copied:
    """The file appears whole or not at all. It has every file that the database named at the moment of its copy."""
    storage = site_storage()
    with failures("The backup failed", f"{target} was not written."):
        _check(target, storage)
        delete_scratch(target.parent, now)
        with TemporaryDirectory(dir=target.parent, prefix=SCRATCH) as scratch, holding(storage) as kept:
            database, part = Path(scratch, "database"), Path(scratch, "backup")
            notes = take_snapshot(database)
            manifest = _describe(database, with_files, now)
            part.touch(mode=0o600)
            with write_backup(part, manifest, database) as archive:
                database.unlink()
                files = _add_files(archive, storage, kept) if with_files else 0
            settle(part, target)
    return Copied(manifest.rows, files, notes)


def _check(target: Path, storage: Backend) -> None:
    if target.exists() and not (target.is_file() and (is_backup(target) or not target.stat().st_size)):
        raise InputError(f"{target} is there already, and is not a backup. Give another name.")
    if isinstance(storage, Disk) and target.resolve().is_relative_to(Path(storage.address).resolve()):
        raise InputError(f"{target} is among the site's files, so it would be part of itself. Give another folder.")
    identity = read_identity(connection)
    if not identity.migrations:
        raise InputError("The database holds no site. Check --data and DATABASE_URL.")
    refuse_newer(identity.migrations, identity.version, "The database")
    require_own_storage(identity)


def _describe(snapshot: Path, with_files: bool, now: datetime) -> Manifest:
    with open_sqlite(snapshot) as database:
        identity, rows = read_identity(database), count_rows(database)
    written_by, migrations = identity.version or version("pathloom"), sorted(identity.migrations)
    return Manifest(written_by, now, migrations, rows, identity.mark, with_files, settings.DEMO, settings.SECRET_KEY)


def _add_files(archive: zipfile.ZipFile, storage: Backend, kept: str) -> int:
    """A file that is deleted before its turn has been put in `kept` by then."""
    added = set()

    def add(source: str, name: str) -> None:
        with storage.local(source) as path, suppress(FileNotFoundError):
            archive.write(path, FILES + name)
            added.add(name)

    for name in lasting_files(storage):
        add(name, name)
    for name in sorted(storage.entries(kept, deep=True).keys() - added):
        add(f"{kept}/{name}", name)
    return len(added)
