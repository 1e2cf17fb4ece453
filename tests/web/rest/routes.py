from django.utils import timezone

from pathloom.web.rest.api import create_token
from tests.web.rest.clients import serve_by_api
from tests.web.routing import ANYBODY, MEMBERS, SIGNED_IN, STAFF, STUDENT, TEACHER, Route


def api(allowed, arguments=lambda school: [], post=None):
    return Route(allowed, arguments, post, page=False, token=True)


def student(school):
    return [school.student.pk]


def task(school):
    return [school.student.pk, serve_by_api(school.student, "costs-1").pk]


def token(school):
    create_token(school.student, "App", ["practice"], now=timezone.now())
    return [school.student.tokens.get().pk]


ROUTES = {
    "rest:tokens": Route(SIGNED_IN),
    "rest:revoke": Route(STUDENT, token, post={}),
    "rest:docs": Route(ANYBODY),
    "rest:openapi": Route(ANYBODY, page=False),
    "rest:token_owner": api(MEMBERS | {"other_teacher", "other_student"}),
    "rest:students": api(STAFF | {"other_teacher"}),  # each of her own class
    "rest:class_mastery": api(STAFF | {"other_teacher"}),
    "rest:mastery": api(STUDENT | STAFF, student),
    "rest:next_task": api(STUDENT | TEACHER, student, post={}),
    "rest:hint": api(STUDENT | TEACHER, task, post={"number": 1}),
    "rest:answer": api(STUDENT | TEACHER, task, post={"attempt": 1, "answer": None}),
}
