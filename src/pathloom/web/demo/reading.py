"""The simulated class's use of the library. A job writes it after the site opens, so that the demo starts no later."""

from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django_tasks import task

from pathloom.engine.course import Resource
from pathloom.web.classes.api import Class, Enrolment, students_of
from pathloom.web.reading.api import open_resources, record_finish, record_view, set_mark
from pathloom.web.suggestions.api import Place, record_followed, set_interests

INTERESTS = "interviews, market size, 定价"
AFTER = timedelta(minutes=20)  # from an answer to the reading that it leads to


def open_library(klass: Class, student: Enrolment, now: datetime) -> None:
    set_interests(student, INTERESTS)
    read_along.enqueue(klass.pk, now.isoformat())


@task
def read_along(class_id: int, until: str) -> None:
    """Each student reads about some of the concepts that she has practised, the gentler resources first."""
    for klass in Class.objects.filter(pk=class_id):
        now = datetime.fromisoformat(until)
        resources = sorted(open_resources(klass, now), key=lambda each: each.level)
        for student in students_of(klass).order_by("pk"):
            student.klass, rng = klass, Random(student.pk)
            answers = student.log.answers().filter(occurred__lt=now - timedelta(days=1)).order_by("-occurred")
            met = {key: moment for keys, moment in answers.values_list("concepts", "occurred") for key in keys}
            with transaction.atomic():
                for concept in sorted(met, key=met.__getitem__):
                    own = [each for each in resources if each.concepts[:1] == (concept,)]
                    for place, resource in enumerate(own[: rng.choice([0, 0, 1, 2])], 1):
                        _read(student, resource, met[concept] + place * AFTER, rng)


def _read(student: Enrolment, resource: Resource, now: datetime, rng: Random) -> None:
    key, appeal = resource.key, Random(resource.key).uniform(0.45, 0.9)
    record_view(student, key, now=now)
    if rng.random() < 0.4:
        record_followed(student, key, rng.choice([Place.TODAY, Place.TODAY, Place.TASK, Place.LIBRARY]), now=now)
    if rng.random() < appeal:
        record_finish(student, key, now=now + AFTER / 2)
        if rng.random() < 0.5:
            set_mark(student, key, now=now, rating=min(5, round(rng.gauss(1.5 + 4 * appeal, 0.5))))
    elif rng.random() < 0.3:
        set_mark(student, key, now=now, dismissed=True)
