"""The students in view at one instant, which every page of the dashboard reads."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np
from django.db.models import Avg, Count, Q, QuerySet
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.engine.diagnosis.arrays import Indices
from pathloom.engine.insights.grid import Grid, Mask
from pathloom.engine.insights.reteach import RECENT_DAYS, Weakness, choose_reteach, examine
from pathloom.engine.insights.students import Recent, find_absent, find_absent_in_log, find_struggling
from pathloom.web.classes.api import Class, ClassRequest, Enrolment, students_in_view, students_of
from pathloom.web.learning.api import Cohort, LogRow, cohort_of, reading_time

WEEK = timedelta(days=7)
SCORED = ~Q(reason=Reason.PLACEMENT)  # rows of the log: students are promised that the placement check costs nothing


@dataclass(frozen=True)
class Snapshot:
    """A student's `place` is her position in the cohort, and in the grid's arrays."""

    klass: Class
    students: QuerySet[Enrolment]
    now: datetime

    @cached_property
    def as_of(self) -> datetime:
        return reading_time(self.klass, self.now)

    @property
    def is_past(self) -> bool:
        return self.as_of != self.now

    @cached_property
    def cohort(self) -> Cohort:
        return cohort_of(self.klass, self.students, self.as_of)

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.klass.content, self.klass.settings, self.cohort.diagnosis, self._complete(), self._placement())

    def _complete(self) -> Mask:
        index, complete = self.klass.content.index, np.zeros(self.cohort.diagnosis.answers.shape, dtype=bool)
        for place, hers in enumerate(self.cohort.progress):
            rows = [index[key] for key, progress in hers.items() if progress.completed_at is not None and key in index]
            complete[rows, place] = True
        return complete

    def _placement(self) -> Indices:
        index, counts = self.klass.content.index, np.zeros_like(self.cohort.diagnosis.answers)
        for student, concepts in self.activity().exclude(SCORED).values_list("enrolment", "concepts"):
            if student in self.place_of:
                for key in index.keys() & concepts:
                    counts[index[key], self.place_of[student]] += 1
        return counts

    @cached_property
    def place_of(self) -> dict[int, int]:
        return {student.pk: place for place, student in enumerate(self.cohort.students)}

    def students_at(self, places: Iterable[int]) -> list[Enrolment]:
        return [self.cohort.students[place] for place in places]

    def students_where(self, mask: Mask) -> list[Enrolment]:
        return self.students_at(mask.nonzero()[0].tolist())

    def activity(self) -> QuerySet[Any]:
        """First tries, with those of the placement check."""
        if len(self.place_of) == 1:
            return LogRow.objects.filter(enrolment__in=list(self.place_of), follow_up=False).answers(with_held=True)
        # Naming those who are left out keeps the database on the class's indexes, not on each student's.
        others = self.klass.enrolments.exclude(pk__in=self.students.values("pk"))
        rows = LogRow.objects.filter(klass=self.klass, follow_up=False).exclude(enrolment__in=others)
        return rows.answers(with_held=True)

    def first_tries(self) -> QuerySet[Any]:
        """Those that scores and findings rest on."""
        return self.activity().filter(SCORED)

    def within(self, span: timedelta) -> Q:
        return Q(occurred__gt=self.as_of - span, occurred__lte=self.as_of)

    def latest_tries(self, span: timedelta) -> QuerySet[Any]:
        return self.first_tries().filter(self.within(span))

    @cached_property
    def recent(self) -> dict[int, Recent]:
        """By place."""
        rows = self.latest_tries(timedelta(days=RECENT_DAYS)).values_list("enrolment")
        found = rows.annotate(Count("pk"), mean=Avg("score"))
        return {self.place_of[pk]: Recent(tasks, score) for pk, tasks, score in found if pk in self.place_of}

    @property
    def is_log(self) -> bool:
        """Nobody practises here: the answers were imported."""
        students = self.cohort.students
        return self.klass.content.log_only or (bool(students) and not any(each.user.is_active for each in students))

    def to_practise(self, moment: datetime) -> list[str]:
        """The concepts that were open for practice then, in the course's order."""
        opened = self.klass.open_concepts(moment)
        return [key for key, tasks in self.klass.content.practice_tasks.items() if tasks and key in opened]

    def reteach(self) -> list[Weakness]:
        return choose_reteach(self.grid, self.cohort.beliefs, self.cohort.now, running=not self.is_past)

    def weakness(self, concept: str) -> Weakness:
        return examine(self.grid, concept, self.cohort.beliefs, self.cohort.now)

    @cached_property
    def absent(self) -> list[int]:
        times = [last.timestamp() if last else None for last in self.cohort.last_answer]
        if self.is_log:
            return find_absent_in_log(times)
        return find_absent(
            times,
            self.cohort.progress,
            now=self.cohort.now,
            open_now=self.to_practise(self.as_of),
            open_all_week=self.to_practise(self.as_of - WEEK),
        )

    @cached_property
    def struggling(self) -> list[int]:
        return find_struggling(self.grid, self.recent, self.absent)


def on_concept(key: str) -> Q:
    """Rows of the log. SQLite cannot look into a JSON list, and keeps the escapes that PostgreSQL does not."""
    spellings = json.dumps(key), f'"{key}"'
    roughly = Q(concepts__icontains=spellings[0]) | Q(concepts__icontains=spellings[1])  # much the quicker
    return roughly & Q(concepts__regex="|".join(map(re.escape, spellings)))


def snapshot_of(request: ClassRequest) -> Snapshot:
    return Snapshot(request.klass, students_in_view(request), timezone.now())


def whole_class(request: ClassRequest, in_view: Snapshot) -> Snapshot:
    """For judging tasks: a wrong key is wrong in every section."""
    return Snapshot(request.klass, students_of(request.klass), in_view.now) if request.section else in_view
