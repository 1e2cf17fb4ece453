"""What surrounds a migration: newer data is refused, and older data is backed up first."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.metadata import version

from django.conf import settings
from django.db import connection

from pathloom.errors import InputError
from pathloom.web.backups.backing_up import back_up
from pathloom.web.backups.identity import (
    Identity,
    known_migrations,
    read_identity,
    refuse_newer,
    refuse_used_storage,
    require_own_storage,
    stamp_site,
)
from pathloom.web.backups.keeping import FOLDER, PREFIX
from pathloom.web.backups.outcome import failures
from pathloom.web.storage.api import lasting_files, site_storage

MOST_FILE_BYTES = 1000**3  # above it, a backup before an upgrade has the database alone

_guards: list[Callable[[], None]] = []


def register_upgrade_guard(guard: Callable[[], None]) -> None:
    """It is called when migrations are due, before anything is changed, and refuses them by raising InputError."""
    _guards.append(guard)


@contextmanager
def upgrading(now: datetime) -> Iterator[bool]:
    """Migrate inside it. Gives whether any migration is due."""
    identity = read_identity(connection)
    refuse_newer(identity.migrations, identity.version, "The database")
    with _reaching_storage():
        if not identity.migrations:
            refuse_used_storage()
        require_own_storage(identity)
        is_due = identity.migrations != known_migrations()
        for guard in _guards if is_due else ():
            guard()
        is_older = is_due or identity.version not in ("", version("pathloom"))
        if identity.migrations and is_older and os.environ.get("PATHLOOM_UPGRADE_BACKUP", "").strip().lower() != "off":
            _back_up(identity, now)
    yield is_due
    with _reaching_storage():
        stamp_site()


@contextmanager
def _reaching_storage() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot use the site's storage, {site_storage().address}: {error}") from error


def _back_up(identity: Identity, now: datetime) -> None:
    """It is named after the tables' state, so an upgrade that fails again and again fills no disk."""
    state = hashlib.sha256(repr((identity.version, sorted(identity.migrations))).encode()).hexdigest()[:8]
    target = settings.DATA_FOLDER / FOLDER / f"{PREFIX}{state}.zip"
    with_files = sum(lasting_files(site_storage()).values()) <= MOST_FILE_BYTES
    print(f"Backing up the {'site' if with_files else 'database'} to {target}, before upgrading it...", file=sys.stderr)
    try:
        with failures("The backup failed", f"{target} was not written."):
            target.parent.mkdir(exist_ok=True)
        back_up(target, with_files=with_files, now=now)
    except InputError as error:
        advice = "The site was not upgraded. If you have a backup of your own, set PATHLOOM_UPGRADE_BACKUP=off."
        raise InputError(f"{error} {advice}") from error
