"""A test's tasks: which version is asked, what she has put, and how it was marked."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum
from django.http import QueryDict
from django.utils.safestring import SafeString

from pathloom.engine.course import Task, TaskKind
from pathloom.engine.tasks.marking import MAX_TYPED_LENGTH, Response, check_response, describe_key
from pathloom.engine.tasks.variants import shuffled
from pathloom.errors import InputError
from pathloom.web.assessments.models import Answer, Sitting, TimedTest
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Question, Reader, Version, read_version
from pathloom.web.learning.api import LogRow, present_key


def versions_of(klass: Class, keys: Collection[str]) -> dict[str, UUID]:
    """The class's version or, for a task since removed, the last that had it: everybody sits the same tasks."""
    found = {key: klass.version_id for key in keys if key in klass.content.task_by_key}
    if len(found) < len(keys):
        earlier = Version.objects.filter(course=klass.course_id, number__lt=klass.version.number)
        for pk in earlier.order_by("-number").values_list("pk", flat=True):
            found |= {key: pk for key in keys if key not in found and key in read_version(pk).task_by_key}
            if len(found) == len(keys):
                break
    return found


def tasks_of(klass: Class, keys: Collection[str]) -> list[Task]:
    versions = versions_of(klass, keys)
    return [read_version(versions[key]).task_by_key[key] for key in keys if key in versions]


def question_of(answer: Answer, reader: Reader) -> Question:
    task = read_version(answer.version_id).task_by_key[answer.task]
    return Question(task, answer.seed, reader, given=answer.response, name=f"answer{answer.place}")


def read_draft(question: Question, data: QueryDict) -> Response | None:
    """What her form holds, kept even if it is unfinished or unreadable. None is a blank."""
    task, name = question.task, question.name
    if task.kind in (TaskKind.NUMERIC, TaskKind.TEXT):
        return data.get(name, "").replace("\x00", "").strip()[:MAX_TYPED_LENGTH] or None
    if task.kind is TaskKind.MATCHING:
        matches = {question.match_token(option): option.key for option in task.options}
        picked = {option.key: data.get(f"{name}-{question.token(option)}", "") for option in task.options}
        return {key: matches[token] for key, token in picked.items() if token in matches} or None
    if name not in data:
        return None
    response = question.read_form(data)
    as_dealt = [option.key for option in shuffled(task, question.seed)]
    return None if task.kind is TaskKind.ORDERING and response == as_dealt else response


def problem_with(task: Task, response: Response | None) -> str:
    try:
        if response is not None:
            check_response(task, response)
    except InputError as error:
        return str(error)
    return ""


@dataclass(frozen=True)
class Reviewed:
    """One task of a sitting, with its score and the key that gave it."""

    place: int
    question: Question
    score: float
    counts: bool
    right_answer: SafeString
    solution: SafeString

    @cached_property
    def given(self) -> SafeString | None:
        return None if self.question.given is None else self.question.describe(self.question.given)


def review_sitting(sitting: Sitting, klass: Class, reader: Reader) -> list[Reviewed]:
    rows = LogRow.objects.filter(enrolment=sitting.enrolment_id, context=sitting.test.context)
    scores = dict(rows.answers(with_held=True).values_list("task", "score"))
    reviewed = []
    for answer in sitting.answers.all():
        question = question_of(answer, reader)
        key, values = present_key(klass, answer.version_id, answer.task, question.values)
        right, solution = reader.markdown(describe_key(key, values, reader.language)), reader.html(key.solution, values)
        counts = answer.task not in sitting.test.left_out
        reviewed.append(Reviewed(answer.place, question, scores.get(answer.task, 0), counts, right, solution))
    return reviewed


@dataclass(frozen=True)
class TaskResult:
    """How those who have handed in did on one task. A blank scores 0."""

    task: Task
    counts: bool
    mean: float | None
    right: int
    blank: int


def results_by_task(test: TimedTest, students: QuerySet[Enrolment]) -> list[TaskResult]:
    over = test.sittings.filter(enrolment__in=students).exclude(handed_in=None)
    sat = over.count()
    rows = LogRow.objects.filter(
        klass=test.klass_id, task__in=test.tasks, context=test.context, enrolment__in=over.values("enrolment")
    )
    grouped = rows.answers(with_held=True).values("task")
    sums = grouped.annotate(total=Sum("score"), right=Count("pk", filter=Q(score__gte=1)), given=Count("pk"))
    found = {each["task"]: (each["total"], each["right"], each["given"]) for each in sums}
    results = []
    for task in tasks_of(test.klass, test.tasks):
        total, right, given = found.get(task.key, (0, 0, 0))
        results.append(
            TaskResult(task, task.key not in test.left_out, total / sat if sat else None, right, sat - given)
        )
    return results
