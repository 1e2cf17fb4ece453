"""A file's bytes as text or as an XML tree."""

import codecs
import json
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from pathloom.errors import InputError
from pathloom.formats.tables.encoding import choose_encoding, telling_words
from pathloom.translation import gettext as _

# A declaration that reads as ASCII is not in UTF-16, though .NET's writers say so.
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["'](?!(?i:utf-16))([\w-]+)""")


def decode_text(data: bytes, name: str) -> str:
    """In any encoding that a table may have, with Unix line ends."""
    try:
        marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        encoding = "utf_16" if marked else choose_encoding(telling_words(data), name)
        text = data.decode(encoding or "utf_8").rstrip("\0\x1a")
    except (InputError, UnicodeError):
        text = "\0"
    if "\0" in text:
        raise InputError(_("%(file)s is not text, or its encoding is unclear. Save it as UTF-8.") % {"file": name})
    return re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))


def decode_xml(data: bytes, name: str) -> Element:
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
    return root
