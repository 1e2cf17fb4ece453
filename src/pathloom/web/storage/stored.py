"""A name in the site's storage. It is no path on this machine: `local` gives one."""

import posixpath
from collections.abc import Container
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, cast

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import storages
from django.db import transaction
from django_tasks import task

from pathloom.web.storage.backend import Backend, Entry


def site_storage() -> Backend:
    return cast(Backend, storages["default"])


@dataclass(frozen=True)
class Stored:
    """A file or a folder. Folders need no making."""

    key: str

    def __truediv__(self, name: object) -> "Stored":
        return Stored(f"{self.key}/{name}")

    @property
    def name(self) -> str:
        return posixpath.basename(self.key)

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.key)[1]

    def with_name(self, name: str) -> "Stored":
        return Stored(posixpath.dirname(self.key)) / name

    def entry(self) -> Entry | None:
        return site_storage().entry(self.key)

    def glance(self) -> Entry | None:
        """As `entry`, for a page that asks about many files of one folder: a bucket lists it once."""
        return site_storage().glance(self.key)

    def exists(self) -> bool:
        return self.entry() is not None

    def entries(self, *, deep: bool = False) -> dict[str, Entry]:
        return site_storage().entries(self.key, deep=deep)

    def open(self) -> IO[bytes]:
        return site_storage().reader(self.key)

    def read_bytes(self) -> bytes:
        return site_storage().read(self.key)

    def local(self) -> AbstractContextManager[Path]:
        return site_storage().local(self.key)

    def save(self, content: File | IO[bytes]) -> None:
        site_storage().save(self.key, content)

    def write_bytes(self, data: bytes) -> None:
        self.save(ContentFile(data))

    def copy_to(self, target: "Stored") -> None:
        site_storage().copy(self.key, target.key)

    def delete(self) -> None:
        """It need not exist."""
        site_storage().delete(self.key)

    def delete_folder(self) -> None:
        site_storage().delete_folder(self.key)

    def forget(self) -> None:
        """Delete it once the transaction that deletes its row has committed."""
        transaction.on_commit(lambda: self._delete_or_retry(is_folder=False), robust=True)

    def forget_folder(self) -> None:
        transaction.on_commit(lambda: self._delete_or_retry(is_folder=True), robust=True)

    def _delete_or_retry(self, *, is_folder: bool) -> None:
        """No row names it any more, so nothing else would come back to it."""
        try:
            delete_stored.call(self.key, is_folder)
        except OSError:
            delete_stored.enqueue(self.key, is_folder)

    def older(self, than: datetime) -> list["Stored"]:
        """The files at any depth under it that were written before then."""
        return [self / name for name in site_storage().older(self.key, than)]

    def delete_older(self, than: datetime, *, but: Container["Stored"] = ()) -> None:
        for file in self.older(than):
            if file not in but:
                file.delete()


@task
def delete_stored(key: str, is_folder: bool) -> None:
    (Stored(key).delete_folder if is_folder else Stored(key).delete)()
