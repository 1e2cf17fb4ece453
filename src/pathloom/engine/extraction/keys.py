"""Keys for the parts of a drafted course."""

import re
import unicodedata
from collections.abc import Container
from hashlib import sha256
from itertools import count

from pathloom.engine.course import Text, Unit
from pathloom.engine.extraction.corpus import Chapter


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower()))[:40].strip("-") or "x"


def free_key(name: str, taken: Container[str]) -> str:
    key = slug(name)
    return next(each for number in count(1) if (each := f"{key}-{number}" if number > 1 else key) not in taken)


def unit_of(chapter: Chapter) -> Unit:
    """Its key depends on the chapter alone, so drafting again finds the same unit."""
    place = f"{chapter.document.name}\n{chapter.sentences[0].block if chapter.sentences else 0}"
    return Unit(f"{slug(chapter.title)}-{sha256(place.encode()).hexdigest()[:6]}", Text(chapter.title))
