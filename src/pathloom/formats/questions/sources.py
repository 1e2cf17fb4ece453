"""A question file's bytes as text or as an XML tree."""

import json
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from pathloom.errors import InputError
from pathloom.formats.tables.encoding import choose_encoding
from pathloom.translation import gettext as _

MAX_FILE_BYTES = 100_000_000  # Moodle XML holds its images
HEAD_BYTES = 65_536

# A declaration that reads as ASCII is not in UTF-16, though .NET's writers say so.
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["'](?!(?i:utf-16))([\w-]+)""")
_ROOT = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        message = _("%(file)s is larger than the limit of %(limit)d MB.")
        raise InputError(message % {"file": name, "limit": MAX_FILE_BYTES // 10**6})


def read_text(data: bytes, name: str) -> str:
    try:
        text = data.decode(choose_encoding(data, name) or "utf_8")
    except (InputError, UnicodeError):
        text = "\0"
    if "\0" in text:
        raise InputError(_("%(file)s is not text in an encoding that is clear. Save it as UTF-8.") % {"file": name})
    return re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))


def head_text(data: bytes) -> str:
    """A file's opening, good enough to recognise its format by."""
    return data[:HEAD_BYTES].decode(json.detect_encoding(data), "replace").replace("\r\n", "\n").replace("\r", "\n")


def root_tag(data: bytes) -> str:
    """The name of the outermost element, or "" if this is not XML."""
    found = _ROOT.match(head_text(data))
    return found[1] if found else ""


def read_xml(data: bytes, name: str) -> Element:
    """The tree, with no namespaces in its names."""
    declared = _DECLARED.match(data)
    try:
        # Expat itself reads no Chinese encoding.
        text = data.decode(declared[1].decode() if declared else json.detect_encoding(data))
        root: Element = ElementTree.fromstring(text.lstrip())
    except (UnicodeError, LookupError):
        raise InputError(
            _("%(file)s is not in the encoding that it names. Save it as UTF-8.") % {"file": name}
        ) from None
    except DefusedXmlException:
        raise InputError(_("%(file)s defines XML entities, which are not read.") % {"file": name}) from None
    except ParseError as error:
        raise InputError(_("%(file)s is damaged XML: %(cause)s.") % {"file": name, "cause": error}) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
    return root


def text_at(element: Element, path: str) -> str:
    return (element.findtext(path) or "").strip()
