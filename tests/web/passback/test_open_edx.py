import json
import os
import subprocess
import sys
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path

import pytest
import requests
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from pathloom.web.classes.api import students_of
from pathloom.web.grades.api import override_grade
from pathloom.web.lms.api import Context, Identity, Platform
from pathloom.web.passback.api import Feed, exchange_with_lms
from tests.web.lms.platform import give_tool_a_key
from tests.web.lms.visits import send, signed_in
from tests.web.rsa_keys import pem_pair
from tests.web.school import client_of

TOOL = "http://localhost"  # only named: the test client answers for it

pytestmark = pytest.mark.skipif(
    not (find_spec("lti_consumer") or os.environ.get("CI")), reason="needs pip install '.[test-open-edx]'"
)


@pytest.fixture
def edx(db, tmp_path):
    give_tool_a_key()
    command = [sys.executable, "-P", Path(__file__).with_name("open_edx.py"), tmp_path / "edx.sqlite3", TOOL]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.stdin.write(pem_pair("tool")["public"])
            process.stdin.close()
            yield Platform.objects.create(name="Open edX", **json.loads(process.stdout.readline()))
        finally:
            process.terminate()


def ask(edx, path):
    return requests.get(f"{edx.issuer}/{path}", timeout=30).json()


def form_in(html):
    form = LexborHTMLParser(html).css("form")[-1]
    return form.attributes["action"], {each.attributes["name"]: each.attributes["value"] for each in form.css("[name]")}


def launch(edx, who, client=None):
    client = client or Client()
    client.defaults["HTTP_HOST"] = "localhost"
    checked = client.get(ask(edx, f"begin/{who}")["url"])
    gate = requests.get(client.get(checked.url).url, timeout=30)
    return client.post(*form_in(gate.text), follow=True)


def test_a_term_in_open_edx(school, edx):
    def exchange(minutes, **pressed):
        teacher.post(url, pressed)
        exchange_with_lms(timezone.now() + timedelta(minutes=minutes))
        return Feed.objects.get().grades_problem

    def grade(subject, share):
        student = students_of(school.klass).get(user__lms_identities__subject=subject)
        override_grade(student, "total", share, reason="Agreed", by=school.teacher.user, now=timezone.now())

    ask(edx, "mode/programmatic")
    teacher = client_of(school.teacher)
    page = send(launch(edx, "tea?type=LtiDeepLinkingRequest", teacher), way="present")
    page = send(page, choice=f"class:{school.klass.pk}", name="Term", starts="2030-09-01", time_zone="UTC")
    back, fields = form_in(send(page, targets="unit:people").text)
    assert back.startswith(edx.issuer) and requests.post(back, fields, timeout=30).status_code == 200
    page = launch(edx, "ana")
    assert page.redirect_chain[-1][0] == f"/classes/{school.klass.pk}/map/#unit-people"

    url = reverse("passback:course", args=[school.klass.pk, Context.objects.get().pk])
    exchange(0)
    assert (Feed.objects.get().roster_problem, Feed.objects.get().roster_report["added"]) == ("", 2)
    listed = Identity.objects.get(subject="bo").user
    assert (listed.name, signed_in(launch(edx, "bo"))) == ("Bo", listed)
    assert Identity.objects.get(subject="ana").user == signed_in(page)

    grade("ana", 0.9)
    grade("bo", 0)  # Cy has done no practice, which is 0 too
    assert "submit grades only" in exchange(0, sends="total")
    ask(edx, "mode/declarative")
    launch(edx, "tea", teacher)
    assert exchange(0, action="retry") == ""
    assert ask(edx, "gradebook") == {"columns": 1, "grades": {"ana": 0.9, "bo": 0, "cy": 0}}
    grade("bo", 0.5)
    exchange(6)
    assert ask(edx, "gradebook") == {"columns": 1, "grades": {"ana": 0.9, "bo": 0.5, "cy": 0}}
