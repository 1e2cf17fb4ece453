"""A question file's bytes as text or as an XML tree."""

import json
import re
from xml.etree.ElementTree import Element

from pathloom.errors import InputError
from pathloom.formats.decoding import decode_xml
from pathloom.translation import gettext as _

MAX_FILE_BYTES = 100_000_000  # Moodle XML holds its images
HEAD_BYTES = 65_536

_ROOT = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        message = _("%(file)s is larger than the limit of %(limit)d MB.")
        raise InputError(message % {"file": name, "limit": MAX_FILE_BYTES // 10**6})


def head_text(data: bytes) -> str:
    """A file's opening, good enough to recognise its format by."""
    return data[:HEAD_BYTES].decode(json.detect_encoding(data), "replace").replace("\r\n", "\n").replace("\r", "\n")


def root_tag(data: bytes) -> str:
    """The name of the outermost element, or "" if this is not XML."""
    found = _ROOT.match(head_text(data))
    return found[1] if found else ""


def read_xml(data: bytes, name: str) -> Element:
    """The tree, with no namespaces in its names."""
    root = decode_xml(data, name)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
    return root


def text_at(element: Element, path: str) -> str:
    return (element.findtext(path) or "").strip()
