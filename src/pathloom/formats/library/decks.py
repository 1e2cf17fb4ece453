"""A deck as students get it: a zip of its slides' pictures and text, with no speaker's notes and no hidden slide."""

import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pydantic import TypeAdapter

from pathloom.errors import InputError
from pathloom.formats.archives import DAMAGE
from pathloom.translation import gettext as _

DECK = ".slides"
INDEX = "slides.json"
MAX_PART_BYTES = 30_000_000


@dataclass(frozen=True)
class Slide:
    number: int  # as in the original, so those of hidden slides are missing
    lines: tuple[str, ...]


_INDEX = TypeAdapter(tuple[str, list[Slide]])


def write_deck(path: Path, title: str, slides: Sequence[Slide], pictures: Mapping[int, bytes]) -> None:
    """The same deck always gives the same bytes."""
    parts = {INDEX: _INDEX.dump_json((title, list(slides)))} | {f"{at}.svg": pictures[at] for at in sorted(pictures)}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def read_deck(path: Path | IO[bytes]) -> tuple[str, list[Slide]]:
    """Its title and its slides."""
    with _opened(path) as archive:
        return _INDEX.validate_json(_part(archive, INDEX))


def deck_picture(path: Path | IO[bytes], number: int) -> bytes:
    """That slide as SVG, or the nearest one that is shown."""
    with _opened(path) as archive:
        numbers = [int(name.removesuffix(".svg")) for name in archive.namelist() if name != INDEX]
        return _part(archive, f"{min(numbers, key=lambda each: (abs(each - number), -each))}.svg")


@contextmanager
def _opened(path: Path | IO[bytes]) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (*DAMAGE, KeyError):
        raise InputError(_("The slides are damaged. Their teacher needs to add them again.")) from None


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        return part.read(MAX_PART_BYTES)
