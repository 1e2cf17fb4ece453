"""One pass over a log's records, which reads each distinct cell once."""

from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import numpy as np

from pathloom.formats.logs.concepts import ConceptNames, task_key
from pathloom.formats.logs.log import LoggedTask, Names
from pathloom.formats.logs.outcomes import Outcome, read_count, read_flag, read_level, read_mark, read_score
from pathloom.formats.logs.records import SKILL_JOINER, Records
from pathloom.formats.logs.times import TimeColumn
from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import clean_text, is_missing, is_summary, read_id
from pathloom.formats.tables.omissions import Omissions
from pathloom.translation import gettext as _

MAX_LEARNER_LENGTH = 150
_REMEMBERED = 1 << 16  # distinct cells of each kind

Value = TypeVar("Value")


class Collector:
    """Each `_read` method gives codes, or else the reason for leaving the record out."""

    def __init__(self, records: Records, concepts: ConceptNames, omissions: Omissions) -> None:
        self.names = Names()
        self._records, self._plan, self._concepts, self._omissions = records, records.plan, concepts, omissions
        self._row = 0

    def collect(self, times: TimeColumn | None) -> np.ndarray:
        """For each record kept: its row, and the codes of its learner, task, concepts and outcome."""
        read_learner = lru_cache(_REMEMBERED)(self._read_learner)
        read_subject = lru_cache(_REMEMBERED)(self._read_subject)
        read_outcome = lru_cache(_REMEMBERED)(self._read_outcome)
        kept = array("i")
        for row, learner_text, task_text, concept_text, time, outcome_texts, question in self._records:
            self._row = row
            if isinstance(learner := read_learner(learner_text), str):
                if question <= 0:  # once for a quiz's row
                    self._omissions.add(learner, row)
            elif isinstance(outcome := read_outcome(outcome_texts, question), str):
                self._omissions.add(outcome, row)
            elif isinstance(subject := read_subject(task_text, concept_text), str):
                self._omissions.add(subject, row)
            else:
                kept.extend((row, learner, *subject, outcome))
                if times:
                    times.add(row, time)
                if question == 0:
                    limits.check_row_count(len(kept) // 5, self._records.table.name)
        return np.frombuffer(kept, np.intc).reshape(-1, 5)

    def full_names(self) -> dict[str, str]:
        return {_read_learner_id(text): name for text, name in self._records.full_names.items()}

    def _read_learner(self, text: str) -> int | str:
        learner = self._cell(self._plan.positions["learner"], text, _read_learner_id)
        if is_missing(learner) or is_summary(learner):
            return _("Rows without a learner, or of totals or averages")
        return self.names.learners.code(learner)

    def _read_subject(self, task_text: str, concept_text: str) -> tuple[int, int] | str:
        name = "" if is_missing(task_text) else clean_text(task_text)
        task = self._concepts.task(name)
        concepts = self._concepts.in_cell(concept_text)
        if not concepts and task:
            concepts = self._concepts.find(task.concepts)
        if not concepts and "concept" not in self._plan.positions:
            concepts, concept_text = self._concepts.find([name]), name
        if not concepts:
            if all(is_missing(clean_text(part)) for part in concept_text.split(SKILL_JOINER)):
                return _("Answers without a concept")
            return _("Answers on something that is not in the course")
        # An unnamed task is never taken for one whose solution she has seen.
        logged = LoggedTask(task_key(name), varied=not name)
        if task:
            logged = LoggedTask(task.key, task.level, bool(task.parameters))
        return self.names.tasks.code(logged), self.names.concepts.code(concepts)

    def _read_outcome(self, texts: tuple[str, ...], place: int) -> int | str:
        correct, attempts, hints, helped, level, nth_try = texts
        at = self._plan.positions.get
        if self._cell(at("try", 0), nth_try, read_count) > 1:
            return _("Later tries at a step, since the first one counts")
        if place < 0:
            score = self._cell(at("correct", 0), correct, read_score)
        else:
            question = self._plan.questions[place]
            score = self._cell(question.position, correct, lambda text: read_mark(text, question.maximum))
        if score is None:
            return _("Tasks not answered or not marked")
        outcome = Outcome(
            score,
            max(1, self._cell(at("attempts", 0), attempts, read_count)),
            self._cell(at("hints", 0), hints, read_count),
            self._cell(at("help", 0), helped, read_flag),
            read_level(level),
        )
        return self.names.outcomes.code(outcome)

    def _cell(self, position: int, text: str, read: Callable[[str], Value]) -> Value:
        try:
            return read(text)
        except ValueError as cause:
            raise self._records.table.cell_error(self._row, position, text, cause) from None


def _read_learner_id(text: str) -> str:
    learner = read_id(text)
    if len(learner) > MAX_LEARNER_LENGTH:
        raise ValueError(_("an id has at most %(limit)d characters") % {"limit": MAX_LEARNER_LENGTH})
    return learner.lower() if "@" in learner else learner
