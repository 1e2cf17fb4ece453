import base64
import re

import pytest

from pathloom.engine.course import Text
from pathloom.web.classes.api import Class
from pathloom.web.learning.api import Source
from pathloom.web.rest import routes
from tests.web.rest.clients import send, serve_by_api, token_client
from tests.web.school import PICTURE, change_task, enrol, practise, serve


@pytest.fixture
def app(school):
    return token_client(school.student)


@pytest.fixture
def fetch(school, app):
    def fetch(key):
        serve_by_api(school.student, key)
        return send(app, "students/me/next-task").json()["task"]

    return fetch


def token(options, letter):
    return next(each["token"] for each in options if each["html"].endswith(letter))


def answer(client, task, given, attempt=1, student="me"):
    return send(client, f"students/{student}/tasks/{task['id']}/answer", {"attempt": attempt, "answer": given})


RIGHT = {
    "single": lambda task: token(task["options"], "A"),
    "multiple": lambda task: [token(task["options"], letter) for letter in "BA"],
    "ordering": lambda task: [token(task["options"], letter) for letter in "ABCD"],
    "matching": lambda task: {token(task["options"], letter): token(task["matches"], letter) for letter in "ABCD"},
    "text": lambda task: "Runway",
    "numeric": lambda task: 2 * int(re.search(r"\d+", task["prompt"])[0]),
}


@pytest.mark.parametrize("kind", RIGHT)
def test_every_kind_of_task_can_be_solved_from_what_the_api_shows(school, app, fetch, kind):
    task = fetch(f"pitch-{kind}")
    assert not re.search(r"Solution|runway|seed|correct|First hint|Feedback|'[abcd]'", str(task))
    result = answer(app, task, RIGHT[kind](task)).json()
    assert (task["kind"], result["right"], result["over"], result["concept"]["answers"]) == (kind, True, True, 1)
    assert school.student.log.get().source == Source.API


@pytest.mark.parametrize("number", [1.234, -0.5, 1200, 1e-7, 1e21])
def test_a_json_number_means_just_itself(school, app, fetch, number):
    change_task(school.klass, "pitch-numeric", answer=f"{number:.7f}")
    assert answer(app, fetch("pitch-numeric"), number).json()["right"]


def test_the_task_stays_until_it_is_over_and_only_then_shows_its_solution(app):
    task = send(app, "students/me/next-task").json()["task"]
    first = answer(app, task, token(task["options"], "B")).json()
    assert (first["over"], first["right_answer"], first["solution"]) == (False, None, None)
    assert "Feedback on B" in first["feedback"][0]
    again = send(app, "students/me/next-task").json()["task"]
    assert (again["id"], again["attempt"]) == (task["id"], 2)
    second = answer(app, task, token(task["options"], "C"), 2).json()
    assert second["over"] and "Option A" in second["right_answer"] and "Solution of" in second["solution"]
    assert answer(app, task, None, 3).status_code == 409
    assert send(app, "students/me/next-task").json()["task"]["id"] != task["id"]


def test_a_try_sent_again_counts_once_even_with_another_answer(school, app, fetch):
    task = fetch("costs-1")
    assert answer(app, task, None, 2).status_code == 409
    results = [answer(app, task, token(task["options"], letter)).json()["score"] for letter in "BBA"]
    assert (results, school.student.log.count()) == ([0, 0, 0], 1)


def test_a_task_withdrawn_for_a_test_keeps_its_solution(school, app, fetch):
    task = fetch("costs-1")
    answer(app, task, token(task["options"], "B"))
    change_task(school.klass, "costs-1", held_out=True)
    send(app, "students/me/next-task")
    result = answer(app, task, None).json()
    assert (result["over"], result["right_answer"], result["solution"]) == (True, None, None)


def test_hints_come_one_at_a_time_and_are_logged(school, app, fetch):
    task = fetch("costs-1")
    taken = [send(app, f"students/me/tasks/{task['id']}/hint", {"number": number}).json() for number in (9, 1)]
    assert taken == [{"hints": ["<p>First hint</p>\n"], "hints_left": 1}] * 2
    answer(app, task, None)
    assert school.student.log.get().hints == 1


def test_images_travel_inside_the_text(school, fetch):
    change_task(school.klass, "costs-1", prompt=Text("![a > b](images/box.svg)"))
    assert f'src="data:image/svg+xml;base64,{base64.b64encode(PICTURE).decode()}"' in fetch("costs-1")["prompt"]


def test_tasks_of_the_site_and_of_a_classmate_are_out_of_reach(school, app):
    for serving in (serve(school.student, "costs-1"), serve_by_api(school.classmate, "costs-1")):
        assert answer(app, {"id": serving.pk}, None).status_code == 404


def test_a_teacher_practises_for_a_present_student_and_never_for_staff(school):
    client = token_client(school.teacher)
    task = send(client, f"students/{school.student.pk}/next-task").json()["task"]
    assert answer(client, task, token(task["options"], "A"), student=school.student.pk).json()["right"]
    assert school.klass.log.get().enrolment == school.student
    others = ["me", school.assistant.pk, school.dropped.pk, school.other_student.pk]
    assert [send(client, f"students/{each}/next-task").status_code for each in others] == [403, 404, 404, 404]


def test_there_is_no_task_before_a_unit_opens_or_after_the_class_ends(school, app):
    Class.objects.update(unit_days={unit: ["2099-01-01", ""] for unit in ("money", "people")})
    assert send(app, "students/me/next-task").json() == {"task": None}
    Class.objects.update(archived=True)
    assert send(app, "students/me/next-task").status_code == 409
    assert app.get("/api/v1/students/me/mastery").status_code == 200


def test_mastery_is_the_same_for_her_and_for_her_class(school, app):
    practise(school.student, "pitch", [True])
    hers = app.get("/api/v1/students/me/mastery").json()["concepts"]
    learnt = 0.3 + 0.1 * 0.7
    expected = learnt * 0.85 / (learnt * 0.85 + (1 - learnt) * 0.25)
    assert (hers[3]["key"], hers[3]["mastery"]) == ("pitch", pytest.approx(expected, abs=1e-4))
    (row,) = token_client(school.assistant).get("/api/v1/mastery?section=A").json()["students"]
    assert (row["username"], row["states"]) == ("student", ["unseen", "unseen", "unseen", "starting"])
    assert row["mastery"] == [each["mastery"] for each in hers]


def test_pages_cover_the_class_once_in_a_few_queries(school, monkeypatch, django_assert_max_num_queries):
    for number in range(30):
        enrol(school.klass, f"s{number}")
    monkeypatch.setattr(routes, "MAX_CELLS", 80)
    client, offset, pages = token_client(school.teacher), 0, []
    while offset is not None:
        with django_assert_max_num_queries(8):
            page = client.get(f"/api/v1/mastery?offset={offset}").json()
        pages.append({student["id"] for student in page["students"]})
        offset = page["next_offset"]
    assert ([len(each) for each in pages], len(set.union(*pages)), page["count"]) == ([20, 12], 32, 32)
    assert client.get("/api/v1/mastery?offset=99").json()["students"] == []
