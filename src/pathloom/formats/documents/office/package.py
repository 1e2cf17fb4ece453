"""The parts of an Office file, each read only when it is needed, so that a deck's videos are never unpacked."""

import posixpath
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pathloom.formats.archives import DAMAGE
from pathloom.formats.documents.content import Content, tidy
from pathloom.formats.documents.kinds import MAX_XML_BYTES, damaged
from pathloom.formats.documents.pictures import figure_bytes, figure_name

MAX_PICTURE_BYTES = 50_000_000
NOTHING = Element("")


class Package:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path = path
        self.archive = archive
        self.members = {member.filename.replace("\\", "/").lower(): member for member in archive.infolist()}
        self.parsed = 0  # bytes
        self._parts: dict[str, Part] = {}
        self._figures: dict[str, str] = {}

    def part(self, name: str) -> "Part":
        return self._parts.setdefault(name.lower(), Part(self, name.lower()))

    def read(self, name: str, limit: int) -> bytes:
        """Empty for a part that is missing or too large."""
        member = self.members.get(name)
        if member is None or member.file_size > limit:
            return b""
        if self.archive.fp is not None:
            return _bounded(self.archive, member)
        try:  # an image is made after the reading has ended
            with zipfile.ZipFile(self.path) as archive:
                return _bounded(archive, member)
        except DAMAGE:
            return b""

    @property
    def main(self) -> "Part":
        return self.part("").related("officeDocument")

    @property
    def title(self) -> str:
        return tidy(self.part("").related("core-properties").xml.findtext("title") or "")

    def add_figure(self, picture: "Part", content: Content) -> str:
        """Its name, or nothing if it cannot be shown."""
        if picture.name not in self._figures:
            name = self._figures[picture.name] = figure_name(picture.data())
            content.images[name] = partial(_figure, picture)
        return self._figures[picture.name]


@dataclass(eq=False)
class Part:
    """One that is missing reads as empty."""

    package: Package
    name: str

    @cached_property
    def xml(self) -> Element:
        data = self.package.read(self.name, MAX_XML_BYTES)
        self.package.parsed += len(data)
        if self.package.parsed > MAX_XML_BYTES:  # only if parts of XML go under other names
            raise expat.ExpatError
        return _parse(data)

    def data(self) -> bytes:
        return self.package.read(self.name, MAX_PICTURE_BYTES)

    def target(self, link: str | None) -> "Part":
        return self.package.part(self._links.get(link or "", ("", "?"))[1])

    def related(self, kind: str) -> "Part":
        return self.package.part(next((name for own, name in self._links.values() if own == kind), "?"))

    @cached_property
    def _links(self) -> dict[str, tuple[str, str]]:
        folder, base = posixpath.split(self.name)
        links = self.package.part(posixpath.join(folder, "_rels", f"{base}.rels")).xml
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/"),
            )
            for link in links
            if link.get("TargetMode") != "External"
        }


@contextmanager
def open_package(path: Path, name: str) -> Iterator[Package]:
    try:
        with zipfile.ZipFile(path) as archive:
            package = Package(path, archive)
            if package.main.xml is NOTHING:
                raise damaged(name)
            yield package
    except (*DAMAGE, expat.ExpatError, LookupError):  # a RecursionError, from endless nesting, is among them
        raise damaged(name) from None


def child(element: Element, path: str) -> Element:
    found = element.find(path)
    return NOTHING if found is None else found


def number(element: Element, attribute: str, default: int = 0) -> int:
    value = element.get(attribute, "")
    return int(value) if value.removeprefix("-").isdecimal() and len(value) < 14 else default


def chosen(parent: Element) -> Iterator[Element]:
    """Its children. Where a file offers a newer and an older form of one, the newer."""
    for element in parent:
        if element.tag == "AlternateContent":
            yield from chosen(element[0] if len(element) else NOTHING)
        else:
            yield element


def _bounded(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Read without a size, a part that understates its own would be unpacked whole."""
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _figure(picture: Part) -> bytes | None:
    return figure_bytes(picture.data())


def _parse(data: bytes) -> Element:
    """Names lose their namespaces, which differ between strict and ordinary files. A link keeps its "r:"."""
    if not data:
        return NOTHING

    def refuse(*_details: object) -> None:
        raise expat.ExpatError  # the format allows no document type, and so no entities

    tree, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = lambda tag, given: tree.start(_local(tag), {_key(key): given[key] for key in given})
    parser.EndElementHandler = lambda tag: tree.end(_local(tag))
    parser.CharacterDataHandler = tree.data
    parser.Parse(data, True)
    return tree.close()


@lru_cache(maxsize=2048)
def _local(name: str) -> str:
    return name.rpartition(" ")[2]


@lru_cache(maxsize=2048)
def _key(name: str) -> str:
    return f"r:{_local(name)}" if "/relationships " in name else _local(name)
