"""Which format a file of material has: by its content where that tells, and else by its name."""

import zipfile
from enum import StrEnum
from pathlib import Path, PurePosixPath

from pathloom.errors import InputError
from pathloom.formats.archives import DAMAGE, zip_fault
from pathloom.translation import gettext as _

MAX_FILE_BYTES = 500_000_000
MAX_TEXT_BYTES = 30_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_XML_BYTES = 100_000_000  # of a Word or PowerPoint file, whose tree takes ten times that in memory
MAX_PARTS = 20_000


class Kind(StrEnum):
    PDF = "pdf"
    DOCX = "docx"
    PPTX = "pptx"
    HTML = "html"
    MARKDOWN = "markdown"
    TEXT = "text"
    SUBTITLES = "subtitles"


SUFFIXES = {
    f".{suffix}": kind
    for kind, suffixes in {
        Kind.PDF: "pdf",
        Kind.DOCX: "docx docm dotx doc",
        Kind.PPTX: "pptx pptm ppsx potx ppt pps",
        Kind.HTML: "html htm xhtml",
        Kind.MARKDOWN: "md markdown mdx rmd qmd",
        Kind.TEXT: "txt text",
        Kind.SUBTITLES: "srt vtt",
    }.items()
    for suffix in suffixes.split()
}
_COMPOUND = b"\xd0\xcf\x11\xe0"  # the container of old Office files, and of new ones that have a password


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower().strip()


def kind_of(path: Path, name: str) -> Kind:
    """Raises InputError, with the cause, for a file that cannot be read as material."""
    head, suffix = read_head(path, name), suffix_of(name)
    named = SUFFIXES.get(suffix)
    if head.lstrip().startswith(b"%PDF-") or (named is Kind.PDF and b"%PDF-" in head):
        return Kind.PDF
    if head.startswith(b"PK\x03\x04") and (kind := _office_kind(path, name)):
        return kind
    if head.startswith(_COMPOUND):
        raise InputError(_compound_cause(path) % {"file": name})
    if head.lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith((b"<!doctype html", b"<html")):
        named = named if named in (Kind.PDF, Kind.MARKDOWN) else Kind.HTML
    if head.startswith(b"{\\rtf") or suffix in (".odt", ".odp", ".rtf", ".pages", ".key", ".wps", ".dps", ".epub"):
        message = _("%(file)s is in a format that cannot be read. Save it as DOCX, PPTX or PDF.")
    elif named in (Kind.PDF, Kind.DOCX, Kind.PPTX):
        message = _(
            "%(file)s is not a %(kind)s file, though its name says so. It may be damaged, or a failed download."
        )
    elif named is None:
        message = _("%(file)s is not material that can be read: PDF, DOCX, PPTX, HTML, Markdown, text or subtitles.")
    elif path.stat().st_size > MAX_TEXT_BYTES:
        raise too_large(name, MAX_TEXT_BYTES)
    else:
        return named
    raise InputError(message % {"file": name, "kind": suffix[1:].upper()})


def read_head(path: Path, name: str) -> bytes:
    """Refuses a file that is missing, empty or too large."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise too_large(name, MAX_FILE_BYTES)
        with path.open("rb") as file:
            head = file.read(1024)
    except OSError as error:
        raise InputError(_("%(file)s cannot be read: %(cause)s.") % {"file": name, "cause": error.strerror}) from None
    if not head:
        raise InputError(_("%(file)s is empty.") % {"file": name})
    return head


def too_large(name: str, limit: int) -> InputError:
    return InputError(_("%(file)s is larger than the limit of %(limit)d MB.") % {"file": name, "limit": limit // 10**6})


def damaged(name: str) -> InputError:
    return InputError(_("%(file)s is damaged or incomplete. Save or download it again.") % {"file": name})


def locked(name: str) -> InputError:
    return InputError(_("%(file)s is encrypted with a password. Save a copy without one.") % {"file": name})


def _office_kind(path: Path, name: str) -> Kind | None:
    try:
        with zipfile.ZipFile(path) as archive:
            parts = archive.infolist()
    except DAMAGE:
        raise damaged(name) from None
    folders = {part.filename.partition("/")[0] for part in parts}
    if "[Content_Types].xml" not in folders or not folders & {"word", "ppt"}:
        return None
    if any(map(zip_fault, parts)):
        raise damaged(name)
    xml = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    if len(parts) > MAX_PARTS or xml > MAX_XML_BYTES or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        message = _("%(file)s unpacks to more than the limit of %(text)d MB of text or %(limit)d MB in all. Split it.")
        raise InputError(message % {"file": name, "text": MAX_XML_BYTES // 10**6, "limit": MAX_UNPACKED_BYTES // 10**6})
    return Kind.DOCX if "word" in folders else Kind.PPTX


def _compound_cause(path: Path) -> str:
    stream_name = "EncryptedPackage".encode("utf-16-le")
    with path.open("rb") as file:
        # A name never straddles two reads: it lies within a sector, whose size divides theirs.
        if any(stream_name in block for block in iter(lambda: file.read(1 << 20), b"")):
            return str(locked("%(file)s"))
    return _("%(file)s is in the old format of Office 97-2003. Open it and save it as DOCX, PPTX or PDF.")
