"""What each arm did with its condition."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from statistics import median
from typing import Any

from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.answers import Reason
from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.web.classes.api import Factor
from pathloom.web.experiments.measuring import first_tries, log_of, period_of, turns_of
from pathloom.web.experiments.models import Experiment
from pathloom.web.learning.api import Source
from pathloom.web.suggestions.api import Followed

HIDDEN = "–"


@dataclass(frozen=True)
class Uptake:
    arms: list[str]
    rows: list[tuple[str, list[str]]]  # a label, and a cell for each arm
    hides: bool


def uptake_of(experiment: Experiment, now: datetime, among: Collection[int] | None = None) -> Uptake:
    """`among` are the enrolments to count, if not all."""
    klass, period, factors = experiment.klass, period_of(experiment, now), experiment.factors
    members, late, left = defaultdict(list), Counter[int](), Counter[int]()
    fields = "enrolment", "arm", "late", "enrolment__dropped"
    for student, arm, joined_late, dropped in experiment.assignments.values_list(*fields):
        if among is None or student in among:
            members[arm].append(student)
            late[student], left[student] = joined_late, bool(dropped and dropped <= period[1])
    arms = list(experiment.arms.all())
    groups = [members[arm.pk] if len(members[arm.pk]) >= SMALLEST_GROUP else [] for arm in arms]

    def share(counts: Mapping[int, int]) -> list[str]:
        some = [sum(counts[student] > 0 for student in group) for group in groups]
        return [f"{n} ({n / len(group):.0%})" if group else HIDDEN for n, group in zip(some, groups, strict=True)]

    def typical(counts: Mapping[int, int]) -> list[str]:
        return [f"{median(counts[student] for student in group):g}" if group else HIDDEN for group in groups]

    tries = first_tries(klass, period)
    tasks = _by_student(tries)
    rows = [
        (_("Students"), [str(len(group)) if group else HIDDEN for group in groups]),
        (_("Practised"), share(tasks)),
        (_("Tasks each, median"), typical(tasks)),
    ]
    if among is None:  # beside the whole class's, these would show whether a known student consents
        rows[1:1] = [(_("Joined late"), share(late)), (_("Left the class"), share(left))]
    if Factor.PRACTICE in factors:
        rows.append((_("Had tasks in fixed order"), share(_by_student(tries.filter(reason=Reason.FIXED_ORDER)))))
        adapted = Reason.START, Reason.CONTINUE, Reason.EASIER, Reason.HARDER, Reason.PREREQUISITE
        rows.append((_("Had tasks chosen adaptively"), share(_by_student(tries.filter(reason__in=adapted)))))
    if Factor.GAME in factors:
        turns = _by_student(turns_of(klass, period), "player__enrolment")
        rows += [(_("Played the game"), share(turns)), (_("Turns each, median"), typical(turns))]
        if others := _by_student(log_of(klass, period).filter(source=Source.GAME).exclude(task__startswith="game:")):
            rows.append((_("Played another game"), share(others)))
    if Factor.SUGGESTIONS in factors:
        followed = Followed.objects.filter(enrolment__klass=klass, occurred__range=period)
        opened = log_of(klass, period).filter(task__startswith="resource:")
        rows.append((_("Followed a suggestion"), share(_by_student(followed))))
        rows.append((_("Opened any resource"), share(_by_student(opened))))
    return Uptake([arm.name for arm in arms], rows, not all(groups))


def _by_student(rows: QuerySet[Any], field: str = "enrolment") -> Counter[int]:
    return Counter(dict(rows.order_by().values_list(field).annotate(count=Count("pk"))))
