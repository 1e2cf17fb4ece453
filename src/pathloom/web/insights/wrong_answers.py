"""The wrong answers that students share."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Count
from django.utils.safestring import SafeString

from pathloom.engine.course import Task, TaskKind
from pathloom.engine.insights.answer_groups import group_of, is_shared_error, mistake_of, needs_numbers
from pathloom.engine.tasks.formulas import evaluate
from pathloom.engine.tasks.marking import Response, same_question
from pathloom.engine.tasks.numbers import format_number
from pathloom.engine.tasks.variants import fill
from pathloom.errors import InputError
from pathloom.web.classes.api import Enrolment
from pathloom.web.courses.api import Question, Reader, read_version
from pathloom.web.insights.snapshot import Snapshot

FEWEST = 2  # students, for an answer to be common
MOST_READ = 2_000  # groups of equal answers, or answers that must be read with their own numbers
EXAMPLE_SEED = 1


@dataclass(frozen=True)
class SharedAnswer:
    question: Question  # with example numbers, where they vary
    group: str
    response: Response | None  # one of the group
    students: int
    at_least: bool = False  # only the latest answers were read

    def is_example(self) -> bool:
        return needs_numbers(self.question.task)

    def text(self) -> SafeString:
        """A foreseen mistake is given as it comes out with the example's numbers."""
        task, values, response = self.question.task, self.question.values, self.response
        if mistake := mistake_of(task, self.group):
            response = fill(mistake.answer, values)
            if task.kind is TaskKind.NUMERIC:
                with suppress(InputError):
                    response = format_number(_rounded(evaluate(mistake.answer, values)))
        elif isinstance(response, dict):  # the right pairs would bury the wrong ones
            response = {item: match for item, match in response.items() if item != match} or response
        return self.question.describe(response or "")

    def feedback(self) -> SafeString | None:
        """What the author says of it, which names the misconception."""
        task = self.question.task
        found = mistake_of(task, self.group) or next((each for each in task.options if each.key == self.response), None)
        return self.question.html(found.feedback) if found and found.feedback else None


def example_of(task: Task, reader: Reader) -> Question:
    return Question(task, EXAMPLE_SEED, reader)


def asked_in(version_id: UUID | None, key: str) -> Task | None:
    return read_version(version_id).task_by_key.get(key) if version_id else None


def common_wrong_answers(
    snapshot: Snapshot, concepts: Collection[str], reader: Reader, count: int
) -> dict[str, list[SharedAnswer]]:
    """For each concept, the wrong first tries that the most students gave."""
    tasks = {task.key: task for task in snapshot.klass.content.tasks if not set(task.concepts).isdisjoint(concepts)}
    varied = [key for key, task in tasks.items() if needs_numbers(task) and task.mistakes]
    fixed = [key for key, task in tasks.items() if not needs_numbers(task)]
    wrong = snapshot.first_tries().filter(score__lt=1, response__isnull=False)
    grouped = wrong.filter(task__in=fixed).values_list("task", "version", "response")
    groups = grouped.annotate(students=Count("enrolment", distinct=True)).order_by("-students")[:MOST_READ]
    latest = wrong.filter(task__in=varied).order_by("-pk")
    singles = list(latest.values_list("task", "version", "response", "variant", "enrolment")[:MOST_READ])

    counts: dict[tuple[str, str], int] = defaultdict(int)
    examples: dict[tuple[str, str], Response] = {}
    for key, _version, response, students in _still_asked(list(groups), tasks):
        found = key, group_of(tasks[key], {}, response)
        counts[found] += students
        examples.setdefault(found, response)
    by_student = {
        (key, group_of(tasks[key], variant or {}, response), student)
        for key, _version, response, variant, student in _still_asked(singles, tasks)
    }
    for key, group, _student in by_student:
        counts[key, group] += 1

    common: dict[str, list[SharedAnswer]] = {concept: [] for concept in concepts}
    for (key, group), students in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])):
        if students >= FEWEST and is_shared_error(group):
            partial = key in varied and len(singles) == MOST_READ
            answer = SharedAnswer(example_of(tasks[key], reader), group, examples.get((key, group)), students, partial)
            for concept in common.keys() & tasks[key].concepts:
                common[concept].append(answer)
    return {concept: answers[:count] for concept, answers in common.items()}


def students_who_gave(snapshot: Snapshot, task: Task, group: str) -> list[Enrolment]:
    wrong = snapshot.first_tries().filter(task=task.key, score__lt=1, response__isnull=False)
    rows = list(wrong.values_list("task", "version", "response", "variant", "enrolment"))
    found = {
        student
        for _key, _version, response, variant, student in _still_asked(rows, {task.key: task})
        if group_of(task, variant or {}, response) == group
    }
    return [student for student in snapshot.cohort.students if student.pk in found]


def _rounded(number: float) -> float:
    return round(number, 2) if abs(number) >= 1 else float(f"{number:.3g}")


def _still_asked(rows: Sequence[Any], tasks: dict[str, Task]) -> Iterator[Any]:
    """Rows begin with a task and a version. An answer to a question that has since been reworded is left out."""
    same = {
        (key, version): bool((asked := asked_in(version, key)) and same_question(asked, tasks[key]))
        for key, version in {row[:2] for row in rows}
    }
    return (row for row in rows if same[row[:2]])
