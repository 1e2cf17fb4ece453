"""Which encoding a text file has, as charset-normalizer rates each reading of it."""

import math
import re
from itertools import islice

from charset_normalizer import from_bytes

from pathloom.errors import InputError
from pathloom.translation import gettext as _

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
TIMES, MARGIN = 6, 0.5  # by how much more chaos the next best reading must lose
_RATED_BYTES = 256  # shorter text always rates as orderly
_WORD = re.compile(rb"[0-9@-\xff]+")  # any of these bytes may be part of a Chinese character


def telling_words(data: bytes) -> bytes:
    """A sample of the words that can tell encodings apart, one a line."""
    telling = (line for line in data.splitlines() if not line.isascii())
    words = (word for line in islice(telling, 200) for word in _WORD.findall(line) if not word.isascii())
    return b"".join(word + b"\n" for word in dict.fromkeys(words))


def choose_encoding(sample: bytes, name: str) -> str | None:
    """None if there is none that fits. Raises InputError if two do."""
    sample *= 1 + _RATED_BYTES // max(1, len(sample))
    # Names look like noise beside prose, so noise rules nothing out.
    found = from_bytes(sample, cp_isolation=ENCODINGS, steps=32, threshold=math.inf, preemptive_behaviour=False)
    if any("utf_8" in reading.could_be_from_charset for reading in found):
        return "utf_8"
    readings = sorted(found, key=lambda reading: reading.chaos)
    if len(readings) > 1 and readings[1].chaos <= TIMES * readings[0].chaos + MARGIN:
        one, other = sorted(str(reading).split("\n")[0][:40] for reading in readings[:2])
        message = _("%(file)s can be read two ways: “%(one)s” or “%(other)s”. Save it as XLSX or as CSV in UTF-8.")
        raise InputError(message % {"file": name, "one": one, "other": other})
    return readings[0].encoding if readings else None
