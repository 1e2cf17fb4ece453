"""While a backup holds the storage, whatever is deleted is kept aside for it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from uuid import uuid4

from django.core.files.base import ContentFile

from pathloom.web.storage.backend import HOLDS, PARTS, Backend, kept_folder
from pathloom.web.storage.stored import site_storage

RENEW_SECONDS = 60
ABANDONED = timedelta(hours=1)


def lasting_files(storage: Backend) -> dict[str, int]:
    """The size of each, without those that are half written or kept for a backup."""
    found = storage.entries("", deep=True)
    return {name: found[name].size for name in sorted(found) if name.partition("/")[0] not in (HOLDS, PARTS)}


@contextmanager
def holding(storage: Backend) -> Iterator[str]:
    """Gives the folder in which deleted files appear, under their own names."""
    hold, done = uuid4().hex, threading.Event()

    def renew() -> None:
        while not done.wait(RENEW_SECONDS):
            with suppress(OSError):
                storage.save(f"{HOLDS}/{hold}", ContentFile(b""))

    storage.save(f"{HOLDS}/{hold}", ContentFile(b""))
    (renewing := threading.Thread(target=renew, daemon=True)).start()
    try:
        yield kept_folder(hold)
    finally:
        done.set()
        renewing.join()
        _release(storage, hold)


def sweep_leftovers(now: datetime) -> None:
    """What a killed backup, or a process killed while it wrote a file, has left."""
    storage, long_ago = site_storage(), now - ABANDONED
    for hold in {name.partition(".")[0] for name in storage.older(HOLDS, long_ago)}:
        if (renewed := storage.entry(f"{HOLDS}/{hold}")) is None or renewed.modified < long_ago:
            _release(storage, hold)
    for name in storage.older(PARTS, long_ago):
        storage.discard(f"{PARTS}/{name}")


def _release(storage: Backend, hold: str) -> None:
    storage.discard(f"{HOLDS}/{hold}")
    storage.discard_folder(kept_folder(hold))
