"""Which encoding a text file has, as charset-normalizer rates each reading of it."""

import math

from charset_normalizer import from_bytes

from pathloom.errors import InputError
from pathloom.translation import gettext as _

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
TIMES, MARGIN = 6, 0.5  # by how much more chaos the next best reading must lose


def choose_encoding(sample: bytes, name: str) -> str | None:
    """None if there is none that fits. Raises InputError if two do."""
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
