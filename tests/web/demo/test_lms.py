import html
import re
from datetime import timedelta

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.web.audit.models import Entry
from pathloom.web.classes.api import apply_roster, students_of
from pathloom.web.demo.api import serve_lms_at
from pathloom.web.demo.lms import store
from pathloom.web.demo.lms.course import AUDITOR, STUDENT, path_of
from pathloom.web.demo.lms.joining import join_lms
from pathloom.web.demo.people import roster
from pathloom.web.passback.api import Feed, Score, exchange_with_lms
from tests.web.lms.conftest import keys_are_read_once  # noqa: F401
from tests.web.lms.platform import give_tool_a_key
from tests.web.lms.visits import signed_in
from tests.web.school import PICTURE, person, published_class, small_course


@pytest.fixture
def klass(transactional_db, settings, tmp_path):
    """It was joined to the LMS at an earlier start, on a port where nothing listens now."""
    settings.DEMO, settings.DATA_FOLDER, now = True, tmp_path, timezone.now()
    klass = published_class(person("teacher", is_teacher=True), small_course(), images={"box.svg": PICTURE})
    apply_roster(klass, [each for each in roster() if each.username in (STUDENT, AUDITOR)], now=now)
    give_tool_a_key()
    serve_lms_at("http://127.0.0.1:0")
    for _again in range(2):
        join_lms.call(now.isoformat(), klass.pk)
    return klass


def send_form(page):
    """As the page's script does."""
    method, action = re.search(r'<form method="(\w+)" action="([^"]+)"[^>]*data-send-at-once', page.text).groups()
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    return getattr(page.client, method)(action, fields, follow=True)


def launch(who, link):
    client = Client(HTTP_HOST="localhost")
    frame = re.search(r'<iframe [^>]*src="([^"]+)"', client.get("/demo/lms/", {"as": who, "open": link}).text)[1]
    return send_form(client.get(html.unescape(frame), follow=True))


def gradebook():
    return re.findall(r'<th scope="row"[^>]*>(.*?)</th><td[^>]*>(.*?)</td>', Client().get("/demo/lms/grades/").text)


def test_the_simulated_lms_launches_takes_links_and_is_sent_grades_on_a_new_port(klass, live_server, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:0")  # which a call within this computer must not use
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    serve_lms_at(live_server.url)
    exchange_with_lms(timezone.now())
    report = Feed.objects.get().roster_report
    assert (report["students"], report["added"], students_of(klass).count()) == (2, 0, 2)
    assert gradebook() == [("Maya Lindqvist", "0%"), ("Kwame Weber", "–")]
    assert Score.objects.get(state="refused").membership.identity.user.username == AUDITOR

    Client().post("/demo/lms/grades/")  # enrols the auditor
    exchange_with_lms(timezone.now() + timedelta(days=1))
    assert gradebook()[1] == ("Kwame Weber", "0%")

    (settings.DATA_FOLDER / store.FILE).unlink()  # as a backup leaves it out
    serve_lms_at(live_server.url)
    with monkeypatch.context() as patch:  # a launch that called its own server could wait for its own thread
        patch.delattr("pathloom.web.lms.adapter.keys.fetch_keys")
        picker = launch("teacher", "pick")
        chosen = picker.client.post(picker.request["PATH_INFO"], {"targets": "unit:people"})
        assert ">People</a>" in send_form(send_form(chosen)).text
        page = launch("student", "unit:people")
    assert signed_in(page).username == STUDENT
    assert page.redirect_chain[-1][0] == reverse("learning:map", args=[klass.pk]) + "#unit-people"
    picker.client.get("/demo/lms/")
    assert not Entry.objects.filter(subject__startswith="/demo/").exists()

    client = Client()
    assert client.get(path_of("members")).status_code == 401
    assert client.post(path_of("token"), {"client_assertion": "unsigned"}).status_code == 403
    elsewhere = {"client_id": "pathloom", "redirect_uri": "https://elsewhere.example/lms/launch/"}
    assert client.get(path_of("sign-in"), elsewhere).status_code == 403
    assert client.get(path_of("sign-in")).status_code == 400
    for path in ("/demo/tour/", "/demo/lms/", "/demo/lms/grades/", path_of("keys")):
        assert [Client(REMOTE_ADDR=each).get(path).status_code for each in ("127.0.0.1", "192.0.2.7")] == [200, 404]
