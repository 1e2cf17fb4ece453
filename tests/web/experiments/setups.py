"""Experiments for tests."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.formats.roster import RosterEntry
from pathloom.web.assessments import api as assessments
from pathloom.web.classes.api import Factor, Role, apply_roster, students_of
from pathloom.web.experiments.api import create_experiment, ready_made_arms, start_experiment

DAY = timedelta(days=1)


def crowd(klass, size, sections="AB"):
    """The class's students, with this many more."""
    entries = [RosterEntry(n, f"s{n}", f"Student {n}", "", sections[n % len(sections)]) for n in range(size)]
    apply_roster(klass, entries, now=timezone.now() - 30 * DAY)
    return list(students_of(klass).order_by("pk"))


def draft(klass, factor=Factor.GAME, outcomes=("time",), arms=None, **fields):
    return create_experiment(klass, arms or ready_made_arms(factor), outcomes, **{"title": f"On {factor}"} | fields)


def start(experiment, now=None, seed=1):
    teacher = experiment.klass.enrolments.get(role=Role.TEACHER).user
    start_experiment(experiment, by=teacher, now=now or timezone.now(), seed=seed)
    return experiment


def by_arm(experiment):
    """Each arm's students, in the arms' order."""
    arms = [[row.enrolment for row in arm.assignments.order_by("enrolment")] for arm in experiment.arms.all()]
    for student in (each for arm in arms for each in arm):
        student.klass = experiment.klass
    return arms


def timed_test(klass, title, opens):
    tasks = ["costs-test", "margin-test"]
    return assessments.create_test(klass, title=title, tasks=tasks, opens=opens, due=opens + DAY, minutes=9)


def sit(test, student, right):
    sitting = assessments.start_sitting(test, student, now=test.opens)
    for answer in sitting.answers.all()[:right]:
        assessments.save_answer(answer, "a", now=test.opens)
    assessments.hand_in(sitting, now=test.opens)


def url(experiment):
    return reverse("experiments:experiment", args=[experiment.klass_id, experiment.pk])
