"""What Pathloom needs of a storage beyond Django's interface.

A saved file replaces one of the same name, is seen whole or not at all, and is durable when `save` returns.
Every failure is an OSError, and only a file that is not there is a FileNotFoundError.
"""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

from django.core.files.storage import Storage

HOLDS = ".holds"  # a file for each backup under way, and beside it a folder of what was deleted since it began
MARK = "site-mark"  # a file of random text, which the site's database holds too
PARTS = ".parts"  # files that are being written


@dataclass(frozen=True)
class Entry:
    size: int  # bytes
    modified: datetime
    tag: str  # changes with the content, and is the same on every machine


class Backend(Storage, ABC):
    @property
    @abstractmethod
    def address(self) -> str:
        """For messages."""

    @abstractmethod
    def entry(self, name: str) -> Entry | None: ...

    @abstractmethod
    def entries(self, folder: str, *, deep: bool = False) -> dict[str, Entry]:
        """Its files, by their names within it."""

    @abstractmethod
    def reader(self, name: str) -> IO[bytes]:
        """Seekable, and fetching little more than is read."""

    @abstractmethod
    def local(self, name: str) -> AbstractContextManager[Path]:
        """For a library that needs a path. The path has the file's own name, and does not exist if the file doesn't."""

    @abstractmethod
    def copy(self, source: str, target: str) -> None:
        """Without the bytes passing through this process, where that can be done."""

    @abstractmethod
    def discard(self, name: str) -> None:
        """Delete a file, whatever backup is under way."""

    def read(self, name: str) -> bytes:
        with self.reader(name) as opened:
            return opened.read()

    def glance(self, name: str) -> Entry | None:
        """As `entry`, for a page that asks about many files of one folder."""
        return self.entry(name)

    def older(self, folder: str, than: datetime) -> list[str]:
        return [name for name, entry in self.entries(folder, deep=True).items() if entry.modified < than]

    def delete(self, name: str) -> None:
        """A backup under way may have rows that name the file, so it gets a copy first."""
        for hold in self.entries(HOLDS):
            with suppress(FileNotFoundError):
                self.copy(name, f"{kept_folder(hold)}/{name}")
        self.discard(name)

    def delete_folder(self, folder: str) -> None:
        for name in self.entries(folder, deep=True):
            self.delete(f"{folder}/{name}")

    def discard_folder(self, folder: str) -> None:
        for name in self.entries(folder, deep=True):
            self.discard(f"{folder}/{name}")


def kept_folder(hold: str) -> str:
    return f"{HOLDS}/{hold}.kept"
