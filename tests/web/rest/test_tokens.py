from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Enrolment, Role, add_member
from pathloom.web.rest.api import Token
from pathloom.web.rest.tokens import use_token
from tests.web.rest.clients import send, token_client
from tests.web.school import client_of


def make(who, **typed):
    fields = {"name": "App", "klass": who.klass_id, "scopes": ["mastery"], **typed}
    return client_of(who).post(reverse("rest:tokens"), fields)


def test_a_token_is_shown_once_is_not_stored_and_stops_when_revoked(school):
    secret = make(school.student).context["secret"]
    program, person = Client(headers={"Authorization": f"Bearer {secret}"}), client_of(school.student)
    assert secret not in str(Token.objects.values().get()) + person.get(reverse("rest:tokens")).text
    assert program.get("/api/v1/me").json()["scopes"] == ["mastery"]
    assert "Last used" in person.get(reverse("rest:tokens")).text
    person.post(reverse("rest:revoke", args=[Token.objects.get().pk]))
    refusal = program.get("/api/v1/me")
    assert (refusal.status_code, refusal["WWW-Authenticate"]) == (401, "Bearer")


def test_sending_the_form_twice_makes_one_token(school):
    make(school.student)
    assert "You have a token of this name" in make(school.student).text and Token.objects.count() == 1


def test_a_token_cannot_be_made_beyond_her_role_in_that_class(school):
    add_member(school.other_class, school.teacher.user, Role.STUDENT, now=timezone.now())
    assert "does not allow" in make(school.teacher, klass=school.other_class.pk, scopes=["class-mastery"]).text
    make(school.assistant, scopes=["class-practice"])
    make(school.student, klass=school.other_class.pk)
    assert not Token.objects.exists()


def test_the_last_use_is_noted_once_a_minute(school):
    secret, start = make(school.student).context["secret"], timezone.now()
    for seconds, noted in ((0, 0), (59, 0), (61, 61)):
        use_token(secret, now=start + timedelta(seconds=seconds))
        assert Token.objects.get().last_used == start + timedelta(seconds=noted)


@pytest.mark.parametrize(
    ("who", "scope", "statuses"),
    [
        ("student", "practice", [200, 403, 403, 403]),
        ("student", "mastery", [403, 200, 403, 403]),
        ("teacher", "class-mastery", [403, 200, 200, 200]),
        ("teacher", "class-practice", [200, 403, 200, 403]),
    ],
)
def test_a_scope_opens_only_its_own_routes(school, who, scope, statuses):
    client, her = token_client(getattr(school, who), [scope]), f"students/{school.student.pk}"
    reads = (client.get(f"/api/v1/{path}") for path in (f"{her}/mastery", "students", "mastery"))
    assert [each.status_code for each in (send(client, f"{her}/next-task"), *reads)] == statuses


def test_a_token_neither_outlasts_a_role_nor_grows_with_one(school):
    teacher, student = token_client(school.teacher, ["class-mastery"]), token_client(school.student, ["mastery"])
    Enrolment.objects.filter(pk=school.teacher.pk).update(role=Role.STUDENT)
    Enrolment.objects.filter(pk=school.student.pk).update(role=Role.TEACHER)
    for client in (teacher, student):
        assert client.get(f"/api/v1/students/{school.classmate.pk}/mastery").status_code == 403


def test_the_token_of_a_person_who_cannot_sign_in_stops(school):
    client = token_client(school.student)
    User.objects.filter(username="student").update(is_active=False)
    assert client.get("/api/v1/me").status_code == 401
