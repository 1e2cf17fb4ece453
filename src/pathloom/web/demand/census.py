"""Counting what courses teach and students have shown. It reads every student's profile, so it is a daily job."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django_tasks import task

from pathloom.engine.careers.levels import skill_levels
from pathloom.engine.matching.fit import NEEDED
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Enrolment, Role
from pathloom.web.courses.api import Course
from pathloom.web.demand.models import Census
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.partners.api import Company, Standing
from pathloom.web.profiles.api import concept_skills, profile_of
from pathloom.web.registry.api import Status, Student

EVERY = timedelta(days=1)
ONLY = 1  # the row's id


def take_census(*, now: datetime) -> None:
    enrolled = Enrolment.objects.filter(role=Role.STUDENT, dropped=None, klass__archived=False)
    registered = Student.objects.filter(status=Status.CURRENT).exclude(user=None)
    present = Q(pk__in=enrolled.values("user")) | Q(pk__in=registered.values("user"))
    students = list(User.objects.filter(present, is_active=True))
    measured, capable = Counter[str](), Counter[str]()
    for student in students:
        for skill, level in skill_levels(profile_of(student, now).shown).items():
            if level.shown is not None:
                measured[skill] += 1
                capable[skill] += level.shown >= NEEDED
    counted = {
        "taken": now,
        "students": len(students),
        "shown": {skill: [count, capable[skill]] for skill, count in measured.items()},
        "taught": _taught(),
        "simulated": enrolled.filter(klass__simulated=True).exists(),
    }
    Census.objects.update_or_create(pk=ONLY, defaults=counted, create_defaults=counted | {"asked": now})


def _taught() -> dict[str, list[int]]:
    taught = defaultdict(list)
    for course in Course.objects.filter(classes__archived=False).defer("draft").distinct():
        for skill in {skill for skills in concept_skills(course).values() for skill in skills}:
            taught[skill].append(course.pk)
    return taught


@task(queue_name="training")
def count_skills() -> None:
    take_census(now=timezone.now())


@transaction.atomic
def ask_for_census(*, now: datetime) -> None:
    Census.objects.update_or_create(pk=ONLY, defaults={"asked": now})
    enqueue_once(count_skills)


def sweep_census(now: datetime) -> None:
    """A site with no partner never counts."""
    is_due = not Census.objects.filter(asked__gt=now - EVERY).exists()
    if is_due and Company.objects.filter(standing=Standing.APPROVED).exists():
        ask_for_census(now=now)
