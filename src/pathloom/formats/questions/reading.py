"""Recognises a question file by its content, and reads it."""

import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element

from pathloom.errors import InputError
from pathloom.formats.decoding import decode_text
from pathloom.formats.questions.bank import Bank
from pathloom.formats.questions.collecting import Collector
from pathloom.formats.questions.gift import looks_like_gift, read_gift
from pathloom.formats.questions.moodle import read_moodle
from pathloom.formats.questions.packages import is_package, read_package
from pathloom.formats.questions.qti1 import read_qti1
from pathloom.formats.questions.qti2 import read_qti2
from pathloom.formats.questions.sources import HEAD_BYTES, check_size, head_text, read_xml, root_tag
from pathloom.formats.questions.spreadsheet import is_question_table, read_spreadsheet
from pathloom.translation import gettext as _

_XML_READERS: dict[str, Callable[[Element, Collector], None]] = {
    "quiz": read_moodle,
    "questestinterop": read_qti1,
    "assessmentItem": read_qti2,
}
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".csv.gz", ".tsv.gz")
_PACKAGES = (".zip", ".imscc")


def holds_questions(path: Path, name: str) -> bool:
    """Whether the file is meant as a question bank. `name` is the one that its owner gave it."""
    try:
        return bool(_format_of(path, name))
    except OSError:
        return False


def read_questions(path: Path, name: str) -> Bank:
    """Raises InputError only if the file as a whole cannot be read."""
    collector = Collector(name)
    try:
        match _format_of(path, name) or _format_by_name(name):
            case "package":
                read_package(path, collector)
            case "table":
                read_spreadsheet(path, collector)
            case "gift":
                read_gift(decode_text(_content(path, name), name), collector)
            case "xml":
                root = read_xml(_content(path, name), name)
                if root.tag not in _XML_READERS:
                    raise _unknown(name)
                _XML_READERS[root.tag](root, collector)
            case _:
                raise _unknown(name)
    except OSError as error:
        message = _("%(file)s cannot be read: %(cause)s.")
        raise InputError(message % {"file": name, "cause": error.strerror or error}) from None
    bank = collector.bank()
    if not bank.questions and not bank.pages:
        raise InputError(" ".join([_("%(file)s holds no questions.") % {"file": name}, *bank.notes]))
    return bank


def _format_of(path: Path, name: str) -> str:
    lower = name.lower()
    if lower.endswith(_TABLES):
        return "table" if is_question_table(path, name) else ""
    if lower.endswith(".imscc") or (zipfile.is_zipfile(path) and is_package(path)):
        return "package"
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if root_tag(head) in _XML_READERS:
        return "xml"
    if lower.endswith(".gift") or (lower.endswith(".txt") and looks_like_gift(head_text(head))):
        return "gift"
    return "table" if lower.endswith(".txt") and is_question_table(path, name) else ""


def _format_by_name(name: str) -> str:
    """For a file that its owner says holds questions: its reader can name what is wrong with it."""
    endings = {"table": _TABLES, "package": _PACKAGES, "xml": (".xml", ".qti")}
    return next((kind for kind, suffixes in endings.items() if name.lower().endswith(suffixes)), "")


def _content(path: Path, name: str) -> bytes:
    check_size(path.stat().st_size, name)
    return path.read_bytes()


def _unknown(name: str) -> InputError:
    message = _("%(file)s is not GIFT, Moodle XML, QTI 1.2 or 2.1, a Common Cartridge or a table of questions.")
    return InputError(message % {"file": name})
