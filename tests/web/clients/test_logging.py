from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.web.clients.models import Player, Receipt
from pathloom.web.learning.api import LogRow, standing_of
from tests.web.clients.games import Game, let_in
from tests.web.school import build_school, change_task, client_of, enrol, practise, respond, serve


def stored(student):
    return list(student.log.order_by("sequence").values_list("task", "marked", "attempts", "help"))


@pytest.mark.parametrize("path", ["/log", "/log/"])
def test_a_result_enters_the_log_with_its_own_score(school, server, path):
    reply = server.post(path, sid=" Student", tid="margin-5", correct="True", attempts="2", help="False", level="9")
    assert reply.status_code == 200 and {"weak", "next_task", "next_diff", "message"} <= reply.json().keys()
    row = LogRow.objects.get()
    assert (row.enrolment, row.source, row.concepts, row.level) == (school.student, "game", ["margin"], 3)
    assert stored(school.student) == [("margin-5", 1, 2, False)]


def test_values_are_read_as_c_sharp_prints_them(school, player):
    scores = {"True": 1, "true": 1, "1": 1, "False": 0, "false": 0, "0": 0, "0.5": 0.5, "0,25": 0.25, "1E-05": 1e-5}
    helps = {"True": True, "false": False, "1": True, "0": False, "3": True, "": False}
    for typed in scores:
        player.log(correct=typed)
    for typed in helps:
        player.log(help=typed)
    assert [row[1] for row in stored(school.student)[: len(scores)]] == list(scores.values())
    assert [row[3] for row in stored(school.student)[len(scores) :]] == list(helps.values())


def test_a_multipart_form_laid_out_as_unity_does_is_read(school, server):
    pupil = enrol(school.klass, "李明")
    fields = {"token": server.secret, "sid": "李明", "tid": "costs-2", "correct": "False", "help": "True"}
    parts = [('text/plain; charset="utf-8"', f'name="{name}"', value) for name, value in fields.items()]
    parts.append(("image/png", 'name="shot"; filename="shot.png"', "PNG"))
    body = "".join(
        f"\r\n--aB3\r\nContent-Type: {kind}\r\nContent-disposition: form-data; {names}\r\n\r\n{value}"
        for kind, names, value in parts
    )
    reply = Client().generic("POST", "/log", f"{body}\r\n--aB3--\r\n", 'multipart/form-data; boundary="aB3"')
    assert reply.status_code == 200 and stored(pupil) == [("costs-2", 0, 1, True)]


@pytest.mark.parametrize(
    ("fields", "status", "field", "words"),
    [
        ({"tid": "nothing"}, 404, "tid", "“nothing”"),
        ({"tid": None}, 422, "tid", "missing"),
        ({"tid": ["costs-1", "costs-2"]}, 422, "tid", "twice"),
        ({"sid": "nobody"}, 404, "sid", "“nobody”"),
        *(({"sid": name}, 404, "sid", name) for name in ("dropped", "stranger", "assistant")),
        ({"sid": None}, 422, "sid", "missing"),
        ({"sid": "a\x00"}, 422, "sid", "null"),
        ({"correct": ""}, 422, "correct", "missing"),
        *(({"correct": value}, 422, "correct", value) for value in ("maybe", "NaN", "Infinity", "2", "-1")),
        *(({"attempts": value}, 422, "attempts", value) for value in ("0", "-1", "1.5", "1,000", "True", "9" * 30)),
        ({"help": "maybe"}, 422, "help", "maybe"),
        ({"attempt": "3"}, 422, "attempts", "“attempt”"),
        ({"Help": "True"}, 422, "help", "“Help”"),
        ({"idempotency_key": "k" * 101}, 422, "idempotency_key", "100"),
    ],
)
def test_a_refusal_names_the_field_and_stores_nothing(server, fields, status, field, words):
    reply = server.log(**{"sid": "student", "idempotency_key": "k", **fields})
    assert (reply.status_code, reply.json()["field"]) == (status, field)
    assert reply.json()["detail"].startswith(f"{field}: ") and words in reply.json()["detail"]
    assert not (LogRow.objects.exists() or Receipt.objects.exists() or Player.objects.exists())


def test_a_body_that_is_no_form_is_refused_in_json(player):
    send = player.client.generic
    replies = [
        send("POST", "/log", '{"tid": "costs-1"}', "application/json"),
        send("POST", "/log", "tid=costs-1", "multipart/form-data"),
        send("POST", "/log", "tid=costs-1", "application/x-www-form-urlencoded; charset=latin-1"),
        player.log(notes="x" * 1_000_001),
        send("POST", "/log", headers={"Transfer-Encoding": "chunked"}),
        send("GET", "/log"),
    ]
    assert [reply.status_code for reply in replies] == [415, 400, 400, 413, 411, 405]
    assert all(reply.json()["detail"] for reply in replies) and not LogRow.objects.exists()


def test_a_task_kept_for_tests_looks_like_one_that_does_not_exist(player):
    kept, unknown = player.log("costs-test"), player.log("costs-none")
    assert kept.status_code == 404 and kept.text == unknown.text.replace("costs-none", "costs-test")


def test_a_key_sent_twice_stores_once_and_gets_the_same_reply(school, player):
    first = player.log(idempotency_key="one")
    player.log("costs-2", "False")
    change_task(school.klass, "costs-1", held_out=True)
    again = player.log(correct="1", attempts="1", headers={"Idempotency-Key": "one"})
    assert (again.status_code, again.content) == (200, first.content)
    assert again.has_header("Idempotent-Replayed") and not first.has_header("Idempotent-Replayed")
    assert len(stored(school.student)) == 2


@pytest.mark.parametrize(
    "other", [{"sid": "classmate"}, {"tid": "costs-2"}, {"correct": "0"}, {"attempts": "2"}, {"help": "1"}]
)
def test_a_key_is_refused_for_other_fields(server, other):
    server.log(sid="student", idempotency_key="one")
    reply = server.log(**{"sid": "student", "idempotency_key": "one", **other})
    assert reply.status_code == 409 and f"differs in {next(iter(other))}." in reply.json()["detail"]
    assert LogRow.objects.count() == 1


def test_senders_do_not_share_keys(school, player, server):
    senders = [(player, None), (Game(school.classmate), None), (server, "student")]
    assert [game.log(sid=sid, idempotency_key="1").status_code for game, sid in senders] == [200] * 3
    assert LogRow.objects.count() == 3


def test_requests_at_once_store_each_answer_once(transactional_db):
    school = build_school()
    let_in(school)
    games = [Game(school.student) for _copy in range(6)]

    def send(place):
        try:
            return games[place].log(f"costs-{place % 2 + 1}", idempotency_key=str(place % 2))
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(send, range(6)))
    assert [reply.status_code for reply in replies] == [200] * 6 and len(stored(school.student)) == 2
    assert all(reply.content == replies[place % 2].content for place, reply in enumerate(replies))
    cached = games[0].post("/next-task").json()
    Player.objects.all().delete()
    assert games[0].post("/next-task").json() == cached


def test_claimed_results_move_mastery_but_neither_completion_nor_the_grade(school, player):
    practise(school.student, "costs", [True])
    teacher, gradebook = client_of(school.teacher), reverse("grades:export", args=[school.klass.pk]) + "?format=csv"
    before, grades = standing_of(school.student, timezone.now()), teacher.get(gradebook).getvalue()
    player.play([True] * 25)
    after = standing_of(school.student, timezone.now())
    assert all(after.concept(key).state == "strong" for key in ("costs", "margin", "break-even"))
    assert after.learner.progress == before.learner.progress
    assert teacher.get(gradebook).getvalue() == grades


def test_a_fixed_key_regrades_the_sites_answers_and_leaves_the_games(school, player):
    player.log("costs-1", "True")
    respond(serve(school.student, "costs-1"), "a")
    options = school.klass.content.task_by_key["costs-1"].options
    change_task(school.klass, "costs-1", options=tuple(replace(o, correct=o.key == "b") for o in options))
    assert dict(LogRow.objects.answers().values_list("source", "score")) == {"game": 1, "practice": 0}


def test_claimed_results_do_not_hide_a_wrong_key(school, server):
    for number in range(24):
        pupil = enrol(school.klass, f"pupil{number}")
        server.log("costs-6", sid=f"pupil{number}")
        for key in ("costs-1", "costs-2", "costs-3", "costs-4"):
            server.log(key, sid=f"pupil{number}")
        respond(serve(pupil, "costs-6"), "b")
    page = client_of(school.teacher).get(reverse("insights:tasks", args=[school.klass.pk]))
    assert [each[0].key for each in page.context["broken"]] == ["costs-6"]


def test_the_pages_show_a_games_answers(school, player):
    for key in ("costs-1", "costs-2", "costs-3", "pitch-numeric", "pitch-matching"):
        player.log(key, "False", attempts=3, help="True")
    change_task(school.klass, "costs-3", held_out=True)
    klass, teacher, student = school.klass.pk, client_of(school.teacher), client_of(school.student)
    for name, *more in [("overview",), ("heat_map",), ("tasks",), ("task", "pitch-numeric"), ("concept", "costs")]:
        assert teacher.get(reverse(f"insights:{name}", args=[klass, *more])).status_code == 200
    history = teacher.get(reverse("insights:student", args=[klass, school.student.pk])).text
    assert all(words in history for words in ("Game", "Task costs-1", "Try 3", "With help"))
    for name in ("learning:today", "learning:map", "learning:skills", "grades:mine"):
        assert student.get(reverse(name, args=[klass])).status_code == 200
    assert "Weak" in student.get(reverse("learning:concept", args=[klass, "costs"])).text
