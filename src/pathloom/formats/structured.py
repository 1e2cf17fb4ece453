"""Opening the JSON and XML files that standards and graphs come in."""

import json
import unicodedata
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pathloom.errors import InputError
from pathloom.formats.decoding import decode_text, decode_xml
from pathloom.formats.tables.cells import clean_text
from pathloom.translation import gettext as _

MAX_BYTES = 30_000_000
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".csv.gz", ".tsv.gz")


def file_bytes(path: Path, name: str) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(
            _("%(file)s is larger than the limit of %(limit)d MB.") % {"file": name, "limit": MAX_BYTES // 10**6}
        )
    return path.read_bytes()


def file_text(path: Path, name: str) -> str:
    return decode_text(file_bytes(path, name), name)


def opening(path: Path) -> str:
    """Enough of a file's start to tell its format by ASCII marks, in UTF-16 too."""
    with path.open("rb") as file:
        return file.read(4_000).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").decode("latin-1")


def parse_json(text: str, name: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            _("%(file)s, line %(line)d is not valid JSON: %(cause)s.")
            % {"file": name, "line": first_line + error.lineno - 1, "cause": error.msg}
        ) from None
    except (RecursionError, ValueError):
        raise InputError(_("%(file)s is nested too deeply or has too long a number.") % {"file": name}) from None


def parse_xml(path: Path, name: str) -> Element:
    return decode_xml(file_bytes(path, name), name)


def as_text(value: object) -> str:
    """A JSON string or number as one line; anything else as nothing."""
    if not isinstance(value, str | int | float):
        return ""
    text = str(value).encode(errors="ignore").decode()  # JSON can spell half of a surrogate pair
    return clean_text(unicodedata.normalize("NFC", text))


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
