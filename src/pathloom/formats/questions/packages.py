"""Zipped content packages: Common Cartridges, and QTI from Canvas, Blackboard and others."""

import lzma
import posixpath
import re
import unicodedata
import zipfile
import zlib
from functools import partial
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from pathloom.errors import InputError
from pathloom.formats.courses.files import MAX_ARCHIVE_BYTES, MAX_FILES, MAX_UNPACKED_BYTES, is_clutter
from pathloom.formats.decoding import decode_text
from pathloom.formats.questions.collecting import Collector
from pathloom.formats.questions.qti1 import read_qti1
from pathloom.formats.questions.qti2 import read_qti2
from pathloom.formats.questions.sources import HEAD_BYTES, check_size, read_xml, root_tag
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MANIFEST = "imsmanifest.xml"

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError)
_FILE_BASE = re.compile(r"\$IMS[-_]CC[-_]FILEBASE\$/?|@X@[^@]*@X@")
_DOCUMENTS = (".pdf", ".docx", ".pptx", ".doc", ".ppt")


def is_package(path: Path) -> bool:
    """A SCORM course has a manifest too, but names neither QTI nor Common Cartridge in it."""
    try:
        with zipfile.ZipFile(path) as archive:
            package = _Package(archive)
            return MANIFEST in package.members and bool(re.search(rb"(?i)qti|imscc", package.read(MANIFEST)))
    except (InputError, *_DAMAGE):
        return False


def read_package(path: Path, collector: Collector) -> None:
    name = collector.file_name
    try:
        if path.stat().st_size > MAX_ARCHIVE_BYTES:
            raise InputError(_("An archive can have at most %(limit)d MB.") % {"limit": MAX_ARCHIVE_BYTES // 10**6})
        with zipfile.ZipFile(path) as archive:
            package = _Package(archive)
            package.check()
            manifest = read_xml(package.read(MANIFEST), MANIFEST) if MANIFEST in package.members else Element("none")
            _read_questions(package, manifest, collector)
            _read_pages(package, manifest, collector)
    except InputError as error:
        raise InputError(str(error) if str(error).startswith(name) else f"{name}: {error}") from None
    except _DAMAGE:
        raise InputError(_("%(file)s is not a zip archive, or it is damaged.") % {"file": name}) from None


class _Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        members = {_member_name(each): each for each in archive.infolist() if not each.is_dir()}
        members = {path: each for path, each in members.items() if not any(map(is_clutter, path.split("/")))}
        # A folder that was zipped again has one more level.
        tops = {path.partition("/")[0] + "/" for path in members}
        top = tops.pop() if len(tops) == 1 and all("/" in path for path in members) else ""
        self.members = {path.removeprefix(top): each for path, each in members.items()}
        self.by_name: dict[str, list[str]] = {}
        for path in self.members:
            name = posixpath.basename(path).lower()
            # Blackboard refers to picture__xid-12_1.png as xid-12_1.
            for key in {name, *re.findall(r"xid-\d+_\d+(?=\.(?!.*xml$))", name)}:
                self.by_name.setdefault(key, []).append(path)

    def check(self) -> None:
        if len(self.members) > MAX_FILES or sum(each.file_size for each in self.members.values()) > MAX_UNPACKED_BYTES:
            message = _("A package can have at most %(files)d files, and %(limit)d MB when unpacked.")
            raise InputError(message % {"files": MAX_FILES, "limit": MAX_UNPACKED_BYTES // 10**6})
        if any(each.flag_bits & 1 for each in self.members.values()):
            raise InputError(_("The archive is locked with a password. Pack it again without one."))

    def read(self, path: str, most: int | None = None) -> bytes:
        member = self.members[path]
        if most is None:
            check_size(member.file_size, path)
        try:
            with self.archive.open(member) as stream:
                return stream.read(most or member.file_size)
        except (RuntimeError, OSError, *_DAMAGE):
            raise InputError(_("%(file)s is damaged.") % {"file": path}) from None

    def locate(self, address: str, folder: str = "") -> str | None:
        plain = unicodedata.normalize("NFC", address.replace("\\", "/"))
        for written in (plain, _FILE_BASE.sub("", unquote(plain.partition("?")[0]))):
            for base in (folder, "", "web_resources"):
                if (path := posixpath.normpath(posixpath.join(base, written))) in self.members:
                    return path
        return None

    def image(self, folder: str, address: str) -> bytes | None:
        """By its path, or else by its name, if only one file has it."""
        alike = self.by_name.get(posixpath.basename(unquote(address.partition("?")[0])).lower(), [])
        path = self.locate(address, folder) or (alike[0] if len(alike) == 1 else None)
        return self.read(path) if path else None


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS writes names in UTF-8 without saying so
        name = name.encode("cp437", "replace").decode(errors="replace")
    return unicodedata.normalize("NFC", name.replace("\\", "/")).removeprefix("./")


def _addresses(resource: Element) -> list[str]:
    own = [resource.get("href"), resource.get("file")]  # the second is Blackboard's
    return list(dict.fromkeys(filter(None, [*own, *(file.get("href") for file in resource.findall("file"))])))


def _read_questions(package: _Package, manifest: Element, collector: Collector) -> None:
    listed: list[str] = []
    for resource in manifest.iter("resource"):
        paths = [package.locate(address) for address in _addresses(resource)]
        listed += filter(None, paths)
        if "qti" in resource.get("type", "") and paths and not paths[0]:
            reason = _("The package lists this file, but does not hold it.")
            collector.leave_out(_addresses(resource)[0], resource.get("type", ""), "", reason)
    roots = {}
    for path in dict.fromkeys([*listed, *package.members]):
        try:
            if path.lower().endswith((".xml", ".qti", ".dat")) and path != MANIFEST:
                tag = root_tag(package.read(path, HEAD_BYTES))
                if tag in ("questestinterop", "assessmentItem", "assessmentTest"):
                    roots[path] = read_xml(package.read(path), path)
                elif tag == "qti-assessment-item":
                    raise InputError(_("It is QTI 3. Export it as QTI 2.1."))
        except InputError as error:
            collector.leave_out(path, "file", "", error)

    # Canvas writes each quiz twice: whole, and with only the kinds of question that the cartridge's profile has.
    whole = {_quiz(root) for path, root in roots.items() if _is_canvas_copy(path) and root.find(".//item") is not None}
    banks = {bank.get("ident") for root in roots.values() for bank in root.iter("objectbank")}
    sections = _sections(package, roots)
    seen: set[str] = set()
    for path, root in roots.items():
        find_file = partial(package.image, posixpath.dirname(path))
        if root.tag == "assessmentItem":
            read_qti2(root, collector, find_file, sections.get(path, ""))
        elif root.tag == "questestinterop" and (_is_canvas_copy(path) or _quiz(root) not in whole - {None}):
            read_qti1(root, collector, find_file, seen)
            for section in root.iter("section"):
                if {(each.text or "").strip() for each in section.findall("*/*/sourcebank_ref")} - banks:
                    reason = _("It draws its questions from a bank that is not in the package.")
                    collector.leave_out(section.get("title") or path, "section", "", reason)


def _is_canvas_copy(path: str) -> bool:
    return path.startswith("non_cc_assessments/")


def _quiz(root: Element) -> str | None:
    return next((each.get("ident") for each in root if each.tag in ("assessment", "objectbank")), None)


def _sections(package: _Package, roots: dict[str, Element]) -> dict[str | None, str]:
    """The title of the section of a QTI 2.1 test in which each item's file stands."""
    return {
        package.locate(reference.get("href", ""), posixpath.dirname(path)): section.get("title", "")
        for path, root in roots.items()
        for section in root.iter("assessmentSection")
        for reference in section.findall("assessmentItemRef")
    }


def _read_pages(package: _Package, manifest: Element, collector: Collector) -> None:
    """In the order of the course's modules, and then those that are in none."""
    content = {each.get("identifier"): each for each in manifest.iter("resource") if each.get("type") == "webcontent"}
    for identifier in dict.fromkeys([*(item.get("identifierref") for item in manifest.iter("item")), *content]):
        addresses = _addresses(content[identifier]) if identifier in content else []
        path = package.locate(addresses[0]) if addresses else None
        if path and path.lower().endswith((".html", ".htm")):
            name = posixpath.basename(path)
            try:
                collector.pages[path if name in collector.pages else name] = decode_text(package.read(path), path)
            except InputError as error:
                collector.notes.append(str(error))
    if documents := [posixpath.basename(path) for path in package.members if path.lower().endswith(_DOCUMENTS)]:
        message = _("Documents inside a package are not read. Add them on their own: %(files)s")
        collector.notes.append(message % {"files": comma_list(documents[:10]) + ", …" * (len(documents) > 10)})
