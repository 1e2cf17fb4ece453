"""Finding the few files of an O*NET release that are needed. The others are never opened."""

import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from pathloom.errors import InputError
from pathloom.formats import archives
from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import column_key
from pathloom.formats.unpacking import MAX_FILES, Member
from pathloom.translation import gettext as _

MAX_TABLE_BYTES = 50_000_000


class Part(StrEnum):
    OCCUPATIONS = "Occupation Data"
    SKILLS = "Skills"
    ESSENTIAL = "Essential Skills"
    TRANSFERABLE = "Transferable Skills"
    KNOWLEDGE = "Knowledge"
    INTERESTS = "Interests"
    ZONES = "Job Zones"
    RELATED = "Related Occupations"
    READ_ME = "Read Me"


_PARTS = {column_key(part): part for part in Part} | {"careerinteresttypes": Part.INTERESTS}
_NAME = re.compile(r"(.*?)(?: ?\(\d+\))?\.(?:txt|tsv|csv|xlsx|xls)(?: ?\(\d+\))?(?:\.gz)?", re.IGNORECASE)


def find_parts(sources: Iterable[Member], scratch: Path) -> dict[Part, list[Member]]:
    """Each part's files. What is needed from a zip is written under `scratch`."""
    found: dict[Part, list[Member]] = {}
    for number, source in enumerate(sources):
        if not source.path.exists():
            raise InputError(_("%(file)s does not exist.") % {"file": source.name})
        for member in _members(source, scratch / str(number)):
            if part := _part(member.name):
                _check_size(member.name, member.path.stat().st_size)
                found.setdefault(part, []).append(member)
    return found


def _part(name: str) -> Part | None:
    match = _NAME.fullmatch(PurePosixPath(name).name)
    return _PARTS.get(column_key(match[1])) if match else None


def _members(source: Member, scratch: Path) -> Iterator[Member]:
    if source.path.is_dir():
        paths = list(islice(source.path.rglob("*"), MAX_FILES + 1))
        _check_count(source.name, len(paths), 0)
        for path in sorted(paths):
            inner = path.relative_to(source.path)
            if path.is_file() and not any(map(archives.is_clutter, inner.parts)) and not path.name.startswith("~$"):
                yield Member(path, inner.as_posix())
    elif not _part(source.name) and (source.name.lower().endswith(".zip") or zipfile.is_zipfile(source.path)):
        try:
            yield from _unzip(source, scratch)
        except archives.DAMAGE:
            message = _("%(file)s is a damaged or incomplete zip file. Download it again.")
            raise InputError(message % {"file": source.name}) from None
    else:
        yield source


def _unzip(source: Member, scratch: Path) -> Iterator[Member]:
    scratch.mkdir()
    check, encoding = partial(_check_count, source.name), archives.names_encoding(source.path)
    for number, entry in enumerate(archives.zip_entries(source.path, check, encoding=encoding)):
        inner = archives.inner_path(entry.path)
        if not inner or not _part(inner) or "~$" in inner:
            continue
        if entry.fault:
            raise InputError(f"{source.name}: {entry.fault}")
        _check_size(inner, entry.size)
        path = scratch / str(number)  # no name from an archive reaches the file system
        if stream := entry.open():
            with stream, path.open("wb") as target:
                shutil.copyfileobj(stream, target)
            yield Member(path, inner)


def _check_count(name: str, count: int, size: int) -> None:
    limits.check_unpacked_size(size, name)
    if count > MAX_FILES:
        raise InputError(_("%(file)s holds more than %(limit)d files.") % {"file": name, "limit": MAX_FILES})


def _check_size(name: str, size: int) -> None:
    if size > MAX_TABLE_BYTES:
        message = _("%(file)s is larger than the limit of %(limit)d MB.")
        raise InputError(message % {"file": name, "limit": MAX_TABLE_BYTES // 10**6})
