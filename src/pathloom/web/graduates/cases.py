"""What the model of career direction learns from. A case counts for more by being there more than once."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

import numpy as np
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Measure, Variable
from pathloom.web.careers.api import count_feedback, feedback_rows, occupations
from pathloom.web.graduates.destinations import CONTENT, OUTCOME, Known, known_destinations
from pathloom.web.graduates.features import RECORD, common_columns, features_of, table_of
from pathloom.web.graduates.models import Destination, Progression
from pathloom.web.outcomes.api import Cases, Outcome
from pathloom.web.registry.api import Record, Status, Student, audit_groups_of_students, read_calendar
from pathloom.web.training.api import HELD_OUT

JULY = 6  # as `Term.start` counts months; a degree is taken to end before it
FEWEST = 60  # graduates, for a contest
DISCONTENT = 2  # and below
GRADUATES_PER_VOICE = 4  # so that advice cannot come to echo itself
SIMULATED = "(simulated)"  # ends the name of each of the demo's past students


class Case(NamedTuple):
    student: int
    direction: str
    before: int  # the month from which her records are not read
    copies: int


def month_of(when: datetime) -> int:
    return when.year * 12 + when.month - 1


def _copies(job: Known) -> int:
    if job.satisfaction and job.satisfaction <= DISCONTENT:
        return 0
    return 1 + ((job.satisfaction or 0) >= CONTENT) + (job.progression == Progression.MORE)


def _graduates(known: list[Known]) -> list[Case]:
    """Each one's latest job, beside her record up to her graduation, or else up to her first destination."""
    left: dict[int, int] = {}
    for each in known:
        left[each.student] = min(left.get(each.student, each.year), each.graduated or each.year)
    jobs = {each.student: each for each in known if each.direction}
    return [Case(pk, job.direction, left[pk] * 12 + JULY, _copies(job)) for pk, job in sorted(jobs.items())]


def _voices(directions: Collection[str], now: datetime) -> Iterator[Case]:
    """Each student's best direction by "useful" less "not useful", where that is above nought. Latest first.

    A held-out student has no voice: models are judged on where graduates went, never on advice that was liked.
    """
    studying = dict(Student.objects.filter(status=Status.CURRENT).exclude(user=None).values_list("user", "pk"))
    careers, latest = occupations(), {}
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for row in feedback_rows("career"):
        if row.given <= now and row.user_id in studying and row.key in careers:
            votes[row.user_id][careers[row.key].direction] += 1 if row.useful else -1
            latest[row.user_id] = row.given
    for user in sorted(latest, key=latest.__getitem__, reverse=True):
        direction, net = votes[user].most_common(1)[0]
        if net > 0 and direction in directions and studying[user] % HELD_OUT:
            yield Case(studying[user], direction, month_of(latest[user]), 1)


def past_cases(now: datetime) -> Cases:
    students, listings, records = Student.objects.in_bulk(), read_calendar().listings, defaultdict(list)
    for owner, *record in Record.objects.current().order_by("pk").values_list("student", *RECORD).iterator():
        records[owner].append(record)

    def with_features(cases: Iterator[Case] | list[Case]) -> list[tuple[Case, dict]]:
        return [
            (case, features)
            for case in cases
            if case.copies
            and (
                features := features_of(students[case.student].programme, records[case.student], listings, case.before)
            )
        ]

    past = with_features(_graduates(known_destinations(now)))
    common = {name for name, count in Counter(case.direction for case, _row in past).items() if count >= SMALLEST_GROUP}
    past = [(case, row) for case, row in past if case.direction in common]
    past += with_features(_voices(common, now))[: len(past) // GRADUATES_PER_VOICE]
    rows = [(case, row) for case, row in past for _copy in range(case.copies)]
    ids = [case.student for case, _row in rows]
    groups = audit_groups_of_students(ids)
    traits = {"gender": gettext("Gender"), "age": gettext("Age"), "origin": gettext("Origin")}
    return Cases(
        table_of([row for _case, row in rows], common_columns(row for _case, row in past)),
        Variable(gettext("direction"), Measure.CATEGORY, np.array([case.direction for case, _row in rows], object)),
        ids,
        {name: [groups.get(pk, {}).get(trait, "") for pk in ids] for trait, name in traits.items()},
        simulated=any(students[pk].name.endswith(SIMULATED) for pk in ids),
    )


def _size() -> int:
    """Once there are graduates enough, every destination and rating counts, as each is something new to learn from."""
    jobs = Destination.objects.released(timezone.now()).exclude(direction="")
    counts = jobs.aggregate(graduates=Count("student", distinct=True), rows=Count("pk"))
    return counts["graduates"] if counts["graduates"] < FEWEST else counts["rows"] + count_feedback("career")


DIRECTION = Outcome(
    OUTCOME,
    _("Career direction"),
    past_cases,
    _size,
    _(
        "Which family of careers a graduate went into and was not unhappy in, from her programme, courses, grades "
        "and practical experience before she graduated. Satisfaction, promotion and students' feedback add weight."
    ),
)
