"""The text of each answer in a table, whether a row holds one answer or a whole quiz."""

from collections.abc import Iterator
from dataclasses import dataclass

from pathloom.formats.logs.layouts import Plan
from pathloom.formats.tables.cells import is_missing
from pathloom.formats.tables.reading import Table

OUTCOME_ROLES = ("correct", "attempts", "hints", "help", "level", "try")
SKILL_JOINER = "~~"

# row, learner, task, concepts, time, the cells of OUTCOME_ROLES, and the question's place where a row holds a quiz
Record = tuple[int, str, str, str, str, tuple[str, ...], int]


@dataclass
class Records:
    table: Table
    plan: Plan
    rows: int = 0  # read so far

    def __iter__(self) -> Iterator[Record]:
        return self._quiz_records() if self.plan.questions else self._answer_records()

    def _answer_records(self) -> Iterator[Record]:
        roles = ("learner", "task", "step", "concept", "time", *OUTCOME_ROLES)
        more_skills, spare_skill = self.plan.extra.get("concepts", []), self.plan.extra.get("concept", [])
        end = len(roles)
        for row, cells in self.table.rows([*map(self.plan.positions.get, roles), *more_skills, *spare_skill]):
            self.rows += 1
            learner, task, step, concepts, time = cells[:5]
            if step:
                task = f"{task} / {step}"
            if more_skills:
                concepts = SKILL_JOINER.join([concepts, *cells[end:]])
            elif spare_skill and is_missing(concepts):
                concepts = cells[end]
            yield row, learner, task, concepts, time, tuple(cells[5:end]), -1

    def _quiz_records(self) -> Iterator[Record]:
        plan = self.plan
        marks = [question.position for question in plan.questions]
        who = [plan.positions["learner"], *plan.extra.get("learner", []), *plan.extra.get("name", [])]
        blanks = ("",) * (len(OUTCOME_ROLES) - 1)
        for row, cells in self.table.rows([*marks, plan.positions.get("time"), *who]):
            self.rows += 1
            time, *labels = cells[len(marks) :]
            labels = [label for label in labels if not is_missing(label)]
            learner = " ".join(labels if "name" in plan.extra else labels[:1])
            for place, question in enumerate(plan.questions):
                yield row, learner, question.task, "", time, (cells[place], *blanks), place
