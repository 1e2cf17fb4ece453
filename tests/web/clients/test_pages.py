import json
import re
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.web.classes.api import Role, copy_class
from pathloom.web.clients.api import config_of
from pathloom.web.clients.settings import origins_of, setup_of
from tests.web.clients.games import Game, secret_of
from tests.web.school import client_of, enrol


def config(*diffs, low=0.25, high=0.8):
    bands = zip(("low", "mid", "high"), diffs, ("先复习", 'Say "more"', "<b>Harder</b>"), strict=True)
    return {"thresholds": {"low": low, "high": high}, "actions": {band: {"diff": d, "msg": m} for band, d, m in bands}}


@pytest.fixture
def teacher(school):
    client = client_of(school.teacher)

    def ask(name, data=None, query=""):
        url = reverse(f"clients:{name}", args=[school.klass.pk]) + query
        return client.get(url) if data is None else client.post(url, data)

    return ask


def preview(teacher, document):
    return teacher("import_config", {"file": SimpleUploadedFile("mine.json", json.dumps(document).encode())})


def bring_in(teacher, document):
    assert teacher("confirm_config", {"config": preview(teacher, document).context["config"]}).status_code == 302


def exported(teacher):
    return json.loads(teacher("export_config").getvalue())


@pytest.mark.parametrize("diffs", [(1, 2, 3), (-1, 0, 1), ("Easy", "medium", "hard"), ("easier", 2, "harder")])
def test_an_import_is_previewed_and_then_exported_as_it_came(school, teacher, diffs):
    before = exported(teacher)
    page = preview(teacher, config(*diffs))
    assert "&lt;b&gt;Harder" in page.text and exported(teacher) == before
    bring_in(teacher, config(*diffs))
    assert exported(teacher) == config(*diffs)
    school.klass.refresh_from_db()
    assert (school.klass.settings.low, school.klass.message("easier")) == (0.25, "先复习")
    assert "has these settings already" in preview(teacher, config(*diffs)).text


def test_the_default_export_imports_without_a_change(school, teacher):
    before = exported(teacher)
    assert before["thresholds"] == {"low": 0.3, "high": 0.7}
    assert preview(teacher, before).context["changes"] == 0
    bring_in(teacher, before)
    school.klass.refresh_from_db()
    assert exported(teacher) == before and not any(school.klass.messages.values())


def test_what_a_file_leaves_out_stays_and_what_it_adds_is_reported(teacher):
    bring_in(teacher, config(-1, 0, 1))
    partial = {"thresholds": {"low": 0.1, "high": 0.9}, "actions": {"mid": {"diff": 1}, "hihg": {"diff": 3}}}
    assert "actions.hihg" in preview(teacher, partial).text
    bring_in(teacher, partial)
    assert exported(teacher) == config("easier", 1, "harder", low=0.1, high=0.9)


@pytest.mark.parametrize(
    ("document", "words"), [(config(1, 2, 7), "actions.high.diff is 7"), (config(1, 2, 3, high=0.4), "weak concept")]
)
def test_a_bad_file_changes_nothing(teacher, document, words):
    before = exported(teacher)
    assert words in preview(teacher, document).text
    assert words in teacher("confirm_config", {"config": json.dumps(document)}).text
    assert exported(teacher) == before


def test_levels_can_be_chosen_on_the_page(teacher):
    teacher("setup", {"save": "diffs", "low": "1", "mid": "same", "high": "3"})
    assert [each["diff"] for each in exported(teacher)["actions"].values()] == [1, "same", 3]


def test_sites_are_kept_as_browsers_send_them(school, teacher):
    typed = (
        "HTTPS://Games.Example.edu:443/play/index.html\r\n\r\nhttp://localhost:8080/, http://[::1]:80 https://游戏.cn"
    )
    teacher("setup", {"save": "access", "origins": typed})
    expected = {"https://games.example.edu", "http://localhost:8080", "http://[::1]", "https://xn--unup4y.cn"}
    assert set(origins_of(school.klass)) == expected


@pytest.mark.parametrize("typed", ["*", "https://*.example.edu", "games.example.edu", "null", "https://a.edu:port"])
def test_what_is_not_one_site_is_refused_and_kept_in_the_form(school, teacher, typed):
    page = teacher("setup", {"save": "access", "players": "on", "origins": f"https://fine.edu\n{typed}"})
    assert f"“{typed}” is not" in page.text and "https://fine.edu" in page.text
    assert not origins_of(school.klass) and not setup_of(school.klass).players


def test_a_classs_token_is_shown_once_and_any_of_its_teachers_revokes_it(school, teacher):
    secret = teacher("setup", {"save": "token", "name": "Server"}).context["secret"]
    teacher("setup", {"save": "token", "name": "Server"})
    sent = {"token": secret, "sid": "student", "tid": "costs-1", "correct": "1"}
    assert Client().post("/log", sent).status_code == 200 and secret not in teacher("setup").text
    colleague = client_of(enrol(school.klass, "colleague", Role.TEACHER))
    colleague.post(reverse("clients:revoke", args=[school.klass.pk, school.teacher.tokens.get().pk]))
    assert Client().post("/log", sent).status_code == 401
    secret_of(school.teacher, "class-mastery")
    other = reverse("clients:revoke", args=[school.klass.pk, school.teacher.tokens.get().pk])
    assert colleague.post(other).status_code == 404


def test_troubleshooting_shows_what_arrived_and_why_it_was_refused(school, teacher, player):
    assert teacher("troubleshooting").text.count("None yet") == 3
    player.post("/heartbeat")
    player.log("margin-2")
    for number in range(25):
        player.log(f"task-{number}")
    for _again in range(3):
        player.log("<script>")
    player.log(headers={"Origin": "https://itch.example"})
    Game(school.other_teacher).log(sid="elsewhere")
    page = teacher("troubleshooting").text
    assert "None yet" not in page and "<code>margin-2</code>" in page and "elsewhere" not in page
    assert all(words in page for words in ("“&lt;script&gt;”", "3 times", "https://itch.example", "not run in Unity"))
    assert re.findall(r"task-(\d+)", page) == [str(number) for number in range(24, 6, -1)]


def test_the_lists_of_ids_hold_no_test_task_and_no_dropped_student(teacher):
    def first_column(name):
        return [line.split(",")[0] for line in teacher(name, query="?format=csv").getvalue().decode().splitlines()[1:]]

    assert first_column("student_ids") == ["classmate", "student"]
    assert len(first_column("task_ids")) == 24 and "costs-test" not in first_column("task_ids")


def test_next_terms_class_keeps_the_settings_but_no_token(school, teacher, server):
    teacher("setup", {"save": "access", "players": "on", "origins": "https://games.example.edu"})
    bring_in(teacher, config(-1, 0, 1))
    school.klass.refresh_from_db()
    copy = copy_class(school.klass, school.teacher.user, name="Autumn", starts=date(2030, 9, 1), now=timezone.now())
    assert config_of(copy) == config_of(school.klass) and setup_of(copy).players
    assert origins_of(copy) == ["https://games.example.edu"] and not copy.enrolments.get().tokens.exists()
