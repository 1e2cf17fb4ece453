"""Tasks that look broken, and concepts that are running out of tasks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Avg, Count, Q, QuerySet

from pathloom.engine.course import Concept, Task
from pathloom.engine.insights.answer_groups import OTHER, RIGHT, group_of, is_shared_error, needs_numbers
from pathloom.engine.insights.task_flags import FEWEST_ANSWERS, FirstAnswer, Verdict, judge_task
from pathloom.engine.tasks.marking import Response, same_key, same_question
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Content, Reader, Version
from pathloom.web.insights.snapshot import Snapshot, on_concept
from pathloom.web.insights.wrong_answers import SharedAnswer, asked_in, example_of
from pathloom.web.learning.api import Source, TaskReport

SUSPECT_SCORE = 0.5  # a task that scores more is not looked at further
NOT_BY_THE_KEY = (Source.WORK, Source.GAME)  # marked elsewhere, so they would hide a wrong key or feign one
MOST_READ = 30_000  # answers to suspect tasks, roughly
FEWEST_SUSPECTS = 10
FEWEST_REPEATS = 5
REPEAT_SHARE = 0.15  # of a concept's practice


class Tally(NamedTuple):
    task: str
    tries: int
    score: float
    practised: int = 0
    practisers: int = 0


class Given(NamedTuple):
    place: int
    response: Response | None
    answer: FirstAnswer


@dataclass(frozen=True)
class Examined:
    """A task with each student's first answer to it. One that only a log names has no `task`."""

    key: str
    snapshot: Snapshot
    reader: Reader
    given: list[Given]
    concept_keys: list[str]
    left_out: int  # students who answered before its question or key was changed

    @property
    def task(self) -> Task | None:
        return self.snapshot.klass.content.task_by_key.get(self.key)

    @property
    def concepts(self) -> list[Concept]:
        return [self.snapshot.klass.content.concept_by_key[key] for key in self.concept_keys]

    @cached_property
    def verdict(self) -> Verdict:
        return judge_task([each.answer for each in self.given], self.snapshot.klass.settings)

    def shared(self, group: str) -> SharedAnswer | None:
        its = [each for each in self.given if each.answer.group == group]
        if not (its and self.task and is_shared_error(group)):
            return None
        return SharedAnswer(example_of(self.task, self.reader), group, its[0].response, len(its))

    def rival(self) -> SharedAnswer | None:
        return self.shared(self.verdict.rival)


@dataclass(frozen=True)
class Shortage:
    concept: Concept
    repeats: int
    practised: int
    tasks: int
    varied: int

    @property
    def share(self) -> float:
        return self.repeats / self.practised


def tally_tasks(rows: QuerySet[Any], *, repeats: bool = False) -> list[Tally]:
    """The lowest scores first."""
    figures: dict[str, Any] = {"tries": Count("pk"), "mean": Avg("score")}
    if repeats:
        served = ~Q(reason="")
        figures |= {"served": Count("pk", filter=served), "to": Count("enrolment", filter=served, distinct=True)}
    found = (Tally(*row) for row in rows.exclude(source__in=NOT_BY_THE_KEY).values_list("task").annotate(**figures))
    return sorted((each for each in found if each.task), key=lambda each: (each.score, each.task))


def tally_concept(snapshot: Snapshot, key: str) -> list[Tally]:
    content, rows = snapshot.klass.content, snapshot.first_tries()
    if content.log_only:
        return tally_tasks(rows.filter(on_concept(key)))
    return tally_tasks(rows.filter(task__in=[task.key for task in content.tasks if key in task.concepts]))


def find_broken(snapshot: Snapshot, tallies: Iterable[Tally], reader: Reader) -> list[Examined]:
    """Of the tallied tasks, the lowest scoring are examined on all their answers."""
    content, cleared = snapshot.klass.content, cleared_tasks(snapshot)
    suspects = [
        each.task
        for each in sorted(tallies, key=lambda each: each.tries < FEWEST_ANSWERS)
        if each.score < SUSPECT_SCORE
        and each.task not in cleared
        and (each.task in content.task_by_key or content.log_only)
    ]
    most = max(FEWEST_SUSPECTS, MOST_READ // max(len(snapshot.cohort.students), 1))
    return [each for each in examine_tasks(snapshot, suspects[:most], reader) if each.verdict.flag]


def examine_tasks(snapshot: Snapshot, keys: Collection[str], reader: Reader) -> list[Examined]:
    content, diagnosis, high = snapshot.klass.content, snapshot.grid.diagnosis, snapshot.klass.settings.high
    rows = snapshot.first_tries().filter(task__in=keys).exclude(source__in=NOT_BY_THE_KEY)
    stands = _still_stands(snapshot.klass)
    given: dict[str, dict[int, Given]] = defaultdict(dict)
    earlier: dict[str, set[int]] = defaultdict(set)
    logged: dict[str, list[str]] = {}
    groups: dict[tuple[str, str], str] = {}
    fields = "task", "enrolment", "version", "concepts", "variant", "response", "score"
    order = "task", "occurred", "sequence"
    for key, student, version, concepts, variant, response, score in rows.order_by(*order).values_list(*fields):
        place, task = snapshot.place_of.get(student), content.task_by_key.get(key)
        if place is None or place in given[key]:
            continue
        if not stands(version, key):
            earlier[key].add(place)
            continue
        if score >= 1 or not (task and version):
            group = RIGHT if score >= 1 else OTHER
        elif needs_numbers(task):
            group = group_of(task, variant or {}, response)
        elif not (group := groups.get((key, repr(response)), "")):
            group = groups[key, repr(response)] = group_of(task, variant or {}, response)
        known = logged[key] = [each for each in (task.concepts if task else concepts) if each in content.index]
        mastery = min((float(diagnosis.mastery[content.index[each], place]) for each in known), default=0)
        strong = mastery > high and all(snapshot.grid.judged[content.index[each], place] for each in known)
        given[key][place] = Given(place, response, FirstAnswer(group, score, mastery, strong))
    return [
        Examined(
            key,
            snapshot,
            reader,
            list(given[key].values()),
            list(content.task_by_key[key].concepts) if key in content.task_by_key else logged.get(key, []),
            len(earlier[key] - given[key].keys()),
        )
        for key in keys
    ]


def cleared_tasks(snapshot: Snapshot) -> set[str]:
    marks = snapshot.klass.cleared_tasks.values_list("task", "version")
    return {key for key, version in marks if _is_unchanged(snapshot.klass.content, version, key)}


def open_reports(snapshot: Snapshot) -> QuerySet[TaskReport]:
    return TaskReport.objects.filter(enrolment__in=snapshot.students, resolved=None)


def find_shortages(content: Content, tallies: Iterable[Tally]) -> list[Shortage]:
    """Concepts where much of the practice is a task that the student has met before, with the same numbers."""
    repeats, practised = Counter[str](), Counter[str]()
    for tally in tallies:
        if task := content.task_by_key.get(tally.task):
            for key in task.concepts:
                practised[key] += tally.practised
                repeats[key] += 0 if task.parameters else tally.practised - tally.practisers
    shortages = []
    for key, count in repeats.items():
        if count >= max(FEWEST_REPEATS, REPEAT_SHARE * practised[key]):
            tasks = content.practice_tasks[key]
            varied = sum(bool(task.parameters) for task in tasks)
            shortages.append(Shortage(content.concept_by_key[key], count, practised[key], len(tasks), varied))
    return sorted(shortages, key=lambda each: -each.share)


def _still_stands(klass: Class) -> Callable[[UUID | None, str], bool]:
    """Answers to another question, or marked by another key, say nothing about the task as it is now."""
    content = klass.content
    versions = Version.objects.filter(course=klass.course_id).order_by("number").values_list("pk", "regraded")
    history = list(versions)
    ids = [pk for pk, _regraded in history]

    @cache
    def stands(version_id: UUID | None, key: str) -> bool:
        if version_id is None or _is_unchanged(content, version_id, key):
            return True
        asked, task = asked_in(version_id, key), content.task_by_key[key]
        since = history[ids.index(version_id) + 1 : ids.index(klass.version_id) + 1]
        regraded = [pk for pk, tasks in since if key in tasks]
        return bool(asked and same_question(asked, task) and regraded and _is_unchanged(content, regraded[-1], key))

    return stands


def _is_unchanged(content: Content, version_id: UUID | None, key: str) -> bool:
    asked, task = asked_in(version_id, key), content.task_by_key.get(key)
    return not (asked and task) or (same_question(asked, task) and same_key(asked, task))
