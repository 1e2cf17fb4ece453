"""The course that a log implies, for a class that has none."""

import re
import unicodedata

from pathloom.engine.course import MAX_KEY_LENGTH, Concept, Course, Text, Unit
from pathloom.formats.logs.concepts import fingerprint
from pathloom.formats.logs.log import Log

_KEY = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_-]{{0,{MAX_KEY_LENGTH - 1}}}")


def course_from_log(log: Log, title: str) -> Course:
    """One unit of unconnected concepts, titled as in the log."""
    unit = Unit("log", Text(title))
    concepts = tuple(Concept(concept_key(name), Text(name), unit.key) for name in log.concepts)
    return Course(Text(title), units=(unit,), concepts=concepts, log_only=True)


def concept_key(name: str) -> str:
    """It depends on the name alone, so a later export of the log gives the same keys."""
    if _KEY.fullmatch(name):
        return name
    words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower())
    return f"{'-'.join(words)[:40]}-{fingerprint(name.casefold(), 10)}".lstrip("-")
