"""The university around the class: its records, and the advice that they lead to. All of it is simulated."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from django.db import transaction
from django_tasks import task

from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Class, students_of
from pathloom.web.demo.alerts import follow_warnings
from pathloom.web.demo.people import DOORS
from pathloom.web.demo.records import keep_records
from pathloom.web.profiles.api import set_interests, set_ratings, set_topics
from pathloom.web.registry.api import student_of

HER_INTERESTS = (0.1875, 0.5625, 0.625, 0.5, 0.9375, 0.25)  # in sixteenths, as the questionnaire gives them
HER_RATINGS = {"2.B.1.c": 0.75, "2.B.1.d": 0.5, "2.B.5.b": 0.25}  # persuasion, negotiation and managing money
LIKINGS = {  # of each programme's typical student, in the order of RIASEC
    "Business": (0.2, 0.4, 0.4, 0.5, 0.8, 0.5),
    "Finance": (0.2, 0.6, 0.2, 0.3, 0.6, 0.8),
    "Computing": (0.5, 0.8, 0.3, 0.2, 0.3, 0.6),
    "Engineering": (0.8, 0.7, 0.3, 0.2, 0.3, 0.4),
    "Design and media": (0.3, 0.4, 0.9, 0.4, 0.5, 0.2),
    "Social sciences": (0.2, 0.5, 0.4, 0.9, 0.5, 0.3),
}


@transaction.atomic
def tell_interests(klass: Class, _now: datetime) -> None:
    """Two in three have answered the questionnaire. The newcomer, who is last, has not."""
    rng = Random(3)
    first, *others = (each.user for each in students_of(klass).select_related("user").order_by("pk"))
    set_interests(first, HER_INTERESTS)
    set_ratings(first, HER_RATINGS)
    set_topics(first, "start-ups, marketing, user experience")
    for user in others[:-1]:
        if rng.random() < 2 / 3 and (student := student_of(user)):
            liking = (min(max(rng.gauss(mean, 0.15), 0), 1) for mean in LIKINGS[student.programme])
            set_interests(user, [round(16 * each) / 16 for each in liking])


# In order. Each changes nothing when it is done again.
PARTS: tuple[Callable[[Class, datetime], None], ...] = (keep_records, tell_interests, follow_warnings)


def open_careers(klass: Class, now: datetime) -> None:
    """The two accounts are made at once, so that their doors open before the job has run."""
    adviser = new_user(DOORS["adviser"], "Grace Whitlock", is_adviser=True)
    User.objects.bulk_create([adviser, new_user(DOORS["staff"], "Hugo Marsh", is_staff_member=True)])
    run_careers.enqueue(klass.pk, now.isoformat())


@task(queue_name="training", priority=-2)  # after the jobs that make the second and third classes
def run_careers(class_id: int, until: str) -> None:
    klass, now = Class.objects.get(pk=class_id), datetime.fromisoformat(until)
    for part in PARTS:
        part(klass, now)
