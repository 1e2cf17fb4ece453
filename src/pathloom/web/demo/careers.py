"""The university around the class: its records, and the advice that they lead to. All of it is simulated."""

from collections.abc import Callable
from datetime import datetime

from django_tasks import task

from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Class
from pathloom.web.demo.advising import shortlist_courses
from pathloom.web.demo.aims import choose_goals, tell_interests
from pathloom.web.demo.alerts import follow_warnings
from pathloom.web.demo.graduates import follow_graduates
from pathloom.web.demo.people import DOORS
from pathloom.web.demo.records import keep_records

# In order: a plan draws on all that comes before it. Each changes nothing when it is done again.
PARTS: tuple[Callable[[Class, datetime], None], ...] = (
    keep_records,
    tell_interests,
    follow_warnings,
    choose_goals,
    shortlist_courses,
    follow_graduates,
)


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
