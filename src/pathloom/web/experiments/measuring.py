"""Each student's figures, as arrays in the students' order with NaN where there is none."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain, pairwise

import numpy as np
from django.db.models import Count, F, Q, QuerySet

from pathloom.engine.course import LEVELS
from pathloom.web.assessments.api import TimedTest, results_of
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.experiments.models import Experiment
from pathloom.web.game.api import Desk
from pathloom.web.learning.api import LogRow, LogRows, Source, cohort_of

BREAK = timedelta(minutes=10)  # a longer gap between two things that she did is not work
FIRST_STEP = timedelta(minutes=1)  # what the first thing after a break counts for
PRACTICE = (Source.PRACTICE, Source.API)

Period = tuple[datetime, datetime]


def period_of(experiment: Experiment, now: datetime) -> Period:
    assert experiment.started
    return experiment.started, experiment.ended or now


def prior_mastery(klass: Class, students: Sequence[Enrolment], now: datetime) -> np.ndarray:
    """The mean over all concepts, of those who have answered anything."""
    if not students:
        return np.empty(0)
    diagnosis = cohort_of(klass, students, now).diagnosis
    return np.where(diagnosis.answers.any(axis=0), diagnosis.mastery.mean(axis=0), np.nan)


def scores_on(test: TimedTest | None, students: Sequence[Enrolment], now: datetime) -> np.ndarray:
    """In per cent, without the gradebook's overrides. A missed test is missing, and not 0."""
    shares = {each.student.pk: each.share for each in results_of([test], students, now)} if test else {}
    return 100 * np.array([shares.get(student.pk) for student in students], dtype=float)


def log_of(klass: Class, period: Period) -> LogRows:
    return LogRow.objects.filter(klass=klass, occurred__range=period)


def first_tries(klass: Class, period: Period) -> QuerySet[LogRow]:
    return log_of(klass, period).filter(source__in=PRACTICE, follow_up=False).answers()


def turns_of(klass: Class, period: Period) -> QuerySet[Desk]:
    """Turns of the game on which a student was judged."""
    move = Q(player__play__moves__number=F("number"), player__play__moves__committed__range=period)
    return Desk.objects.filter(move, player__play__klass=klass, verdicts__isnull=False)


def minutes_on_task(klass: Class, students: Sequence[Enrolment], period: Period) -> np.ndarray:
    """From the times of her answers, readings and game turns. Tests, marked work and imports are left out."""
    logged = log_of(klass, period).visible().filter(source__in=[*PRACTICE, Source.GAME])
    played = turns_of(klass, period).values_list("player__enrolment", "player__play__moves__committed")
    moments = defaultdict(set)
    for student, moment in chain(logged.values_list("enrolment", "occurred").iterator(), played.iterator()):
        moments[student].add(moment)

    def minutes(hers: set[datetime]) -> float:
        gaps = (later - earlier for earlier, later in pairwise(sorted(hers)))
        return sum((gap if gap <= BREAK else FIRST_STEP for gap in gaps), FIRST_STEP) / timedelta(minutes=1)

    return np.array([minutes(moments[each.pk]) if each.pk in moments else 0.0 for each in students])


def tries_by_level(
    klass: Class, students: Sequence[Enrolment], period: Period
) -> dict[int, tuple[np.ndarray, np.ndarray]]:
    """How many first tries in practice were right, and how many there were."""
    place = {student.pk: at for at, student in enumerate(students)}
    counts = {level: (np.zeros(len(place)), np.zeros(len(place))) for level in LEVELS}
    rows = first_tries(klass, period).values("enrolment", "level")
    for row in rows.annotate(right=Count("pk", filter=Q(score__gte=1)), tried=Count("pk")):
        if row["enrolment"] in place and row["level"] in counts:
            right, tried = counts[row["level"]]
            right[place[row["enrolment"]]], tried[place[row["enrolment"]]] = row["right"], row["tried"]
    return counts
