"""One pass over a log's records that keeps them all, since each needs a prediction."""

import math
from array import array
from functools import lru_cache

import numpy as np

from pathloom.engine.course import MAX_CONCEPTS
from pathloom.engine.tracing.trails import TRAITS, Item
from pathloom.errors import InputError
from pathloom.formats.logs.collecting import Collector
from pathloom.formats.logs.concepts import ConceptNames, task_key
from pathloom.formats.logs.log import Codes
from pathloom.formats.logs.outcomes import read_count
from pathloom.formats.logs.records import OUTCOME_ROLES, SKILL_JOINER, Records
from pathloom.formats.logs.times import TimeColumn
from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import clean_text, is_missing, read_number
from pathloom.formats.tables.omissions import Omissions
from pathloom.translation import gettext as _

NOBODY = ""  # stands for every row without a learner; none of them is an answer
NO_RESULT, LATER_TRY = -1, -2  # in place of an outcome's code
RECORD = np.dtype([(name, np.intc) for name in ("row", "learner", "item", "outcome", "person")])
Person = tuple[tuple[float, ...], str]  # what a row says of its learner: her traits and her group
_REMEMBERED = 1 << 16


class EveryRecord(Collector):
    """`records.also` holds the columns of the task's text, the group and each trait."""

    def __init__(self, records: Records, concepts: ConceptNames, omissions: Omissions, *, has_course: bool) -> None:
        super().__init__(records, concepts, omissions)
        self.items: Codes[Item] = Codes()
        self.people: Codes[Person] = Codes()
        self.texts: dict[str, str] = {}  # the first that is given, by task
        self._has_course = has_course

    def collect(self, times: TimeColumn | None) -> np.ndarray:
        """An array of RECORD."""
        read_learner = lru_cache(_REMEMBERED)(self._read_learner)
        read_item = lru_cache(_REMEMBERED)(self._read_item)
        read_result = lru_cache(_REMEMBERED)(self._read_result)
        read_person = lru_cache(_REMEMBERED)(self._read_person)
        found, end = array("i"), len(OUTCOME_ROLES)
        for row, learner_text, task_text, concept_text, time, cells, question in self._records:
            self._row = row
            item, foreign = read_item(task_text, concept_text, cells[end])
            if isinstance(learner := read_learner(learner_text), str):
                outcome, cause = NO_RESULT, learner if question <= 0 else ""
                learner, time, person = self.names.learners.code(NOBODY), "", read_person(("",) * (1 + len(TRAITS)))
            else:
                (outcome, cause), person = read_result(cells[:end], question), read_person(cells[end + 1 :])
                if foreign and not cause:
                    outcome, cause = NO_RESULT, _("Answers on something that is not in the course")
            if cause:
                self._omissions.add(cause, row)
            found.extend((row, learner, item, outcome, person))
            if times:
                try:
                    times.add(row, time)
                except InputError:
                    if outcome >= 0:
                        raise
                    times.add(row, "")  # an unfinished attempt may say anything here
            if question == 0:
                limits.check_row_count(len(found) * found.itemsize // RECORD.itemsize, self._records.table.name)
        return np.frombuffer(found, RECORD)

    def _read_item(self, task_text: str, concept_text: str, text: str) -> tuple[int, bool]:
        """Also whether its concepts are all outside the course. Keys depend on the names alone, as two logs' must."""
        name = "" if is_missing(task_text) else _plain(task_text)
        task = self._concepts.task(name)
        named = [part for part in map(_plain, concept_text.split(SKILL_JOINER)) if not is_missing(part)]
        concepts = self._concepts.find(named)
        if not concepts and task:
            concepts = self._concepts.find(task.concepts)
        if not concepts and "concept" not in self._plan.positions:
            concepts = self._own_concept(named := [name] if name else [])
        keys = tuple(sorted(concepts if self._has_course else map(str.casefold, concepts)))
        text = "" if is_missing(text) else clean_text(text)
        item = Item(task_key(name), keys, text="" if name else text, varied=not name)
        if task:
            item, text = Item(task.key, keys, task.level, varied=bool(task.parameters)), text or task.prompt.main
        if item.task and text:
            self.texts.setdefault(item.task, text)
        return self.items.code(item), bool(named) and not concepts

    def _own_concept(self, names: list[str]) -> tuple[str, ...]:
        try:
            return self._concepts.find(names)
        except InputError:
            if self._has_course:
                raise
            message = _(
                "%(file)s has no concept column, so each task became a concept, and there are more than the limit of "
                "%(limit)s. Add a concept column. It may say the same on every row, and tasks are still told apart."
            )
            raise InputError(message % {"file": self._records.table.name, "limit": f"{MAX_CONCEPTS:,}"}) from None

    def _read_result(self, cells: tuple[str, ...], question: int) -> tuple[int, str]:
        outcome = self._read_outcome(cells, question)
        if not isinstance(outcome, str):
            return outcome, ""
        return LATER_TRY if read_count(cells[OUTCOME_ROLES.index("try")]) > 1 else NO_RESULT, outcome

    def _read_person(self, cells: tuple[str, ...]) -> int:
        group, *scores = cells
        traits = tuple(
            math.nan if is_missing(text) else self._cell(at or 0, text, _read_trait)
            for at, text in zip(self._records.also[-len(TRAITS) :], scores, strict=True)
        )
        return self.people.code((traits, "" if is_missing(group) else _plain(group)))


def _plain(name: str) -> str:
    """A data frame writes 12 as 12.0 in a column that has a gap, and one of two files may have none."""
    name = clean_text(name)
    return name[:-2] if name.endswith(".0") and name[:-2].isdecimal() else name


def _read_trait(text: str) -> float:
    try:
        return read_number(text[:-1].strip()) / 100 if text.endswith("%") else read_number(text)
    except ValueError:
        raise ValueError(_("a learner’s earlier score is a number, on any scale")) from None
