"""Moving a SQLite site to PostgreSQL, and its files to shared storage."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper

from pathloom.errors import InputError
from pathloom.formats.backups import DATABASE
from pathloom.web.backups.identity import Identity, mark_of, read_identity, refuse_newer, require_own_storage
from pathloom.web.backups.outcome import Copied, failures
from pathloom.web.backups.tables import count_rows, load_postgres, open_sqlite
from pathloom.web.site import MOVED_FILE
from pathloom.web.storage.api import MARK, Backend, Disk, lasting_files, settle, site_storage


def move_site() -> Copied:
    """From the site's folder to where the environment points. The folder keeps all that it had."""
    folder: Path = settings.DATA_FOLDER
    with failures("The move stopped", "The SQLite site is as it was. Put that right, and run the command again."):
        if connection.introspection.table_names():
            raise InputError("The database in DATABASE_URL has tables already. Move into a new, empty database.")
        with open_sqlite(folder / DATABASE) as source:
            _shut_others_out(source)
            identity = read_identity(source)
            refuse_newer(identity.migrations, identity.version, "The SQLite database")
            if not identity.mark:
                raise InputError("Start the site once with this version, without DATABASE_URL, and then move it.")
            files = _move_files(Disk(), site_storage(), identity)
            rows, notes = count_rows(source), load_postgres(source)
    with failures("The site has moved, but its SQLite file could not be renamed", "Do not start it on SQLite again."):
        settle(folder / DATABASE, folder / MOVED_FILE)
    return Copied(rows, files, notes)


def _shut_others_out(source: BaseDatabaseWrapper) -> None:
    """Any open connection to a database in WAL mode prevents this lock, which lasts until `source` is closed."""
    try:
        with source.cursor() as cursor:
            for step in ("PRAGMA busy_timeout = 1000", "PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT"):
                cursor.execute(step)
    except OperationalError as error:
        if "locked" not in str(error):
            raise
        raise InputError("The site is running, and what it saved from now on would be lost. Stop it first.") from error


def _move_files(own: Backend, shared: Backend, identity: Identity) -> int:
    """The mark goes first, so that a move that stopped halfway knows the files there for its own."""
    is_elsewhere = Path(own.address).resolve() != Path(shared.address).resolve()
    if not is_elsewhere or mark_of(own) != identity.mark:  # or they were in shared storage from the start
        require_own_storage(identity)
        return 0
    if mark_of(shared) != identity.mark and lasting_files(shared):
        raise InputError(f"{shared.address} holds other files. Give PATHLOOM_STORAGE a new folder, bucket or prefix.")
    names = sorted(lasting_files(own), key=lambda name: name != MARK)
    for name in names:
        with own.reader(name) as file:
            shared.save(name, file)
        if _digest(own, name) != _digest(shared, name):
            raise OSError(f"{name} reads back differently from {shared.address}")
    return len(names)


def _digest(storage: Backend, name: str) -> bytes:
    with storage.local(name) as path, path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
