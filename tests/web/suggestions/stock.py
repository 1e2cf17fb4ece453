"""Resources for the small school, and students who read them."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from django.utils import timezone

from pathloom.engine.course import Resource, Text
from pathloom.web.accounts.api import new_user
from pathloom.web.classes.api import Role, add_member
from pathloom.web.courses.api import Course, change_draft, publish
from pathloom.web.learning.api import Kind, LogRow, append
from pathloom.web.suggestions.api import JOB
from pathloom.web.training.contests import claim_contest, request_contest
from pathloom.web.training.judging import hold_contest

CONCEPTS = ("costs", "margin", "break-even", "pitch")


def text(key, *concepts, **fields):
    return Resource(key, Text(fields.pop("title", f"Text {key}")), concepts, body=Text("Read me"), **fields)


def stock(klass, *more, each=3, days_ago=20):
    """`each` readings on every concept, which are no longer new."""
    course, now = Course.objects.get(pk=klass.course_id), timezone.now()
    readings = [text(f"{key}-{n}", key, level=min(n, 3)) for key in CONCEPTS for n in range(1, each + 1)]
    change_draft(course, lambda draft: replace(draft, resources=(*readings, *more)), now=now)
    publish(course, by=course.editors.first(), now=now - timedelta(days=days_ago))
    klass.refresh_from_db()


def read_in_turn(klass, students=24, length=8):
    """Everybody follows one trail, which jumps between concepts, from a point of her own. Returns the trail."""
    now, trail = timezone.now(), [each.key for each in klass.content.resources]
    Random(0).shuffle(trail)
    for number in range(students):
        user = new_user(f"reader-{number}", f"Reader {number}")
        user.pk = 2_000_000 + number  # the same are held out in every run
        user.save()
        keys = (trail * 2)[number % len(trail) :][:length]
        fields = {"kind": Kind.VIEW, "context": "library", "concepts": [], "occurred": now}
        rows = [LogRow(key=key, task=f"resource:{key}", **fields) for key in keys]
        append(add_member(klass, user, Role.STUDENT, now=now), rows, now=now)
    return trail


def contest(klass):
    request_contest(klass.course_id, JOB, now=timezone.now())
    hold_contest(claim_contest(timezone.now()), timezone.now)
