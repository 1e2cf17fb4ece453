"""Whose data a database holds: the version that wrote it, and the storage that has its files."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from uuid import uuid4

from django.conf import settings
from django.core.files.base import ContentFile
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from pathloom.errors import InputError
from pathloom.formats.backups import is_newer
from pathloom.web.backups.models import Site
from pathloom.web.storage.api import MARK, Backend, site_storage

Migration = tuple[str, str]  # an app and a name


@dataclass(frozen=True)
class Identity:
    migrations: frozenset[Migration]  # none in an empty database
    version: str = ""
    mark: str = ""  # empty until its storage has one


@cache
def known_migrations() -> frozenset[Migration]:
    return frozenset(MigrationLoader(None).disk_migrations)


def read_identity(database: BaseDatabaseWrapper) -> Identity:
    """In plain SQL, since the tables may be another version's."""
    applied = frozenset(MigrationRecorder(database).applied_migrations())
    if Site._meta.db_table in database.introspection.table_names():
        with database.cursor() as cursor:
            cursor.execute(f"SELECT version, mark, marked FROM {Site._meta.db_table}")
            for written_by, mark, marked in cursor.fetchall():
                return Identity(applied, written_by, mark if marked else "")
    return Identity(applied)


def refuse_newer(migrations: Collection[Migration], written_by: str, what: str) -> None:
    unknown = sorted(set(migrations) - known_migrations())
    if unknown or is_newer(written_by):
        sign = f"has the migration {'.'.join(unknown[0])}" if unknown else f"is of {written_by}"
        raise InputError(
            f"{what} was written by a newer version of Pathloom: it {sign}, and this is {version('pathloom')}. "
            "Nothing was changed. Upgrade Pathloom, or restore a backup that this version made."
        )


def mark_of(storage: Backend) -> str:
    try:
        return storage.read(MARK).decode(errors="replace").strip()
    except FileNotFoundError:
        return ""


def is_self_contained() -> bool:
    """Whether the database and the files are both in the site's folder, where neither can be named wrongly."""
    return "sqlite" in settings.DATABASES["default"]["ENGINE"] and "OPTIONS" not in settings.STORAGES["default"]


def require_own_storage(identity: Identity) -> None:
    """On the wrong storage, a site would retire its models as missing, and sweep away another's files as strays."""
    storage = site_storage()
    found = mark_of(storage)
    if not identity.mark or found == identity.mark:
        return
    if found:
        raise InputError(f"{storage.address} holds another site's files. Check PATHLOOM_STORAGE and DATABASE_URL.")
    raise InputError(
        f"This site's files are not in {storage.address}. Set PATHLOOM_STORAGE to the shared folder or bucket that "
        f"has them, and check that it is mounted. If they are lost for good, put there a file named {MARK} that "
        f"holds {identity.mark}"
    )


def refuse_used_storage() -> None:
    """For a database that is still empty."""
    storage = site_storage()
    if mark_of(storage) and not is_self_contained():
        raise InputError(
            f"The database is empty, but {storage.address} holds a site's files. To bring a SQLite site to "
            "PostgreSQL, run `pathloom move`. For a new site, give a new --data and PATHLOOM_STORAGE."
        )


def stamp_site() -> None:
    """Each step can be repeated, so a process that is killed between them leaves a site that starts."""
    storage, ours = site_storage(), version("pathloom")
    site = Site.objects.first() or Site.objects.create(version=ours, mark=mark_of(storage) or uuid4().hex)
    if not site.marked:
        storage.save(MARK, ContentFile(site.mark.encode()))
    Site.objects.exclude(version=ours, marked=True).update(version=ours, marked=True)
