"""A text file's bytes as text."""

import codecs
import re

from pathloom.errors import InputError
from pathloom.formats.tables.encoding import choose_encoding, telling_words
from pathloom.translation import gettext as _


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
