"""Files in a folder, on this machine or mounted on several."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import FileSystemStorage

from pathloom.web.storage.backend import PARTS, Backend, Entry


class Disk(Backend, FileSystemStorage):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_overwrite=True)

    @property
    def address(self) -> str:
        return str(self.location)

    def entry(self, name: str) -> Entry | None:
        try:
            status = self._path(name).stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return _entry(status) if stat.S_ISREG(status.st_mode) else None

    def entries(self, folder: str, *, deep: bool = False) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        with suppress(FileNotFoundError), os.scandir(self._path(folder)) as listed:
            for each in listed:
                if each.is_file():
                    with suppress(FileNotFoundError):
                        found[each.name] = _entry(each.stat())
                elif deep and each.is_dir() and each.name != "lost+found":
                    inner = self.entries(str(Path(folder, each.name)), deep=True)
                    found.update((f"{each.name}/{name}", entry) for name, entry in inner.items())
        return found

    def reader(self, name: str) -> IO[bytes]:
        return self._path(name).open("rb")

    def local(self, name: str) -> AbstractContextManager[Path]:
        return nullcontext(self._path(name))

    def copy(self, source: str, target: str) -> None:
        """A file is replaced and never written to, so two names can share one."""
        with self.reader(source) as opened, self._arriving(target) as part:
            try:
                part.hardlink_to(self._path(source))
            except OSError:  # not every file system has links
                _write(part, File(opened))

    def discard(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def delete_folder(self, folder: str) -> None:
        super().delete_folder(folder)
        self.discard_folder(folder)

    def discard_folder(self, folder: str) -> None:
        shutil.rmtree(self._path(folder), ignore_errors=True)

    def _save(self, name: str, content: File) -> str:
        with self._arriving(name) as part:
            _write(part, content)
        return name

    @contextmanager
    def _arriving(self, name: str) -> Iterator[Path]:
        part, target = self._path(PARTS) / uuid4().hex, self._path(name)
        part.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            yield part
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            settle(part, target)
        finally:
            part.unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return Path(self.path(name))


def settle(part: Path, target: Path) -> None:
    """Give a file that is on the disk its name, so that a power cut cannot take the name back."""
    part.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _write(path: Path, content: File) -> None:
    path.touch(mode=0o600)
    with path.open("wb") as file:
        file.writelines(content.chunks())
        file.flush()
        os.fsync(file.fileno())


def _entry(status: os.stat_result) -> Entry:
    modified = datetime.fromtimestamp(status.st_mtime, UTC)
    return Entry(status.st_size, modified, f"{status.st_ino:x}-{status.st_mtime_ns:x}-{status.st_size:x}")
