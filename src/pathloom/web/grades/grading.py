"""A grade: the weighted sum of completed practice, released tests and returned work. It never reads mastery."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.tutoring.completion import Progress
from pathloom.web.assessments.api import Result, assessments_of, results_of
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.grades.concepts import counts_from
from pathloom.web.grades.models import Override
from pathloom.web.grades.rules import rule_of
from pathloom.web.hosting.api import game_results, graded_games_of
from pathloom.web.learning.api import Cohort, cohort_of


@dataclass(frozen=True, slots=True)
class Practice:
    """Her concepts, in numbers."""

    done: int
    due: int
    ahead: int  # complete, and not counted yet
    later: int  # not counted yet
    kept: int  # among those done: complete, and since removed from the course
    override: Override | None

    key = Override.PRACTICE
    weight = 1

    @property
    def earned(self) -> float | None:
        return self.done / self.due if self.due else None

    @property
    def share(self) -> float | None:
        return self.override.share if self.override else self.earned


@dataclass(frozen=True, slots=True)
class Item:
    """A test, a piece of work or a game in one student's grade."""

    assessment: Any
    result: Result | None  # None: no longer set for her, but overridden
    override: Override | None

    @property
    def key(self) -> str:
        return str(self.assessment.pk)

    @property
    def weight(self) -> float:
        return self.assessment.weight

    @property
    def earned(self) -> float | None:
        return self.result.final_share if self.result else None

    @property
    def waiting(self) -> bool:
        """A score that the teacher gave for a test comes out with its results, like any other."""
        return bool(self.override and self.override.share is not None and self.result and self.result.withheld)

    @property
    def share(self) -> float | None:
        if self.waiting:
            return None
        return self.override.share if self.override else self.earned

    @property
    def unreleased(self) -> float | None:
        """A score that staff can see, and that she cannot yet."""
        if self.override:
            return self.override.share if self.waiting else None
        return self.result.share if self.result and self.earned is None else None

    def as_she_sees_it(self) -> "Item":
        result = self.result and self.result.as_she_sees_it()
        return Item(self.assessment, result, None if self.waiting else self.override)


@dataclass(frozen=True)
class Part:
    """Practice, tests or work."""

    name: str
    weight: int  # per cent, by the rule
    items: list[Any]

    @cached_property
    def share(self) -> float | None:
        return weighted_mean(self.items)


@dataclass(frozen=True)
class Grade:
    student: Enrolment
    practice: Part
    tests: Part
    work: Part
    override: Override | None

    key = Override.TOTAL

    @property
    def parts(self) -> list[Part]:
        return [self.practice, self.tests, self.work]

    @property
    def counted_parts(self) -> list[Part]:
        return [part for part in self.parts if part.weight and part.share is not None]

    @property
    def counted_weight(self) -> int:
        return sum(part.weight for part in self.counted_parts)

    @cached_property
    def earned(self) -> float | None:
        return weighted_mean(self.parts)

    @property
    def share(self) -> float | None:
        return self.override.share if self.override else self.earned

    @cached_property
    def items(self) -> dict[str, Item]:
        return {item.key: item for item in [*self.tests.items, *self.work.items]}

    def as_she_sees_it(self) -> "Grade":
        tests, work = (
            Part(part.name, part.weight, [item.as_she_sees_it() for item in part.items if _is_known(item)])
            for part in (self.tests, self.work)
        )
        return Grade(self.student, self.practice, tests, work, self.override)


def weighted_mean(things: Iterable[Any]) -> float | None:
    """Of those that have a share. The weight of the others is spread over them."""
    counted = [(thing.weight, share) for thing in things if thing.weight and (share := thing.share) is not None]
    return sum(weight * share for weight, share in counted) / sum(each[0] for each in counted) if counted else None


def graded_items_of(klass: Class) -> list[Any]:
    """Its tests, work and graded games, by due date. A game counts as marked work."""
    return sorted([*assessments_of(klass), *graded_games_of(klass)], key=lambda each: (each.due, each.pk))


def grade_of(student: Enrolment, now: datetime) -> Grade:
    return grades_of(student.klass, [student], now)[0]


def grades_of(klass: Class, students: Iterable[Enrolment], now: datetime) -> list[Grade]:
    """In the students' order, in the same few queries for any number of them."""
    return grades_in(klass, cohort_of(klass, students, now), now)


def grades_in(klass: Class, cohort: Cohort, now: datetime) -> list[Grade]:
    """For a caller that has read the cohort already."""
    listed, rule, assessments = cohort.students, rule_of(klass), graded_items_of(klass)
    standings = results_of([each for each in assessments if not each.is_game], listed, now)
    standings += game_results([each for each in assessments if each.is_game], listed, now)
    results = {(each.student.pk, each.assessment.pk): each for each in standings}
    overrides: dict[int, dict[str, Override]] = defaultdict(dict)
    found = Override.objects.filter(enrolment__klass=klass).select_related("by")
    for override in found.filter(enrolment=listed[0]) if len(listed) == 1 else found:
        overrides[override.enrolment_id][override.item] = override
    concepts, names = _Concepts.of(klass, now), (_("Practice"), _("Tests"), _("Marked work"))
    grades = []
    for student, progress in zip(listed, cohort.progress, strict=True):
        hers = overrides[student.pk]
        every = (Item(each, results.get((student.pk, each.pk)), hers.get(str(each.pk))) for each in assessments)
        items = [item for item in every if item.result or item.override]
        practice = Part(names[0], rule.practice, [concepts.tally(progress, hers.get(Override.PRACTICE))])
        tests = Part(names[1], rule.tests, [item for item in items if item.assessment.is_test])
        work = Part(names[2], rule.work, [item for item in items if not item.assessment.is_test])
        grades.append(Grade(student, practice, tests, work, hers.get(Override.TOTAL)))
    return grades


@dataclass(frozen=True)
class _Concepts:
    """The keys of the class's graded concepts, by how they count at one time."""

    due: set[str]
    later: set[str]
    withdrawn: set[str]

    @classmethod
    def of(cls, klass: Class, now: datetime) -> "_Concepts":
        concepts = cls(set(), set(), set())
        for row in klass.graded_concepts.filter(counted=True):
            if counts_from(klass, row) <= now:
                (concepts.withdrawn if row.withdrawn else concepts.due).add(row.key)
            elif not row.withdrawn:
                concepts.later.add(row.key)
        return concepts

    def tally(self, progress: Mapping[str, Progress], override: Override | None) -> Practice:
        complete = {key for key, each in progress.items() if each.completed_at is not None}
        done, ahead, kept = (len(complete & keys) for keys in (self.due, self.later, self.withdrawn))
        return Practice(done + kept, len(self.due) + kept, ahead, len(self.later), kept, override)


def _is_known(item: Item) -> bool:
    """Work is not announced before it opens."""
    return bool(item.assessment.is_test or item.override or (item.result and item.result.status != "upcoming"))
