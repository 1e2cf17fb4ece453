"""Which of a course's standards are taught, assessed or missing, and at which cognitive level."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pathloom.engine.course import Cognition, Concept, Course, Standard, Task
from pathloom.engine.extraction.levels import level_of_task


class Status(StrEnum):
    ASSESSED = "assessed"
    TAUGHT = "taught"  # and not assessed
    MISSING = "missing"
    HEADING = "heading"  # it counts through the statements under it


@dataclass(frozen=True)
class Covered:
    standard: Standard
    depth: int  # under headings, from 0
    heading: bool  # statements stand under it, and no concept is aligned to it itself
    concepts: tuple[str, ...]  # keys
    taught: bool  # one of the concepts has a lesson
    tasks: int  # on those concepts
    reached: Cognition  # by the most demanding of them

    @property
    def assessed(self) -> bool:
        return self.tasks > 0

    @property
    def below_level(self) -> bool:
        """It is assessed, but no task asks as much as the statement does."""
        return self.assessed and self.reached < self.standard.level

    @property
    def status(self) -> Status:
        if self.heading:
            return Status.HEADING
        return Status.ASSESSED if self.assessed else Status.TAUGHT if self.taught else Status.MISSING


@dataclass(frozen=True)
class Totals:
    """Counts of statements. One that is both taught and assessed counts in both."""

    statements: int
    taught: int
    assessed: int
    below_level: int  # of the assessed
    missing: int


@dataclass(frozen=True)
class Coverage:
    rows: tuple[Covered, ...]  # each heading is followed by what stands under it
    totals: Totals
    by_level: dict[Cognition, Totals]  # the level that statements ask, lowest first
    by_framework: dict[str, Totals]
    unaligned: tuple[str, ...]  # the keys of concepts that serve no statement


def coverage_of(course: Course) -> Coverage:
    aligned: dict[str, list[Concept]] = defaultdict(list)
    for concept in course.concepts:
        for key in dict.fromkeys(concept.standards):
            aligned[key].append(concept)
    tasks: dict[str, list[Task]] = defaultdict(list)
    for task in course.tasks:
        for key in task.concepts:
            tasks[key].append(task)
    levels = {task.key: level_of_task(task) for each in course.concepts if each.standards for task in tasks[each.key]}
    parents = {each.parent for each in course.standards}
    rows = []
    for standard, depth in in_outline(course.standards):
        concepts = aligned[standard.key]
        own = {task.key for concept in concepts for task in tasks[concept.key]}
        rows.append(
            Covered(
                standard,
                depth,
                heading=standard.key in parents and not concepts,
                concepts=tuple(concept.key for concept in concepts),
                taught=any(concept.lesson for concept in concepts),
                tasks=len(own),
                reached=max((levels[key] for key in own), default=Cognition.UNKNOWN),
            )
        )
    by_level, by_framework = defaultdict(list), defaultdict(list)
    for row in rows:
        if not row.heading:
            by_level[row.standard.level].append(row)
            by_framework[row.standard.framework].append(row)
    return Coverage(
        tuple(rows),
        totals_of(rows),
        {level: totals_of(by_level[level]) for level in sorted(by_level)},
        {name: totals_of(own) for name, own in by_framework.items()},
        tuple(each.key for each in course.concepts if not any(key in course.standard_by_key for key in each.standards)),
    )


def totals_of(rows: Sequence[Covered]) -> Totals:
    """For any selection of rows, such as one grade's."""
    rows = [row for row in rows if not row.heading]
    return Totals(
        len(rows),
        sum(row.taught for row in rows),
        sum(row.assessed for row in rows),
        sum(row.below_level for row in rows),
        sum(row.status is Status.MISSING for row in rows),
    )


def in_outline(standards: Sequence[Standard]) -> list[tuple[Standard, int]]:
    """Each once, with its depth, after its parent. One whose parents go round in a circle stands at the top."""
    keys = {each.key for each in standards}
    children = defaultdict(list)
    for each in standards:
        children[each.parent].append(each)
    placed: dict[str, tuple[Standard, int]] = {}
    for top in [*(each for each in standards if each.parent not in keys), *standards]:
        waiting = [(top, 0)]
        while waiting:
            standard, depth = waiting.pop()
            if standard.key not in placed:
                placed[standard.key] = (standard, depth)
                waiting += [(child, depth + 1) for child in reversed(children[standard.key])]
    return list(placed.values())
