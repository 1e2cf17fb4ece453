"""The text of each answer in a table, whether a row holds one answer or a whole quiz."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pathloom.formats.logs.layouts import Plan
from pathloom.formats.logs.quizzes import question_name
from pathloom.formats.roster import FIRST_NAMES, FULL_NAMES, LAST_NAMES, MAX_LENGTH, full_name
from pathloom.formats.tables.cells import clean_text, is_missing
from pathloom.formats.tables.reading import Table

OUTCOME_ROLES = ("correct", "attempts", "hints", "help", "level", "try")
SKILL_JOINER = "~~"

# row, learner, task, concepts, time, the cells of OUTCOME_ROLES and of `also`, and a quiz question's place
Record = tuple[int, str, str, str, str, tuple[str, ...], int]


@dataclass
class Records:
    table: Table
    plan: Plan
    quiz: str = ""
    also: tuple[int | None, ...] = ()  # the positions of further columns to read
    rows: int = 0  # read so far
    full_names: dict[str, str] = field(default_factory=dict)  # by the text of a quiz's learner

    def __iter__(self) -> Iterator[Record]:
        return self._quiz_records() if self.plan.questions else self._answer_records()

    def _answer_records(self) -> Iterator[Record]:
        roles = ("learner", "task", "step", "concept", "time", *OUTCOME_ROLES)
        more_skills, spare_skill = self.plan.extra.get("concepts", []), self.plan.extra.get("concept", [])
        wanted = [*map(self.plan.positions.get, roles), *self.also]
        end = len(wanted)
        for row, cells in self.table.rows([*wanted, *more_skills, *spare_skill]):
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
        naming = [self.table.find(*names) for names in (FULL_NAMES, FIRST_NAMES, LAST_NAMES)]
        tasks = [question_name(self.quiz, question.task) for question in plan.questions]
        for row, cells in self.table.rows([*marks, *self.also, plan.positions.get("time"), *naming, *who]):
            self.rows += 1
            also = cells[len(marks) : len(marks) + len(self.also)]
            time, full, first, last, *labels = cells[len(marks) + len(also) :]
            labels = [label for label in labels if not is_missing(label)]
            learner = " ".join(labels if "name" in plan.extra else labels[:1])
            if name := full_name(*("" if is_missing(part) else clean_text(part) for part in (full, first, last))):
                self.full_names.setdefault(learner, name[:MAX_LENGTH])
            for place, task in enumerate(tasks):
                yield row, learner, task, "", time, (cells[place], *blanks, *also), place
