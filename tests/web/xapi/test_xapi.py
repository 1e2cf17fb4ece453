import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from pathloom.web.classes.api import Class
from pathloom.web.imports.api import undo_upload
from pathloom.web.learning.api import Batch, Kind, LogRow, Source, append, hold_batches, new_batch
from pathloom.web.notices.api import notices_of
from pathloom.web.personal_data import Caution, Person
from pathloom.web.xapi.api import Statement, Store, forward_statements
from pathloom.web.xapi.export import export_class
from pathloom.web.xapi.personal import DATA
from pathloom.web.xapi.statements import Writer
from tests.web.imports.uploading import imported, run_jobs
from tests.web.school import change_task, client_of, respond, serve
from tests.web.xapi.store import validate

PAGE = "/record-store/"


def log(student, key, **fields):
    now = timezone.now()
    append(student, [LogRow(**{"key": key, "concepts": ["costs"], "occurred": now, **fields})], now=now)


def export(school, **form):
    response = client_of(school.teacher).post(f"/classes/{school.klass.pk}/settings/xapi/", form)
    return [json.loads(line) for line in response.getvalue().splitlines()]


def connect(school, lrs, **form):
    admin = client_of(school.admin)
    assert admin.post(PAGE, lrs.form | form).status_code == 302
    return admin


def turn():
    forward_statements(Store.objects.get().due)


def rekey(school, right):
    options = school.klass.content.task_by_key["costs-1"].options
    change_task(school.klass, "costs-1", options=tuple(replace(each, correct=each.key == right) for each in options))


def test_every_kind_of_row_is_exported_as_a_valid_statement(school, django_assert_max_num_queries):
    student = school.student
    respond(serve(student, "costs-1"), True)
    log(student, "typed", task="第 1 题/a?", marked=0.5, response="my own words", source=Source.IMPORT, hints=2)
    log(student, "no task", concepts=["costs", "gone"], source=Source.GAME)
    log(student, "lesson", kind=Kind.VIEW)
    log(student, "sheet", kind=Kind.FINISH, task="resource:sheet")
    log(student, "product", kind=Kind.FINISH, task="project:product", concepts=[])
    log(student, "held", batch=new_batch())
    log(student, "half imported", batch=Batch.objects.create())
    log(school.other_student, "another class's")

    coded, named = export(school), export(school, names="on")
    with django_assert_max_num_queries(2):
        export_class(school.klass, Writer("https://learn.example.edu", names=True)).close()
    for statement in coded + named:
        validate(statement)
    with pytest.raises(ValueError, match="scaled"):
        validate(coded[0] | {"result": {"score": {"scaled": 2}}})
    course = f"http://testserver/xapi/courses/{school.course.pk}"
    assert [(each["verb"]["display"]["en"], each["object"]["id"].removeprefix(course)) for each in coded] == [
        ("answered", "/tasks/costs-1"),
        ("answered", "/tasks/%E7%AC%AC%201%20%E9%A2%98%2Fa%3F"),
        ("answered", "/questions/costs+gone"),
        ("experienced", "/lessons/costs"),
        ("completed", "/resources/sheet"),
        ("completed", f"http://testserver/xapi/classes/{school.klass.pk}/work/project%3Aproduct"),
    ]
    results = [each["result"] for each in coded[:3]]
    assert [(each["score"]["scaled"], each["success"]) for each in results] == [(1, True), (0.5, False), (0, False)]
    assert coded[4]["object"]["definition"]["name"] == {"und": "A worksheet"}
    assert "student" not in json.dumps(coded).lower() and "my own words" not in json.dumps(named)
    assert named[0]["actor"]["account"] == {"homePage": "http://testserver", "name": "student"}
    assert len({each["id"] for each in coded + named}) == 6


def test_the_store_follows_the_log_through_regrades_and_releases(school, lrs):
    student = school.student
    log(student, "before it was connected")
    connect(school, lrs)
    Class.objects.filter(pk=school.other_class.pk).update(simulated=True)
    log(school.other_student, "simulated")
    respond(serve(student, "costs-1"), "a")
    test = new_batch()
    log(student, "test", batch=test, marked=0.5)
    turn()
    assert lrs.standing() == export(school)[1:] and lrs.scores() == [1]

    for right, scores in (("b", [0]), ("a", [1])):
        rekey(school, right)
        turn()
        assert lrs.scores() == scores
    for held, scores in ((False, [0.5, 1]), (True, [1]), (False, [0.5, 1])):
        hold_batches(school.klass, [student.pk], Batch.objects.filter(pk=test.pk).values("pk"), held=held)
        turn()
        assert lrs.scores() == scores
    log(student, "later", marked=0.25)
    turn()
    requests = lrs.requests
    turn()
    assert (lrs.scores(), lrs.requests) == ([0.25, 0.5, 1], requests)
    assert not Statement.objects.exclude(body="").exists()
    [caution] = next(each for each in DATA if isinstance(each, Caution)).find(Person(student.user, timezone.now(), ()))
    assert lrs.standing()[0]["actor"]["account"]["name"] in caution


def test_nothing_is_lost_or_doubled_while_the_store_fails(school, lrs):
    respond(serve(school.student, "costs-1"), "a")
    admin = connect(school, lrs, past="on")
    pauses = []
    for outage in [
        (503, ""),
        (429, ""),
        (404, ""),
        (302, "", {"Location": lrs.url}),
        (200, "<p>Sign in"),
        (401, ""),
    ]:
        lrs.outage, due = outage, Store.objects.get().due
        turn()
        forward_statements(due + timedelta(seconds=30))
        pauses.append((Store.objects.get().due - due) // timedelta(minutes=1))
    assert (pauses, lrs.requests) == ([1, 2, 4, 8, 16, 32], 6)
    assert "did not accept the key" in admin.get(PAGE).text and not notices_of(school.admin)

    lrs.outage, lrs.loses_reply = None, True
    turn()
    assert notices_of(school.admin).count() == 1
    rekey(school, "b")
    lrs.loses_reply = False
    Store.objects.update(leased=Store.objects.get().due + timedelta(minutes=10))  # a worker was killed in its turn
    turn()
    assert lrs.scores() == [1]
    forward_statements(Store.objects.get().leased)
    assert (lrs.scores(), len(lrs.held), Store.objects.get().problem) == ([0], 3, "")


def test_one_refused_statement_holds_up_no_other(school, lrs):
    for place in range(9):
        log(school.student, str(place), marked=place / 8)
    admin = connect(school, lrs, past="on")
    lrs.dislikes = lambda statement: statement["result"]["score"]["scaled"] == 0.5
    turn()
    assert len(lrs.held) == 8 and "400 Not wanted" in admin.get(PAGE).text
    lrs.dislikes = lambda statement: False
    admin.post(PAGE, {"do": "retry"})
    turn()
    assert len(lrs.held) == 9


def test_an_administrator_changes_pauses_and_removes_the_store(school, lrs):
    admin = client_of(school.admin)
    for endpoint in ("http://lrs.example.edu", "https://me:pw@lrs.example.edu", "lrs", f"{lrs.url}/?a=1"):
        assert "begins with https://" in admin.post(PAGE, lrs.form | {"endpoint": endpoint}).text
    connect(school, lrs)
    assert "sésame" not in admin.get(PAGE).text
    assert "secret again" in admin.post(PAGE, lrs.form | {"endpoint": f"{lrs.url}/other", "secret": ""}).text
    log(school.student, "one")
    for paused, count in (({"paused": "on"}, 0), ({}, 1)):
        connect(school, lrs, secret="", **paused)
        turn()
        assert len(lrs.held) == count

    admin.post(PAGE, {"do": "remove"})
    log(school.student, "two")
    turn()
    assert (len(lrs.held), Store.objects.count(), Statement.objects.count()) == (1, 0, 0)


def test_an_undone_import_is_voided_also_for_the_learners_who_go_with_it(school, lrs):
    connect(school, lrs)
    log(school.student, "her own", marked=0.25)
    for loses_reply in (False, True):
        upload, lrs.loses_reply = imported(school), loses_reply
        turn()
        assert lrs.scores() == [0, 0.25, 0.5, 1]
        undo_upload(upload, now=timezone.now())
        run_jobs()
        lrs.loses_reply = False
        turn()
        assert lrs.scores() == [0.25]
