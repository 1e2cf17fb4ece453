"""Simulated students for the small school, and a contest held in this process."""

import math
from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from pathloom.engine.answers import Answer
from pathloom.engine.diagnosis.mastery import build_model, chance_right, diagnose
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.web.accounts.api import new_user
from pathloom.web.classes.api import Role, add_member
from pathloom.web.learning.api import LogRow, append
from pathloom.web.training.contests import claim_contest, request_contest
from pathloom.web.training.judging import hold_contest
from pathloom.web.training.models import Seat
from pathloom.web.training.store import serving_model
from pathloom.web.training.tracing.events import JOB


def row(task, score, occurred, key, **fields):
    return LogRow(
        key=key,
        task=task.key,
        concepts=list(task.concepts),
        level=task.level,
        marked=score,
        occurred=occurred,
        **fields,
    )


def uneven(task, ability):
    """Tasks with an odd number are easy and the others hard, which the network cannot know."""
    return 1 / (1 + math.exp(-ability - (1.2 if task.key[-1] in "135" else -1.5)))


@transaction.atomic
def simulate(klass, *, students=30, answers=24, truth=uneven, seed=0, tasks=None, **fields):
    """With no `truth`, each answer is drawn from the network's own prediction."""
    rng, now, model = Random(seed), timezone.now(), build_model(klass.content, klass.settings)
    tasks = tasks or [task for task in klass.content.tasks if not task.held_out]
    made = []
    for number in range(students):
        user = new_user(f"pupil-{klass.pk}-{seed}-{number}", f"Pupil {seed}-{number}")
        user.pk = 30_000 * klass.pk + 3_000 * seed + number + 1_000_002  # the same are held out in every run
        user.save()
        made.append(add_member(klass, user, Role.STUDENT, now=now))
        learner, ability, rows = Learner(), rng.gauss(0, 1), []
        for place, task in enumerate(rng.sample(tasks, answers)):
            moment = now - timedelta(minutes=answers - place)
            if truth:
                right = rng.random() < truth(task, ability)
            else:
                mastery = diagnose(model, learner.beliefs, moment.timestamp()).mastery
                right = rng.random() < chance_right(mastery[klass.content.index[task.concepts[0]]], klass.settings)
                learner = observe(learner, Answer(task.key, task.concepts, right, moment.timestamp()), klass.settings)
            rows.append(row(task, right, moment, str(place), **fields))
        append(made[-1], rows, now=now)
    return made


def begin(klass):
    request_contest(klass.course_id, JOB, now=timezone.now())
    return claim_contest(timezone.now())


def contest(klass):
    held = begin(klass)
    hold_contest(held, timezone.now)
    held.refresh_from_db()
    return held


def seat(klass):
    return Seat.objects.get(course=klass.course_id)


def serving(klass):
    """The edition, or None for the network."""
    loaded = serving_model(klass, JOB, timezone.now())
    return loaded and seat(klass).editions.get(pk=loaded.edition)
