"""What the demo's past students went on to. It is simulated, and owes nothing to advice."""

from datetime import datetime, timedelta
from random import Random

from django.db import transaction

from pathloom.web.careers.api import occupations, record_feedback
from pathloom.web.classes.api import Class, students_of
from pathloom.web.graduates.api import (
    OUTCOME,
    Activity,
    Destination,
    FollowUp,
    Progression,
    open_follow_up,
    waiting_for,
)
from pathloom.web.outcomes.api import request_refit
from pathloom.web.registry.api import Status, Student

YEARS = 3  # of a degree
LEADS_TO = {  # by programme, the likeliest first
    "Business": ("Marketing and sales", "Management and operations", "Entrepreneurship"),
    "Finance": ("Finance and accounting", "Management and operations", "Software and data"),
    "Computing": ("Software and data", "Entrepreneurship", "Engineering"),
    "Engineering": ("Engineering", "Management and operations", "Software and data"),
    "Design and media": ("Design and media", "Marketing and sales", "Entrepreneurship"),
    "Social sciences": ("Education and care", "Management and operations", "Marketing and sales"),
}
ODDS = (7, 2, 1)
STATUSES = {Activity.EMPLOYED: 78, Activity.STUDYING: 11, Activity.SEEKING: 8, Activity.OTHER: 3}


@transaction.atomic
def follow_graduates(klass: Class, now: datetime) -> None:
    """The registry knows most first destinations. Older cohorts answered a survey, and the latest has one open."""
    if FollowUp.objects.exists():
        return
    rng, rows = Random(11), []
    graduates = list(Student.objects.filter(status=Status.GRADUATED, user=None).order_by("number"))
    *older, latest = sorted({each.cohort for each in graduates})
    rows += [_destination(each, int(each.cohort) + YEARS, rng) for each in graduates if rng.random() < 0.9]
    then = now - timedelta(days=60)
    for cohort in older:
        follow_up = open_follow_up(cohort, closes=then + timedelta(days=30), now=then)
        answering = [each for each in waiting_for(follow_up) if rng.random() < 0.62]
        follow_up.invitations.filter(pk__in=[each.pk for each in answering]).update(answered=True)
        rows += [_destination(each.student, follow_up.year, rng, follow_up) for each in answering]
    Destination.objects.bulk_create(rows)
    FollowUp.objects.update(settled=True)
    open_follow_up(latest, closes=now + timedelta(days=30), now=now)
    _rate_advice(klass, now, rng)
    request_refit(OUTCOME, now=now)


def _rate_advice(klass: Class, now: datetime, rng: Random) -> None:
    """Half of the classmates. The demo's own two students, first and last, leave that to the visitor."""
    users = list(students_of(klass).order_by("pk").values_list("user", flat=True))[1:-1:2]
    for student in Student.objects.filter(user__in=users).select_related("user").order_by("pk"):
        near = [each.key for each in occupations().values() if each.direction in LEADS_TO[student.programme]]
        for key in rng.sample(near, 2):
            if student.user:
                record_feedback(student.user, "career", key, rng.random() < 0.7, now)


def _destination(student: Student, year: int, rng: Random, follow_up: FollowUp | None = None) -> Destination:
    left = int(student.cohort) + YEARS
    row = Destination(student=student, year=year, follow_up=follow_up, graduated=left)
    row.status = rng.choices(list(STATUSES), list(STATUSES.values()))[0]
    if follow_up and rng.random() < 0.7:
        row.helped = rng.choices(range(1, 6), (2, 3, 5, 5, 2))[0]
    if row.status == Activity.EMPLOYED:
        hers = Random(student.number)  # she stays in one line of work
        row.direction = hers.choices(LEADS_TO[student.programme], ODDS)[0]
        job = hers.choice([each for each in occupations().values() if each.direction == row.direction])
        row.title, row.occupation = job.title, job.key
        row.status = Activity.SELF_EMPLOYED if job.key == "founder" else row.status
        row.satisfaction = rng.choices(range(1, 6), (1, 2, 5, 8, 4))[0]
        row.progression = Progression.MORE if rng.random() < 0.06 + 0.17 * (year - left) else Progression.SAME
    return row
