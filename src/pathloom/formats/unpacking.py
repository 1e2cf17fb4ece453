"""The files of a folder or an archive that a teacher gives the studio, each on the disk by itself."""

import base64
import io
import os
import posixpath
import re
import shutil
import tempfile
import zipfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from pathloom.errors import InputError
from pathloom.formats import archives
from pathloom.formats.archives import DAMAGE, Entry
from pathloom.formats.courses.bundle import IMAGE_SUFFIXES, MAX_IMAGE_BYTES
from pathloom.formats.documents import kinds
from pathloom.formats.documents.kinds import SUFFIXES, Kind, suffix_of
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MAX_FILES = 2_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_NESTING = 2  # archives within an archive
MAX_NAME = 200

_PACKAGE_FILES = {"imsmanifest.xml", "[Content_Types].xml", "mimetype"}  # of a zip that is one thing
_PAGE_PARTS = (".css", ".js", ".download", ".woff", ".woff2", ".ttf", ".ico")
_PICTURE_LINK = re.compile(rb"""(!\[[^\]\n]{0,500}\]\(|<img\b[^>]{0,500}?\ssrc=["'])([^"')\n]{1,300}?)(?= ?["')])""")


class Member(NamedTuple):
    path: Path
    name: str


class Refusal(NamedTuple):
    name: str
    message: str  # which names the file too


def expand(path: Path, name: str, into: Path, *, keep_pictures: bool = False) -> Iterator[Member | Refusal]:
    """A plain file or a package gives itself; a folder or archive gives its files, in natural order.

    A member is named by its base name, or by its path where two would be alike. What is unpacked goes under `into`.
    """
    try:
        if not path.is_dir() and not _is_archive(path, name):
            yield Member(path, name)
            return
        into.mkdir(parents=True, exist_ok=True)
        unpacker = _Unpacker(Path(tempfile.mkdtemp(dir=into)))
        unpacker.unpack(path, name, "", 0)
    except InputError as error:
        yield Refusal(name, str(error))
        return
    files = unpacker.files
    used = {picture for inner in files for picture in unpacker.embed_pictures(inner)}
    listed = [inner for inner in files if inner not in used and not inner.lower().endswith(_PAGE_PARTS)]
    pictures = [inner for inner in listed if inner.lower().endswith(IMAGE_SUFFIXES) and not keep_pictures]
    alike = Counter(posixpath.basename(inner) for inner in listed)
    top = posixpath.commonpath(listed) + "/" if listed else ""
    for inner in sorted(set(listed) - set(pictures), key=natural_order):
        base = posixpath.basename(inner)
        yield Member(files[inner], (base if alike[base] == 1 else inner.removeprefix(top))[-MAX_NAME:])
    yield from unpacker.refusals
    if pictures:
        message = _("%(file)s: pictures that no page uses were left out, since their text cannot be read: %(names)s.")
        names = comma_list(map(posixpath.basename, sorted(pictures)[:5])) + (", …" if pictures[5:] else "")
        yield Refusal(name, message % {"file": name, "names": names})
    elif not listed and not unpacker.refusals:
        yield Refusal(name, _("%(file)s holds no files.") % {"file": name})


class _PastLimitError(InputError):
    """Refuses the outermost archive, wherever within it the limit is passed."""


class _Unpacker:
    def __init__(self, folder: Path) -> None:
        self.files: dict[str, Path] = {}  # by path within the archive
        self.refusals: list[Refusal] = []
        self._folder = folder
        self._count = self._bytes = self._written = 0

    def unpack(self, path: Path, name: str, prefix: str, nesting: int) -> None:
        check = partial(self._check_size, name, self._count, self._bytes)
        try:
            if path.is_dir():
                entries = _folder_entries(path, check)
            elif zipfile.is_zipfile(path):
                entries = archives.zip_entries(path, check, encoding=archives.names_encoding(path))
            else:
                entries = archives.tar_entries(path, check)
            for entry in entries:
                self._take(entry, prefix, nesting)
        except DAMAGE:
            raise kinds.damaged(name) from None

    def embed_pictures(self, inner: str) -> set[str]:
        """Puts into a page the pictures that it links to, so that it can be kept alone. Returns their paths."""
        used: set[str] = set()
        room = kinds.MAX_TEXT_BYTES - self.files[inner].stat().st_size
        if SUFFIXES.get(suffix_of(inner)) not in (Kind.HTML, Kind.MARKDOWN) or room < 0:
            return used

        def embed(link: re.Match[bytes]) -> bytes:
            nonlocal room
            target = posixpath.join(posixpath.dirname(inner), unquote(link[2].decode(errors="replace")))
            target = posixpath.normpath(target)
            if target not in self.files or not target.lower().endswith(IMAGE_SUFFIXES):
                return link[0]
            size = self.files[target].stat().st_size * 4 // 3 + 30
            if size > min(room, MAX_IMAGE_BYTES, MAX_UNPACKED_BYTES - self._bytes):
                return link[0]
            room, self._bytes = room - size, self._bytes + size
            used.add(target)
            return link[1] + b"data:;base64," + base64.b64encode(self.files[target].read_bytes())

        self.files[inner].write_bytes(_PICTURE_LINK.sub(embed, self.files[inner].read_bytes()))
        return used

    def _take(self, entry: Entry, prefix: str, nesting: int) -> None:
        name = entry.path.encode(errors="replace").decode()
        try:
            inner = archives.inner_path(name)
            if not inner or posixpath.basename(inner).startswith("~$"):  # Office's mark on a file that is open
                return
            if entry.fault:
                raise InputError(entry.fault if entry.path in entry.fault else f"{name}: {entry.fault}")
            if prefix + inner in self.files:
                raise InputError(_("%(file)s is there twice.") % {"file": name})
            path = self._write(entry, name)
            if not entry.size or not _is_archive(path, name):
                self.files[prefix + inner] = path
            elif nesting < MAX_NESTING:
                self.unpack(path, name, f"{prefix}{inner}/", nesting + 1)
            else:
                raise InputError(_("%(file)s lies too deep in other archives. Add it by itself.") % {"file": name})
        except _PastLimitError:
            raise
        except InputError as error:
            self.refusals.append(Refusal(name[-MAX_NAME:], str(error)))

    def _write(self, entry: Entry, name: str) -> Path:
        """Under a number, so that no name from an archive reaches the file system."""
        if entry.size > kinds.MAX_FILE_BYTES:
            raise kinds.too_large(name, kinds.MAX_FILE_BYTES)
        self._written += 1
        path = self._folder / (str(self._written) + re.sub(r"[^.a-z0-9]", "", suffix_of(name))[:10])
        with path.open("wb") as target:
            try:
                with entry.open() or io.BytesIO() as source:
                    shutil.copyfileobj(source, target)
            except DAMAGE:
                raise kinds.damaged(name) from None
        return path

    def _check_size(self, name: str, count_before: int, bytes_before: int, count: int, size: int) -> None:
        self._count, self._bytes = max(self._count, count_before + count), max(self._bytes, bytes_before + size)
        if self._count > MAX_FILES or self._bytes > MAX_UNPACKED_BYTES:
            message = _("%(file)s is past the limit of %(files)d files, or of %(limit)d MB when unpacked. Split it.")
            raise _PastLimitError(message % {"file": name, "files": MAX_FILES, "limit": MAX_UNPACKED_BYTES // 10**6})


def _is_archive(path: Path, name: str) -> bool:
    head = kinds.read_head(path, name)
    if head.startswith((b"Rar!", b"7z\xbc\xaf")):
        raise InputError(_("%(file)s is a RAR or 7z archive. Pack it again as an ordinary .zip.") % {"file": name})
    if name.lower().endswith((".tar.gz", ".tgz")):
        return True
    if not head.startswith((b"PK\x03\x04", b"PK\x05\x06")) and suffix_of(name) != ".zip":
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            paths = [PurePosixPath(each) for each in archive.namelist() if not each.startswith("__MACOSX")]
    except DAMAGE:
        raise kinds.damaged(name) from None
    # A package that was unpacked and zipped again has gained a folder around it.
    depth = 2 if len({each.parts[:1] for each in paths}) == 1 else 1
    return not any(each.name in _PACKAGE_FILES and len(each.parts) <= depth for each in paths)


def _folder_entries(folder: Path, check_size: archives.SizeCheck) -> Iterator[Entry]:
    entries, size = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not archives.is_clutter(name)]
        for file in (Path(parent, name) for name in folders + names):
            inner = file.relative_to(folder).as_posix()
            if file.is_symlink() or file.is_file():
                fault = archives.link_fault(inner) if file.is_symlink() else ""
                entries.append(Entry(inner, file.lstat().st_size, partial(io.FileIO, file), fault))
                size += entries[-1].size
                check_size(len(entries), size)
    return iter(entries)


def natural_order(path: str) -> list[tuple[str, int]]:
    """Chapter 2 comes before chapter 10, 第二章 before 第十章, and a number before a letter."""
    text = re.sub(r"(?<=第)[一二三四五六七八九十]{1,3}", lambda found: str(_chinese_number(found[0])), path.casefold())
    pieces = [(rest or "0", int(number or 0)) for number, rest in re.findall(r"(\d{1,9})|(\D)", text)]
    return [*pieces, ("", 0), (path, 0)]


def _chinese_number(text: str) -> int:
    tens, ten, ones = text.rpartition("十")
    return 10 * (bool(ten) and ("一二三四五六七八九".find(tens) + 1)) + (
        bool(ones) and "一二三四五六七八九".find(ones) + 1
    )
