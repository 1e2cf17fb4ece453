"""A class on the built-in course, with a history, in a throwaway site. Import this after opening the site."""

from datetime import timedelta
from itertools import cycle, islice
from random import Random

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode

from pathloom.engine.answers import Reason
from pathloom.engine.course import TaskKind
from pathloom.engine.tasks.marking import right_response
from pathloom.formats.roster import RosterEntry
from pathloom.web.accounts.api import find_user, new_user
from pathloom.web.classes.api import apply_roster, create_class, students_of
from pathloom.web.courses.api import Question, Reader, adopt_built_in_course
from pathloom.web.learning.api import Serving, answer_row, append, start_round

rng = Random(0)


def teacher():
    user = find_user("teacher") or new_user("teacher", "Teacher", is_teacher=True)
    user.save()
    return user


def make_class(size, history):
    """Each student has answered `history` tasks, in the course's order, two in three rightly."""
    now = timezone.now()
    klass = create_class(teacher(), adopt_built_in_course(teacher(), now=now), name=f"Class of {size}", now=now)
    apply_roster(klass, [RosterEntry(n, f"s{klass.pk}-{n}", f"Student {n}", "", "") for n in range(size)], now=now)
    share = max(5, -(-history // len(klass.content.concepts)))
    pools = [klass.content.practice_tasks[concept.key] for concept in klass.content.concepts]
    tasks = [task for pool in pools for task in islice(cycle(pool), share)]
    questions = [Question(task, 1, Reader(klass.course_id)) for task in tasks[:history]]
    keys = [right_response(each.task, each.values) for each in questions]
    with transaction.atomic():
        for student in students_of(klass):
            rows = []
            for place, (question, key) in enumerate(zip(questions, keys, strict=True)):
                right = rng.random() < 2 / 3
                fields = {"key": str(place), "occurred": now - timedelta(hours=history - place), "marked": right}
                response = key if right else None
                rows.append(answer_row(question, response, version_id=klass.version_id, reason=Reason.START, **fields))
            append(student, rows, now=now)
    return klass


def session_of(user):
    client = Client(headers={"Host": "localhost"})
    client.force_login(user, backend="pathloom.web.accounts.sessions.Backend")
    return client


def cookie_of(student):
    name = settings.SESSION_COOKIE_NAME
    return f"{name}={session_of(student.user).cookies[name].value}"


@transaction.atomic
def prepare_answers(student, count):
    """Serves her tasks of every type. Returns the path and body with which her browser would answer each rightly."""
    klass, now = student.klass, timezone.now()
    common = {"round": start_round(student, now=now), "version_id": klass.version_id, "served": now}
    requests, servings = [], []
    for task in rng.sample([task for task in klass.content.tasks if not task.held_out], count):
        question = Question(task, rng.getrandbits(31), Reader(klass.course_id))
        fields = {"task": task.key, "seed": question.seed, "concept": task.concepts[0], "mastery_before": 0.3}
        servings.append(serving := Serving(enrolment=student, reason=Reason.START, **common, **fields))
        body = urlencode({"attempt": 1, **_right_fields(question)}, doseq=True)
        requests.append((reverse("learning:answer", args=[klass.pk, serving.pk]), body))
    Serving.objects.bulk_create(servings)
    return requests


def _right_fields(question):
    task = question.task
    if task.kind is TaskKind.MATCHING:
        return {f"answer-{question.token(option)}": question.match_token(option) for option in task.options}
    if task.options:
        return {"answer": [question.token(o) for o in task.options if o.correct or task.kind is TaskKind.ORDERING]}
    return {"answer": right_response(task, question.values)}
