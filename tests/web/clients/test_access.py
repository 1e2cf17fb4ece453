import pytest
from django.test import Client
from django.urls import reverse

from pathloom.web.clients import results
from pathloom.web.clients.api import set_access
from pathloom.web.learning.api import LogRow
from tests.web.clients.games import Game, let_in, secret_of
from tests.web.rest.clients import token_client
from tests.web.school import client_of

ANSWER = {"tid": "costs-1", "correct": "1"}
SITE = "https://games.example.edu"
ALLOW = "Access-Control-Allow-Origin"


@pytest.mark.parametrize("path", ["/log", "/next-task"])
def test_only_she_and_her_teacher_reach_a_student(school, path):
    let_in(school)
    expected = {"student": 200, "teacher": 200, "classmate": 403, "assistant": 403, "dropped": 401}
    expected |= {"other_teacher": 404, "other_student": 403}
    sent = {"sid": "student", **ANSWER}
    assert {who: token_client(getattr(school, who)).post(path, sent).status_code for who in expected} == expected
    assert set(LogRow.objects.values_list("enrolment", flat=True)) <= {school.student.pk}


def test_a_players_refusal_does_not_say_who_exists(player):
    replies = [player.log(sid=name) for name in ("classmate", "nobody", "dropped", "teacher")]
    assert {(reply.status_code, reply.content) for reply in replies} == {(403, replies[0].content)}


def test_players_tokens_count_only_once_the_teacher_allows_them(school):
    game = Game(school.student)
    assert "Settings, Other games" in game.log().json()["detail"] and not LogRow.objects.exists()
    let_in(school)
    assert game.log().status_code == 200 and LogRow.objects.get().enrolment == school.student


def test_a_token_is_a_header_or_a_field_and_never_a_cookie_or_part_of_the_address(school, player):
    accepted = Client().post("/log", {"token": player.secret, **ANSWER})
    assert accepted.status_code == 200 and not accepted.cookies
    for refused in (
        client_of(school.student).post("/log", ANSWER),
        Client().post(f"/log?token={player.secret}", ANSWER),
        Client().post("/log", {"token": "pathloom_wrong", **ANSWER}),
    ):
        assert (refused.status_code, refused.json()["field"], refused["WWW-Authenticate"]) == (401, "token", "Bearer")
    assert player.log(token=secret_of(school.classmate)).status_code == 422
    assert Client().post("/log", {"token": secret_of(school.student, "mastery"), **ANSWER}).status_code == 403
    assert LogRow.objects.count() == 1


def test_a_games_token_opens_nothing_else(server):
    paths = ["/api/v1/students", "/api/v1/mastery"]
    assert [server.client.get(path).status_code for path in paths] == [403, 403]


def test_a_class_that_has_ended_takes_no_results(school, player):
    client_of(school.teacher).post(reverse("classes:archive", args=[school.klass.pk]))
    for reply in (player.log(), player.post("/next-task"), player.post("/heartbeat")):
        assert reply.status_code == 409 and "ended" in reply.json()["detail"]
    assert not LogRow.objects.exists()


def test_a_heartbeat_says_whose_token_it_is(player, server):
    def pulse(reply):
        return reply.status_code, reply.json().get("class_name"), reply.json().get("sid")

    assert pulse(player.client.get("/heartbeat")) == (200, "Spring term", "student")
    assert pulse(server.post("/heartbeat/")) == (200, "Spring term", None)
    assert pulse(Client().get("/heartbeat")) == (200, None, None)
    assert Client().post("/heartbeat", {"token": ""}).status_code == 401
    assert Client(headers={"Authorization": "Bearer wrong"}).get("/heartbeat").status_code == 401


def preflight(origin):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    return Client().options("/log", headers={"Origin": origin, **asked})


def test_no_other_site_is_allowed_at_first(player):
    for reply in (preflight(SITE), player.log(headers={"Origin": SITE})):
        assert (reply.status_code, reply.json()["field"], reply.has_header(ALLOW)) == (403, "Origin", False)
    assert not LogRow.objects.exists()


def test_an_allowed_site_can_read_replies_and_errors_but_gets_no_cookies(school, player, monkeypatch):
    let_in(school, [SITE])
    origin, asked = {"Origin": SITE}, preflight(SITE)
    assert "POST" in asked["Access-Control-Allow-Methods"]
    assert {"Authorization", "Idempotency-Key"} <= set(asked["Access-Control-Allow-Headers"].split(", "))
    replies = [asked, player.log(headers=origin), player.log("nothing", headers=origin)]
    replies += [Client().post("/log", ANSWER, headers=origin), Client().get("/log", headers=origin)]
    monkeypatch.setattr(results, "advise", lambda *_arguments, **_named: 1 / 0)
    player.client.raise_request_exception = False
    replies.append(player.log(headers=origin))
    assert [reply.status_code for reply in replies] == [204, 200, 404, 401, 405, 500]
    for reply in replies:
        assert reply[ALLOW] == SITE and "Origin" in reply["Vary"]
        assert not reply.cookies and not reply.has_header("Access-Control-Allow-Credentials")
    assert not player.client.get("/api/v1/me", headers=origin).has_header(ALLOW)


@pytest.mark.parametrize("origin", ["http://games.example.edu", f"{SITE}:8443", f"{SITE}.example.org", "null", ""])
def test_an_origin_must_match_exactly(school, player, origin):
    let_in(school, [SITE])
    for reply in (preflight(origin), player.log(headers={"Origin": origin})):
        assert reply.status_code == 403 and not reply.has_header(ALLOW)


def test_another_classs_sites_do_not_count(school, player):
    set_access(school.other_class, players=False, origins=[SITE])
    reply = player.log(headers={"Origin": SITE})
    assert reply.status_code == 403 and not reply.has_header(ALLOW) and not LogRow.objects.exists()
