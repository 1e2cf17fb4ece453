"""The files of a course, from a folder or an archive. Nothing is ever unpacked onto the disk."""

import io
import json
import os
import re
import zipfile
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from pathloom.errors import InputError
from pathloom.formats.archives import DAMAGE, Entry, inner_path, is_clutter, link_fault, tar_entries, zip_entries
from pathloom.formats.courses.attached import FOLDER, Attached, Streams
from pathloom.formats.courses.bundle import IMAGE_SUFFIXES
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MAX_ARCHIVE_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_FILE_BYTES = 20_000_000
MAX_FILES = 200_000

# The file that stands at the top of a course, in our layout and in OATutor's.
TOP_FILES = ("course.yaml", "course.yml", "coursePlans.json")
_READ_SUFFIXES = (".yaml", ".yml", ".md", ".json", *IMAGE_SUFFIXES)
# What lies under files/, which is streamed when it is needed. The course may have a folder around it.
_ATTACHED = re.compile(
    rf"(?:(?!images/|lessons/|tasks/|resources/)[^/]+/)?{FOLDER}(?!course\.ya?ml)[^/]+\.(?!ya?ml)\w+$"
)

Files = dict[str, bytes]  # by path from the course's top, with forward slashes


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
    except DAMAGE:
        cause = _("This is not a course folder, .zip or .tar.gz, or it is damaged.")
    raise InputError(f"{name}: {cause}")


def read_attached(path: Path, wanted: Collection[str]) -> Attached:
    """Those under files/ that are wanted. They stay where they are, so `path` must outlast the result."""
    sizes = {inner: entry.size for entry in _entries(path) if (inner := inner_path(entry.path))}
    folder = _find_top(list(sizes)) + FOLDER

    def source(names: Collection[str]) -> Streams:
        for entry in _entries(path):
            inner = inner_path(entry.path) or ""
            if inner.startswith(folder) and inner.removeprefix(folder) in names:
                with entry.open() or io.BytesIO() as stream:
                    yield inner.removeprefix(folder), stream

    attached = Attached({each: sizes[folder + each] for each in wanted if folder + each in sizes}, source)
    try:
        for _name, stream in attached.read(attached.sizes):
            while stream.read(1 << 20):  # so that damage shows before anything is changed
                pass
    except DAMAGE:
        raise InputError(_("One of the files under files/ is damaged, or cannot be read.")) from None
    return attached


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


def _entries(path: Path) -> Iterator[Entry]:
    if path.is_dir():
        return _folder_entries(path)
    if path.name in TOP_FILES and path.exists():
        return _folder_entries(path.parent)
    if path.stat().st_size > MAX_ARCHIVE_BYTES:
        raise InputError(_("An archive can have at most %(limit)d MB.") % {"limit": MAX_ARCHIVE_BYTES // 10**6})
    return (zip_entries if zipfile.is_zipfile(path) else tar_entries)(path, _check_size)


def _folder_entries(folder: Path) -> Iterator[Entry]:
    nearby = [file for pattern in ("", "*/") for top in TOP_FILES for file in folder.glob(pattern + top)]
    folder = folder / _find_top([file.relative_to(folder).as_posix() for file in nearby])
    # Some installers link every file of a package into their cache, so a link may lead to wherever the top file is.
    home = next(file for file in nearby if file.parent == folder).resolve().parent
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if not is_clutter(name)]
        for file in (Path(parent, name) for name in folders + names if not is_clutter(name)):
            path = file.relative_to(folder).as_posix()
            if file.is_symlink() and not (file.is_file() and file.resolve().is_relative_to(home)):
                raise InputError(link_fault(path))
            if file.is_file():
                yield Entry(path, file.stat().st_size, partial(io.FileIO, file))


def _load(entries: Iterator[Entry]) -> Files:
    files: Files = {}
    total = 0
    for count, entry in enumerate(entries, 1):
        total += 0 if _ATTACHED.match(entry.path) else entry.size  # an archive checks its own whole size
        _check_size(count, total)
        if entry.fault:
            raise InputError(entry.fault)
        path = inner_path(entry.path)
        if path is None:
            continue
        if path in files:
            raise InputError(_("%(file)s is there twice.") % {"file": path})
        files[path] = _content(entry) if path.lower().endswith(_READ_SUFFIXES) and not _ATTACHED.match(path) else b""
    return files


def _content(entry: Entry) -> bytes:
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
        raise InputError(_("It holds several courses: %(folders)s. Give one.") % {"folders": comma_list(outermost[:5])})
    return outermost[0]


def _check_size(count: int, total: int) -> None:
    if count > MAX_FILES or total > MAX_UNPACKED_BYTES:
        message = _("A course can have at most %(files)d files, and %(limit)d MB when unpacked.")
        raise InputError(message % {"files": MAX_FILES, "limit": MAX_UNPACKED_BYTES // 10**6})


def _raise(error: OSError) -> None:
    raise error
