"""Which encoding a text file has, as charset-normalizer rates each reading of it."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from pathloom.errors import InputError
from pathloom.translation import gettext as _

ENCODINGS = ("utf_16", "utf_8", "gb18030", "cp1252")  # in order of preference
_MARGIN, _PLAIN_MARGIN = 1.5, 0.3  # how much more chaos the Western reading must have than the Chinese
_ALL_RARE = 0.19  # Chinese made of nothing but rare characters has a chaos of 0.2
_WORD = re.compile(rb"[0-9@-\xff]+")  # any of these bytes may be part of a Chinese character
_RATED_BYTES = 256  # shorter text always rates as orderly


def choose_encoding(sample: bytes, name: str) -> str | None:
    """None if there is none that fits. Raises InputError if two do."""
    if sample.isascii():
        return "utf_8"
    readings = {encoding: match for encoding in ENCODINGS if (match := _reading(sample, encoding)) is not None}
    first = next(iter(readings), None)
    if first is None or readings[first].bom or "gb18030" not in readings or len(readings) == 1:
        return first

    # Ids and addresses read alike in all of them, and would drown the few words that differ.
    words = b"".join(dict.fromkeys(word + b"\n" for word in _WORD.findall(sample) if not word.isascii()))
    words *= 1 + _RATED_BYTES // len(words)
    chinese, other = _reading(words, "gb18030"), _reading(words, "utf_8" if first == "utf_8" else "cp1252")
    if chinese is None or other is None:
        return first
    with_latin, lead = "Basic Latin" in chinese.alphabets, other.chaos - chinese.chaos
    plain_chinese = not with_latin and _reading(words, "gb2312") is not None  # the everyday characters alone
    if first == "utf_8":
        # Those can be valid UTF-8 by chance, as a jumble of alphabets. Text in one alphabet is believed.
        if not plain_chinese or len(set(other.alphabets) - {"Control character"}) == 1:
            return first
    elif lead >= (_PLAIN_MARGIN if plain_chinese or (chinese.chaos < _ALL_RARE and not with_latin) else _MARGIN):
        return "gb18030"
    elif lead < 0 and with_latin:
        return "cp1252"
    raise InputError(
        _(
            "%(file)s can be read in two encodings: it has “%(one)s” or “%(other)s”. "
            "Save it as XLSX or as CSV in UTF-8, with a byte-order mark as Excel writes it."
        )
        % {"file": name, "one": str(other).split("\n")[0][:40], "other": str(chinese).split("\n")[0][:40]}
    )


def _reading(sample: bytes, encoding: str) -> CharsetMatch | None:
    # Ids and names look like noise beside prose, so noise rules nothing out.
    matches = from_bytes(sample, cp_isolation=[encoding], steps=32, threshold=math.inf, preemptive_behaviour=False)
    return matches.best()
