"""A backup: a zip of a manifest, a SQLite database and the site's files, sealed by a checksum of all its bytes."""

import hashlib
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO

from pydantic import TypeAdapter

from pathloom.errors import InputError
from pathloom.formats.archives import DAMAGE

FORMAT = 1
MANIFEST, DATABASE, FILES = "manifest.json", "site.sqlite3", "files/"
DIGITS = 64  # of the SHA-256 that ends the zip's comment, and covers every byte before it

_SEAL = re.compile(rb"pathloom backup (\d{1,6}) sha256 ([0-9a-f]{64})\Z")


@dataclass(frozen=True)
class Manifest:
    version: str  # of the Pathloom whose data it is
    made: datetime
    migrations: list[tuple[str, str]]  # each an app and a name
    rows: int
    mark: str  # of the site's storage
    has_files: bool
    demo: bool
    secret_key: str = field(repr=False)


_MANIFEST = TypeAdapter(Manifest)


@dataclass(frozen=True)
class Backup:
    archive: zipfile.ZipFile
    manifest: Manifest
    seal: str
    files: dict[str, int]  # sizes, by name in the storage

    @property
    def database_bytes(self) -> int:
        return self.archive.getinfo(DATABASE).file_size


def is_newer(written_by: str) -> bool:
    theirs, ours = (re.match(r"[0-9.]*", each) for each in (written_by, version("pathloom")))
    return _numbers(theirs) > _numbers(ours)


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return _seal_of(file) is not None


@contextmanager
def write_backup(path: Path, manifest: Manifest, database: Path) -> Iterator[zipfile.ZipFile]:
    """Add the files under FILES. They are not compressed, since most are already."""
    with path.open("w+b") as file:
        with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
            archive.comment = b"pathloom backup %d sha256 " % FORMAT + b"0" * DIGITS
            archive.writestr(MANIFEST, _MANIFEST.dump_json(manifest, indent=1))
            archive.write(database, DATABASE, zipfile.ZIP_DEFLATED, 3)
            yield archive
        digest = _digest(file)
        file.seek(-DIGITS, os.SEEK_END)
        file.write(digest.encode())
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Only one that is whole, and that this version can read."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    with file:
        try:
            backup = _checked(file, path)
        except (*DAMAGE, KeyError) as error:
            raise InputError(f"{path} is damaged: its contents cannot be read. Use another backup.") from error
        yield backup


def _checked(file: IO[bytes], path: Path) -> Backup:
    if (seal := _seal_of(file)) is None:
        raise InputError(
            f"{path} is damaged or cut short, or is not a Pathloom backup. "
            "Give the file as `pathloom backup` wrote it, not unpacked or packed again."
        )
    if _digest(file) != seal[2].decode():
        raise InputError(f"{path} is damaged: its checksum does not match. Use another backup.")
    if int(seal[1]) > FORMAT:
        raise InputError(f"{path} was made by a newer version of Pathloom, in format {int(seal[1])}. Upgrade first.")
    archive = zipfile.ZipFile(file)
    manifest = _MANIFEST.validate_json(archive.read(MANIFEST))
    if is_newer(manifest.version):
        raise InputError(f"{path} was made by a newer version of Pathloom, {manifest.version}. Upgrade first.")
    archive.getinfo(DATABASE)
    members = (each for each in archive.infolist() if each.filename.startswith(FILES))
    files = {each.filename.removeprefix(FILES): each.file_size for each in members}
    for name in files:
        if {"", ".", ".."} & set(re.split(r"[/\\]", name)):
            raise InputError(f"{path} is damaged: it names a file outside the site, {name!r}.")
    return Backup(archive, manifest, seal[2].decode(), files)


def _seal_of(file: IO[bytes]) -> re.Match[bytes] | None:
    file.seek(max(file.seek(0, os.SEEK_END) - 2 * DIGITS, 0))
    return _SEAL.search(file.read())


def _digest(file: IO[bytes]) -> str:
    digest, end = hashlib.sha256(), file.seek(-DIGITS, os.SEEK_END)
    file.seek(0)
    for start in range(0, end, 1 << 20):
        digest.update(file.read(min(1 << 20, end - start)))
    return digest.hexdigest()


def _numbers(found: re.Match[str] | None) -> list[int]:
    return [int(each) for each in found[0].split(".") if each] if found else []
