"""Applying a fixed answer key to the answers given before it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.engine.course import Task, TaskKind
from pathloom.engine.tasks.formulas import Values
from pathloom.engine.tasks.marking import Response, mark, same_key, with_derived
from pathloom.web.classes.api import Class, running_classes
from pathloom.web.courses.api import Content, Course, Effect, Version, changed_keys, read_version
from pathloom.web.learning.models import Correction, LogRow, LogRows, Serving, State
from pathloom.web.learning.states import invalidate

# A version's id, its content, and the tasks that it regrades.
Step = tuple[UUID | None, Content, Sequence[str]]


@dataclass(frozen=True)
class Change:
    """What a row should be worth."""

    row: LogRow
    score: float
    void: bool


def plan_changes(klass: Class, rows: LogRows, draft: Content | None = None) -> list[Change]:
    """What must change for these rows to stand as if their keys had always been right. A draft regrades all it can."""
    found = list(rows.exclude(version=None).select_related("correction").order_by("enrolment", "sequence"))
    if not found:
        return []
    steps = _steps(klass, {row.version_id for row in found})
    if draft:
        steps.append((None, draft, changed_keys(klass.content, draft)))
    tasks = {asked: _asked_and_key(steps, *asked) for asked in {(row.version_id, row.task) for row in found}}
    changes = []
    solved = set()  # at the first try, so that no second would have been offered
    for row in found:
        if _worth(row)[1] and not row.follow_up:  # replaced by a later row, whatever the key
            continue
        asked, key = tasks[row.version_id, row.task]
        score = row.marked
        if key is not asked and row.response is not None:
            score = mark(key, _drawn(key, row.variant or {}), _carried_over(row.response, asked, key)).score
        void = row.follow_up and (row.enrolment_id, row.context) in solved
        if score >= 1:
            solved.add((row.enrolment_id, row.context))
        if (score, void) != _worth(row):
            changes.append(Change(row, score, void))
    return changes


def regrade_rows(klass: Class, rows: LogRows) -> set[int]:
    """Returns the enrolments whose logs changed."""
    changes = plan_changes(klass, rows)
    save_corrections([Correction(row_id=each.row.pk, score=each.score, void=each.void) for each in changes])
    return {each.row.enrolment_id for each in changes}


def present_key(klass: Class, version_id: UUID, task: str, variant: dict[str, float]) -> tuple[Task, Values]:
    """The task whose key now marks an answer given to that version, and her numbers as that key derives them."""
    if version_id == klass.version_id:
        return klass.content.task_by_key[task], variant
    _asked, key = _asked_and_key(_steps(klass, {version_id}), version_id, task)
    return key, with_derived(key, _drawn(key, variant))


def save_corrections(corrections: Sequence[Correction]) -> None:
    Correction.objects.bulk_create(
        corrections, update_conflicts=True, unique_fields=["row"], update_fields=["score", "void"], batch_size=500
    )


def regrade_class(klass: Class, old_version: UUID, **_signal: Any) -> None:
    # First, so that an answer being marked by the old key either is in the log by now or starts again.
    klass.states.update(revision=F("revision") + 1)
    tasks = {key for _id, _content, regraded in _steps(klass, {old_version})[1:] for key in regraded}
    rows = LogRow.objects.filter(klass=klass, task__in=tasks)
    invalidate(State.objects.filter(pk__in=regrade_rows(klass, rows)))
    # A first try that is right after all needs no second.
    solved = rows.filter(correction__score__gte=1, follow_up=False).exclude(reason="").values_list("context", flat=True)
    waiting = Serving.objects.filter(enrolment__klass=klass, task__in=tasks, attempts__gt=0, closed=None)
    over = set(solved)
    Serving.objects.filter(pk__in=[each.pk for each in waiting if each.pk.hex in over]).update(closed=F("served"))


def preview_regrade(course: Course, draft: Content) -> Iterator[Effect]:
    for klass in running_classes(course):
        tasks = changed_keys(klass.content, draft)
        by_task = defaultdict(list)
        for each in plan_changes(klass, LogRow.objects.filter(klass=klass, task__in=tasks), draft):
            by_task[each.row.task].append(each)
        for key, changes in by_task.items():
            gains = [each.score - _worth(each.row)[0] for each in changes if not each.void]
            counts = {
                "up": sum(gain > 0 for gain in gains),
                "down": sum(gain < 0 for gain in gains),
                "void": len(changes) - len(gains),
                "students": len({each.row.enrolment_id for each in changes}),
            }
            text = _(
                "Answers that gain: %(up)d. Answers that lose: %(down)d. Second tries that no longer count: %(void)d. "
                "Students affected: %(students)d."
            )
            yield Effect(klass.name, text % counts, regrading=key)


def _steps(klass: Class, since: set[Any]) -> list[Step]:
    """The versions from the earliest of `since` to the class's own."""
    steps: list[Step] = []
    for pk, regraded in Version.objects.filter(course=klass.course_id).order_by("number").values_list("pk", "regraded"):
        if steps or pk in since:
            steps.append((pk, read_version(pk), regraded))
        if pk == klass.version_id:
            break
    return steps


def _asked_and_key(steps: list[Step], version_id: UUID | None, task: str) -> tuple[Task, Task]:
    """The task as she saw it, and the one whose key marks her now. A key changed without a regrade ends the line."""
    start = next(place for place, step in enumerate(steps) if step[0] == version_id)
    asked = key = previous = steps[start][1].task_by_key[task]
    for _id, content, regraded in steps[start + 1 :]:
        later = content.task_by_key.get(task, previous)
        if task in regraded:
            key = later
        elif not same_key(previous, later):
            break
        previous = later
    return asked, key


def _drawn(key: Task, variant: dict[str, float]) -> dict[str, float]:
    """Her numbers, less those that the task derives, whose formulas may be what was fixed."""
    derived = {parameter.name for parameter in key.parameters if parameter.formula}
    return {name: value for name, value in variant.items() if name not in derived}


def _carried_over(response: Response, asked: Task, key: Task) -> Response:
    """A match is stored as the option that held its text, and fixing the key moves texts between options."""
    if key.kind is not TaskKind.MATCHING or not isinstance(response, dict):
        return response
    holder = {option.match.main: option.key for option in key.options}
    moved = {option.key: holder.get(option.match.main, option.key) for option in asked.options}
    return {item: moved.get(picked, picked) for item, picked in response.items()}


def _worth(row: LogRow) -> tuple[float, bool]:
    correction = getattr(row, "correction", None)
    return (correction.score, correction.void) if correction else (row.marked, False)
