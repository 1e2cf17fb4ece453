"""The files of a course, from a folder or an archive. Nothing is ever unpacked onto the disk."""

import gzip
import io
import json
import lzma
import os
import re
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from pathloom.errors import InputError
from pathloom.formats.courses.bundle import IMAGE_SUFFIXES
from pathloom.translation import gettext as _

MAX_ARCHIVE_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_FILE_BYTES = 20_000_000
MAX_FILES = 200_000

# The file that stands at the top of a course, in our layout and in OATutor's.
TOP_FILES = ("course.yaml", "course.yml", "coursePlans.json")
_READ_SUFFIXES = (".yaml", ".yml", ".md", ".json", *IMAGE_SUFFIXES)
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}

Files = dict[str, bytes]  # by path from the course's top, with forward slashes


class _Entry(NamedTuple):
    path: str
    size: int
    open: Callable[[], IO[bytes] | None]


def read_files(path: Path, name: str) -> Files:
    """A file of a type that no course uses is listed with no content, so that it can be reported as left out."""
    try:
        return _from_top(_load(_entries(path)))
    except InputError as error:
        cause = str(error)
    except FileNotFoundError:
        cause = _("There is no such file or folder.")
    except PermissionError as error:
        cause = _("There is no permission to read %(file)s.") % {"file": Path(error.filename or path).name}
    except UnicodeError:
        cause = _("A file's name is not in UTF-8. Rename it with the letters a to z, and pack the course again.")
    except (
        OSError,
        EOFError,
        ValueError,
        RuntimeError,
        zipfile.BadZipFile,
        tarfile.TarError,
        zlib.error,
        lzma.LZMAError,
    ):
        cause = _("This is not a course folder, .zip or .tar.gz, or it is damaged.")
    raise InputError(f"{name}: {cause}")


def decode(path: str, data: bytes) -> str:
    """UTF-8, or UTF-16 or UTF-32 as Windows saves them, with Unix line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
        text.encode()
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise error_at(path, line, _("This is not UTF-8 text. Save the file as UTF-8.")) from None
    if "\0" in text:
        raise error_at(path, text.count("\n", 0, text.index("\0")) + 1, _("This is not a text file."))
    return re.sub(r"\r\n?", "\n", text)


def error_at(path: str, line: int, cause: str) -> InputError:
    return InputError(_("%(file)s, line %(line)d: %(cause)s") % {"file": path, "line": line, "cause": cause})


def is_clutter(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave behind."""
    return name.startswith(".") or name.endswith("~") or name.lower() in _CLUTTER


def _entries(path: Path) -> Iterator[_Entry]:
    if path.is_dir():
        return _folder_entries(path)
    if path.name in TOP_FILES and path.exists():
        return _folder_entries(path.parent)
    if path.stat().st_size > MAX_ARCHIVE_BYTES:
        raise InputError(_("An archive can have at most %(limit)d MB.") % {"limit": MAX_ARCHIVE_BYTES // 10**6})
    return _zip_entries(path) if zipfile.is_zipfile(path) else _tar_entries(path)


def _folder_entries(folder: Path) -> Iterator[_Entry]:
    nearby = [file for pattern in ("", "*/") for top in TOP_FILES for file in folder.glob(pattern + top)]
    folder = folder / _find_top([file.relative_to(folder).as_posix() for file in nearby])
    # Some installers link every file of a package into their cache, so a link may lead to wherever the top file is.
    home = next(file for file in nearby if file.parent == folder).resolve().parent
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if not is_clutter(name)]
        for file in (Path(parent, name) for name in folders + names if not is_clutter(name)):
            path = file.relative_to(folder).as_posix()
            if file.is_symlink() and not (file.is_file() and file.resolve().is_relative_to(home)):
                raise _link_error(path)
            if file.is_file():
                yield _Entry(path, file.stat().st_size, partial(io.FileIO, file))


def _zip_entries(path: Path) -> Iterator[_Entry]:
    # macOS writes names in UTF-8 without saying so.
    with zipfile.ZipFile(path, metadata_encoding="utf-8") as archive:
        _check_size(len(archive.infolist()), sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            if stat.S_ISLNK(member.external_attr >> 16):
                raise _link_error(member.filename)
            if member.flag_bits & 1:
                raise InputError(_("The archive is locked with a password. Pack it again without one."))
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError(_("The archive uses an unusual compression. Pack it again as an ordinary .zip."))
            if not member.filename.endswith(("/", "\\")):
                yield _Entry(member.filename, member.file_size, partial(archive.open, member))


class _BoundedGzip(gzip.GzipFile):
    """`tarfile` reads a header whole, however long the header claims to be."""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= MAX_FILE_BYTES:
            raise tarfile.ReadError
        return super().read(size)


def _tar_entries(path: Path) -> Iterator[_Entry]:
    with _BoundedGzip(path) as stream, tarfile.open(fileobj=stream, mode="r:", errors="strict") as archive:
        for count, member in enumerate(archive, 1):
            _check_size(count, member.offset_data + member.size)
            if member.isfile():
                yield _Entry(member.name, member.size, partial(archive.extractfile, member))
            elif not member.isdir():
                raise _link_error(member.name)
        stream.read(MAX_FILE_BYTES)  # gzip checks its checksum only at the end


def _load(entries: Iterator[_Entry]) -> Files:
    files: Files = {}
    total = 0
    for count, entry in enumerate(entries, 1):
        total += entry.size
        _check_size(count, total)
        path = unicodedata.normalize("NFC", entry.path).replace("\\", "/")
        path.encode()  # a folder can hold names that are not text
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
            raise InputError(_("%(file)s leads outside the archive.") % {"file": path})
        if any(map(is_clutter, parts)):
            continue
        path = "/".join(parts)
        if path in files:
            raise InputError(_("%(file)s is there twice.") % {"file": path})
        files[path] = _content(entry) if path.lower().endswith(_READ_SUFFIXES) else b""
    return files


def _content(entry: _Entry) -> bytes:
    if entry.size > MAX_FILE_BYTES:
        message = _("%(file)s is larger than %(limit)d MB.")
        raise InputError(message % {"file": entry.path, "limit": MAX_FILE_BYTES // 10**6})
    stream = entry.open()
    assert stream is not None
    with stream:
        return stream.read(entry.size)


def _from_top(files: Files) -> Files:
    top = _find_top(list(files))
    return {path.removeprefix(top): files[path] for path in sorted(files) if path.startswith(top)}


def _find_top(paths: list[str]) -> str:
    """The outermost folder that holds a course, as a prefix of the paths."""
    tops = {path.removesuffix(name) for path in paths if (name := path.rpartition("/")[2]) in TOP_FILES}
    if not tops:
        raise InputError(_("There is no course.yaml in it, nor OATutor's coursePlans.json."))
    depth = min(top.count("/") for top in tops)
    outermost = sorted(top for top in tops if top.count("/") == depth)
    if len(outermost) > 1:
        raise InputError(_("It holds several courses: %(folders)s. Give one.") % {"folders": ", ".join(outermost[:5])})
    return outermost[0]


def _check_size(count: int, total: int) -> None:
    if count > MAX_FILES or total > MAX_UNPACKED_BYTES:
        message = _("A course can have at most %(files)d files, and %(limit)d MB when unpacked.")
        raise InputError(message % {"files": MAX_FILES, "limit": MAX_UNPACKED_BYTES // 10**6})


def _link_error(path: str) -> InputError:
    return InputError(_("%(file)s is a link. Put the file itself in its place.") % {"file": path})


def _raise(error: OSError) -> None:
    raise error
