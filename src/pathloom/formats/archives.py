"""The entries of a .zip or .tar.gz, for every reader that takes one."""

import gzip
import lzma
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
from pathloom.translation import gettext as _

# What the libraries raise for an archive that is cut short or corrupt.
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError)

_MAX_READ_BYTES = 20_000_000
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}

SizeCheck = Callable[[int, int], None]  # of the number of entries and their unpacked bytes; raises past a limit


class Entry(NamedTuple):
    path: str
    size: int
    open: Callable[[], IO[bytes] | None]
    fault: str = ""  # why it must not be opened


def is_clutter(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave behind."""
    return name.startswith(".") or name.endswith("~") or name.lower() in _CLUTTER


def inner_path(written: str) -> str | None:
    """An entry's path with forward slashes, or None for clutter."""
    path = unicodedata.normalize("NFC", written).replace("\\", "/")
    path.encode()  # a folder can hold names that are not text
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
        raise InputError(_("%(file)s leads outside the archive.") % {"file": path})
    return None if any(map(is_clutter, parts)) else "/".join(parts)


def link_fault(path: str) -> str:
    return _("%(file)s is a link. Put the file itself in its place.") % {"file": path}


def zip_entries(path: Path, check_size: SizeCheck, *, encoding: str = "utf-8") -> Iterator[Entry]:
    """`encoding` is for names that do not state theirs. macOS writes UTF-8 without saying so."""
    with zipfile.ZipFile(path, metadata_encoding=encoding) as archive:
        check_size(len(archive.infolist()), sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            if not member.filename.endswith(("/", "\\")):
                yield Entry(member.filename, member.file_size, partial(archive.open, member), zip_fault(member))


def zip_fault(member: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(member.external_attr >> 16):
        return link_fault(member.filename)
    if member.flag_bits & 1:
        return _("The archive is locked with a password. Pack it again without one.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return _("The archive uses an unusual compression. Pack it again as an ordinary .zip.")
    return ""


def names_encoding(path: Path) -> str:
    """Windows writes a zip's names in the code page of its language, and does not say which that is."""
    with zipfile.ZipFile(path) as archive:
        names = "\n".join(each.orig_filename for each in archive.infolist() if not each.flag_bits & 0x800)
    written = names.encode("cp437")
    if "\ufffd" not in written.decode(errors="replace"):
        return "utf-8"
    chinese = [each for each in written.decode("gb18030", "replace") if not each.isascii()]
    # An accented letter and the next one can pass for a Chinese character, but only for a rare one.
    common = sum(bool(each.encode("gb2312", "ignore")) for each in chinese)
    return "gb18030" if "\ufffd" not in chinese and 2 * common > len(chinese) else "cp850"


class _BoundedGzip(gzip.GzipFile):
    """`tarfile` reads a header whole, however long the header claims to be."""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= _MAX_READ_BYTES:
            raise tarfile.ReadError
        return super().read(size)


def tar_entries(path: Path, check_size: SizeCheck) -> Iterator[Entry]:
    with _BoundedGzip(path) as stream, tarfile.open(fileobj=stream, mode="r:", errors="strict") as archive:
        for count, member in enumerate(archive, 1):
            check_size(count, member.offset_data + member.size)
            if not member.isdir():
                fault = "" if member.isfile() else link_fault(member.name)
                yield Entry(member.name, member.size, partial(archive.extractfile, member), fault)
        stream.read(_MAX_READ_BYTES)  # gzip checks its checksum only at the end
