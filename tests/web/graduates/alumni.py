"""Graduates for tests."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.web.graduates.api import Destination, open_follow_up, waiting_for
from pathloom.web.registry.api import Status, Student

MONTH = timedelta(days=30)


def cohort_of(size, name="2020", programme=lambda place: ""):
    return Student.objects.bulk_create(
        Student(number=f"{name}-{place:03}", cohort=name, status=Status.GRADUATED, programme=programme(place))
        for place in range(size)
    )


def surveyed(cohort="2020", now=None):
    now = now or timezone.now()
    follow_up = open_follow_up(cohort, closes=now + MONTH, now=now)
    return follow_up, list(waiting_for(follow_up))


def link_of(invitation):
    return reverse("graduates:answer", args=[invitation.key])


def went(students, status="employed", year=2024, **more):
    Destination.objects.bulk_create(Destination(student=each, year=year, status=status, **more) for each in students)
