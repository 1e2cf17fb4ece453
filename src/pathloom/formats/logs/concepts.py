"""From a log's names for tasks and concepts to a course's keys."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from pathloom.engine.course import MAX_CONCEPTS, MAX_KEY_LENGTH, Course, Task
from pathloom.errors import InputError
from pathloom.formats.logs.quizzes import QUIZ_JOINER
from pathloom.formats.logs.records import SKILL_JOINER
from pathloom.formats.tables.cells import clean_text, is_missing, shorten
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

_KEY = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_-]{{0,{MAX_KEY_LENGTH - 1}}}")


class ConceptNames:
    """Without a course, a concept is known by the first spelling of its name. A course that may `grow` lacks none."""

    def __init__(self, course: Course | None, file: str, *, grow: bool = False) -> None:
        self._course, self._file, self._grow = course, file, grow
        self.added: dict[str, str] = {}  # names by key
        self._keys: dict[str, set[str]] = {}
        self._tasks: dict[str, Task] = {}
        self.unknown: dict[str, None] = {}  # names that the course lacks, in the order met
        if course:
            for concept in course.concepts:
                for title in (concept.title.main, *concept.title.translations.values()):
                    self._keys.setdefault(clean_text(title).casefold(), set()).add(concept.key)
            self._keys |= {concept.key.casefold(): {concept.key} for concept in course.concepts}
            self._tasks = {task.key.casefold(): task for task in course.tasks} | course.task_by_key

    def task(self, name: str) -> Task | None:
        return self._tasks.get(name) or self._tasks.get(name.casefold()) or self._tasks.get(_as_key(name))

    def in_cell(self, text: str) -> tuple[str, ...]:
        return self.find(text.split(SKILL_JOINER))

    def find(self, names: Iterable[str]) -> tuple[str, ...]:
        keys = (self._find(name) for name in map(clean_text, names) if not is_missing(name))
        return tuple(dict.fromkeys(key for key in keys if key))

    def _find(self, name: str) -> str:
        folded = name.casefold()
        if not self._course:
            (known,) = self._keys.setdefault(folded, {name})
            self._check_count(len(self._keys))
            return known
        for key in (name, concept_key(name)):  # a course made from a log may have retitled its concepts
            if key in self._course.concept_by_key:
                return key
        keys = self._keys.get(folded) or self._keys.get(_as_key(name))
        if not keys and self._grow:
            keys = self._keys[folded] = {concept_key(name)}
            self.added[concept_key(name)] = name
            self._check_count(len(self._course.concepts) + len(self.added))
        if not keys:
            self.unknown[name] = None
            return ""
        if len(keys) > 1:
            raise InputError(
                _("%(file)s: “%(name)s” is the title of several concepts. Use their keys: %(keys)s.")
                % {"file": self._file, "name": shorten(name), "keys": comma_list(sorted(keys))}
            )
        return next(iter(keys))

    def _check_count(self, count: int) -> None:
        if count > MAX_CONCEPTS:
            raise InputError(
                _("%(file)s has more than the limit of %(limit)s concepts. Check which column names them.")
                % {"file": self._file, "limit": f"{MAX_CONCEPTS:,}"}
            )


def concept_key(name: str) -> str:
    """It depends on the name alone, so a later export of the log gives the same keys."""
    if _KEY.fullmatch(name):
        return name
    words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower())
    return f"{'-'.join(words)[:40]}-{fingerprint(name.casefold(), 10)}".lstrip("-")


def _as_key(name: str) -> str:
    """Keys have no dots, so "Q. 1" finds q1, "Week 2: Q. 1" week-2-q1, and a data frame's "12.0" finds 12."""
    quiz, _joiner, rest = name.casefold().rpartition(QUIZ_JOINER)
    return "-".join([*re.findall(r"\w+", quiz), rest.replace(". ", "").removesuffix(".0")])


def fingerprint(text: str, length: int) -> str:
    return hashlib.blake2b(text.encode(), digest_size=length // 2).hexdigest()


def task_key(name: str) -> str:
    """A name cut to the length of a key, and still unlike any other."""
    return name if len(name) <= MAX_KEY_LENGTH else f"{name[: MAX_KEY_LENGTH - 17]}…{fingerprint(name, 16)}"
