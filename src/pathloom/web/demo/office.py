"""What waits for the demo's administrator: a request to be erased, one student's two accounts, and staff's visits."""

from datetime import datetime

from django.db import transaction
from django.urls import reverse
from django_tasks import task

from pathloom.web.accounts.api import User, find_user, new_user
from pathloom.web.classes.api import Class, join_class, students_of
from pathloom.web.demo.events import DAY
from pathloom.web.demo.people import DOORS
from pathloom.web.privacy.api import ask_for_erasure
from pathloom.web.registry.api import student_of

LEAVER = "s1008"  # she has stopped coming
DOUBLED = "s1021"


def open_office(klass: Class, now: datetime) -> None:
    run_office.enqueue(klass.pk, now.isoformat())


@task(queue_name="training", priority=-4)  # last: a new enrolment would shift the ids by which the experiment draws
def run_office(class_id: int, until: str) -> None:
    klass, now = Class.objects.get(pk=class_id), datetime.fromisoformat(until)
    if leaver := find_user(LEAVER):
        ask_for_erasure(leaver, now=now - DAY)
    if doubled := find_user(DOUBLED):
        _sign_up_again(klass, doubled, now - 30 * DAY)
    for student in students_of(klass).filter(user__username__in=[DOORS["student"], LEAVER]):
        _visit(DOORS["teacher"], reverse("insights:student", args=[klass.pk, student.pk]))
        _visit("assistant", reverse("grades:student", args=[klass.pk, student.pk]))
        if record := student_of(student.user):
            _visit(DOORS["staff"], reverse("registry:student", args=[record.pk]))
    _visit(DOORS["teacher"], reverse("grades:export", args=[klass.pk]))


@transaction.atomic
def _sign_up_again(klass: Class, student: User, then: datetime) -> None:
    """She is on the roster, but also joins by the class's code. The teacher drops the second account."""
    username = student.name.lower().replace(" ", ".")
    if find_user(username):
        return
    student.email = f"{username}@students.example"
    student.save(update_fields=["email"])
    second = new_user(username, student.name, student.email, self_registered=True)
    second.save()
    enrolment = join_class(klass, second, now=then)
    enrolment.dropped = then + DAY
    enrolment.save(update_fields=["dropped"])


def _visit(username: str, path: str) -> None:
    """Through the whole site, which is what writes the audit log."""
    from django.test import Client

    if viewer := find_user(username):
        browser = Client(SERVER_NAME="localhost")
        browser.force_login(viewer, "pathloom.web.accounts.sessions.Backend")
        browser.get(path)
        browser.logout()
