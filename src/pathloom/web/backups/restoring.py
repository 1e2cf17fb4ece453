"""Making a site from a backup. It never writes over one."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection

from pathloom.errors import InputError
from pathloom.formats.backups import DATABASE, FILES, Backup
from pathloom.web.backups.identity import mark_of, refuse_newer
from pathloom.web.backups.keeping import SCRATCH
from pathloom.web.backups.outcome import Copied, failures
from pathloom.web.backups.tables import load_postgres, open_sqlite
from pathloom.web.site import DEMO_FILE, MOVED_FILE, RESTORING_FILE, SECRET_KEY_FILE
from pathloom.web.storage.api import Disk, lasting_files, settle, site_storage


def restore(backup: Backup) -> Copied:
    """The database comes last, and at once. Until then the folder is marked, and the same restore can run again."""
    folder, manifest, storage = settings.DATA_FOLDER, backup.manifest, site_storage()
    under_way = folder / RESTORING_FILE
    refuse_newer(manifest.migrations, manifest.version, "The backup")
    with failures("Cannot restore", "Nothing was changed."):
        is_resumed = under_way.is_file() and under_way.read_text() == backup.seal
        is_done = _has_database(folder)
        if not is_resumed:
            _require_vacant(folder, backup, has_database=is_done)
        _require_room(folder, backup, is_resumed)
    notes: list[str] = []
    with failures("The restore stopped", "Put that right, and run the same command again."):
        folder.mkdir(parents=True, exist_ok=True)
        if not is_resumed:
            _write(under_way, backup.seal)
        if not is_done:
            _write(folder / SECRET_KEY_FILE, manifest.secret_key)
            if manifest.demo:
                (folder / DEMO_FILE).touch()
            for name in backup.files:
                with backup.archive.open(FILES + name) as file:
                    storage.save(name, file)
            notes = _put_database(backup, folder)
        under_way.unlink()
        if not manifest.has_files and mark_of(storage) != manifest.mark:
            notes.append(f"The backup holds no files. Put the site's own in {storage.address} before you start it.")
    if settings.DEPLOYMENT.secret_key not in ("", manifest.secret_key):
        notes.append("PATHLOOM_SECRET_KEY is not the backup's key, so sessions and password links will not work.")
    return Copied(manifest.rows, len(backup.files), notes)


def _has_database(folder: Path) -> bool:
    if connection.vendor == "sqlite":  # connecting would make one
        return any((folder / f"{DATABASE}{end}").exists() for end in ("", "-wal"))
    return bool(connection.introspection.table_names())


def _require_vacant(folder: Path, backup: Backup, *, has_database: bool) -> None:
    key, manifest, storage = folder / SECRET_KEY_FILE, backup.manifest, site_storage()
    if has_database and connection.vendor != "sqlite":
        raise InputError("The database in DATABASE_URL has tables already. Restore into a new, empty database.")
    has_other_key = key.exists() and key.read_text().strip() not in ("", manifest.secret_key)
    is_demo = (folder / DEMO_FILE).exists() and not manifest.demo  # anybody could enter the restored site
    if has_database or has_other_key or is_demo or any((folder / name).exists() for name in (DATABASE, MOVED_FILE)):
        raise InputError(f"{folder} holds a site already. Give --data a new folder, or move that one away first.")
    if lasting_files(storage) and (manifest.has_files or mark_of(storage) != manifest.mark):
        raise InputError(f"{storage.address} holds files already. Restore into a new folder, bucket or prefix.")


def _require_room(folder: Path, backup: Backup, is_resumed: bool) -> None:
    storage = site_storage()
    has_files = isinstance(storage, Disk) and Path(storage.address).is_relative_to(folder) and not is_resumed
    needed = backup.database_bytes + (sum(backup.files.values()) if has_files else 0)
    free = shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists())).free
    if needed > free:
        raise InputError(f"{folder} has {free / 1e6:,.0f} MB free, and the backup needs {needed / 1e6:,.0f} MB there.")


def _write(path: Path, text: str) -> None:
    with path.open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


def _put_database(backup: Backup, folder: Path) -> list[str]:
    with TemporaryDirectory(dir=folder, prefix=SCRATCH) as scratch:
        with backup.archive.open(DATABASE) as packed, (path := Path(scratch, DATABASE)).open("wb") as file:
            shutil.copyfileobj(packed, file, 1 << 20)
            file.flush()
            os.fsync(file.fileno())
        if connection.vendor == "sqlite":
            settle(path, folder / DATABASE)
            return []
        with open_sqlite(path) as source:
            return load_postgres(source)
