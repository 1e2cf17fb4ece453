"""A teacher's verdicts on the lessons and tasks that Pathloom wrote."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from pathloom.engine.course import Concept, Task, Text
from pathloom.web.authoring.api import published_content, without_concepts
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.studio.models import Proposal, ProposalKind, Verdict, Written
from pathloom.web.studio.proposals import keep_edits


@dataclass(frozen=True)
class Drafted:
    """What awaits her verdict in one concept."""

    concept: Concept
    lesson: bool
    tasks: list[Task]


def drafted_in(draft: Content) -> list[Drafted]:
    """In teaching order. A task on several concepts stands under its first."""
    rows = {each.key: Drafted(each, each.draft_lesson and bool(each.lesson), []) for each in draft.concepts}
    for task in draft.tasks:
        if task.draft and (row := rows.get(next(iter(task.concepts), ""))):
            row.tasks.append(task)
    return [row for row in rows.values() if row.lesson or row.tasks]


def mark_of(part: Concept | Task) -> str:
    """Names a lesson or a task as it reads now, so that a verdict never falls on a text that she has not seen."""
    seen = (part.key, part.lesson) if isinstance(part, Concept) else part
    return sha256(repr(seen).encode()).hexdigest()[:16]


def marks_in(draft: Content) -> list[str]:
    rows = drafted_in(draft)
    return [mark_of(row.concept) for row in rows if row.lesson] + [mark_of(task) for row in rows for task in row.tasks]


def approve_drafts(course: Course, marks: Collection[str] | None = None, *, now: datetime) -> int:
    """With no `marks`, all of them. Returns how many there were."""
    return _decide(course, marks, keep=True, now=now)


def discard_drafts(course: Course, marks: Collection[str] | None = None, *, now: datetime) -> int:
    return _decide(course, marks, keep=False, now=now)


def discarded_in(course: Course, draft: Content) -> dict[str, bool]:
    """For each concept that writing was tried for, whether she has deleted some of what was written."""
    return {
        row.concept: (row.lesson and not concept.lesson) or any(key not in draft.task_by_key for key in row.tasks)
        for row in Written.objects.filter(course=course)
        if (concept := draft.concept_by_key.get(row.concept))
    }


def forget_discarded(course: Course, concept: str) -> None:
    """The next writing starts afresh on this concept."""
    Written.objects.filter(course=course, concept=concept).update(lesson=False, tasks=[])


def awaits_starters(course: Course, draft: Content) -> bool:
    """Whether she has accepted a concept that nothing was tried for yet."""
    untried = _accepted(course).exclude(key__in=_tried(course))
    return any(key in draft.index for key in untried.values_list("key", flat=True))


def names_the_departed(course: Course, draft: Content) -> bool:
    """Whether a concept has left the draft since the last writing, so that drafts may still offer it as an option."""
    return any(row["concept"] not in draft.index for row in _tried(course))


def taskless_in(course: Course, draft: Content) -> list[str]:
    """The accepted concepts for which no task could be written, and in which she has put no work of her own."""
    accepted = set(_accepted(course).filter(key__in=_tried(course)).values_list("key", flat=True))
    used = {key for parts in (draft.tasks, draft.resources) for part in parts for key in part.concepts}
    published = published_content(course)
    free = set() if draft.log_only else accepted - used - set(published.index if published else ())
    return [each.key for each in draft.concepts if each.key in free and (each.draft_lesson or not each.lesson)]


@transaction.atomic
def reject_taskless(course: Course, keys: Collection[str], *, now: datetime) -> int:
    """Take them out of the draft, as if she had rejected them in the review, where she can reopen them."""
    gone: dict[str, Concept] = {}

    def remove(draft: Content) -> Content:
        nonlocal gone
        gone = {key: draft.concept_by_key[key] for key in set(taskless_in(course, draft)).intersection(keys)}
        return without_concepts(draft, set(gone))

    change_draft(course, remove, now=now)
    edited = [row for row in _accepted(course).filter(key__in=gone) if keep_edits(row, gone[row.key])]
    Proposal.objects.bulk_update(edited, ["edits"], batch_size=200)
    _accepted(course).filter(key__in=gone).update(verdict=Verdict.REJECTED)
    links = course.proposals.filter(kind__in=[ProposalKind.RELATION, ProposalKind.ALIGNMENT], verdict=Verdict.ACCEPTED)
    links.filter(Q(head__in=gone) | Q(tail__in=gone)).update(verdict=Verdict.OPEN)
    Written.objects.filter(course=course, concept__in=gone).delete()
    return len(gone)


def _accepted(course: Course) -> QuerySet[Proposal]:
    return course.proposals.filter(kind=ProposalKind.CONCEPT, verdict=Verdict.ACCEPTED)


def _tried(course: Course) -> QuerySet[Written, Any]:
    return Written.objects.filter(course=course).values("concept")


def _decide(course: Course, marks: Collection[str] | None, *, keep: bool, now: datetime) -> int:
    count = 0

    def decide(draft: Content) -> Content:
        nonlocal count
        chosen = set(marks_in(draft) if marks is None else marks)
        concepts, tasks = dict(draft.concept_by_key), dict(draft.task_by_key)
        lessons = [each for each in draft.concepts if each.draft_lesson and mark_of(each) in chosen]
        own = [each for each in draft.tasks if each.draft and mark_of(each) in chosen]
        for concept in lessons:
            concepts[concept.key] = replace(concept, draft_lesson=False, lesson=concept.lesson if keep else Text())
        for task in own:
            if keep:
                tasks[task.key] = replace(task, draft=False)
            else:
                del tasks[task.key]
        count = len(lessons) + len(own)
        return replace(draft, concepts=tuple(concepts.values()), tasks=tuple(tasks.values()))

    change_draft(course, decide, now=now)
    return count
