from datetime import UTC, datetime

import pytest
from django.template import Context, Template
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django_tasks import task
from django_tasks_db.management.commands.db_worker import Worker
from django_tasks_db.models import DBTaskResult

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.engine.surveys.questionnaire import Wording
from pathloom.web.notices.api import Notice, notify
from pathloom.web.ui.api import current_language, speaking
from tests.web.school import client_of, person

CHOOSE, SIGN_IN = reverse("accounts:language"), reverse("accounts:sign_in")
IN_CHINESE, IN_ENGLISH = '<html lang="zh-hans">', '<html lang="en-gb">'


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", IN_CHINESE),
        ("de,zh;q=0.5", IN_CHINESE),
        ("zh;q=0.4,en-US", IN_ENGLISH),
        ("zh;q=0", IN_ENGLISH),
        ("de", IN_ENGLISH),
        (";;;", IN_ENGLISH),
    ],
)
def test_a_visitor_is_answered_in_her_browsers_language(db, header, expected):
    for path in (SIGN_IN, "/no-such-page/"):
        assert expected in Client().get(path, headers={"accept-language": header}).text
    assert current_language() == "en"


def test_a_choice_made_before_signing_in_follows_her_to_other_devices_and_is_hers_alone(db):
    mei, ann, lab = person("mei"), person("ann", language="en"), Client()
    assert lab.post(CHOOSE, {"language": "zh-hans", "next": "https://elsewhere.example/"}).url == "/"
    page = lab.get(SIGN_IN).text
    assert IN_CHINESE in page and "help translated" in page
    for user, expected in ((mei, IN_CHINESE), (ann, IN_ENGLISH)):
        user.set_password("a long secret")
        user.save()
        lab.post(SIGN_IN, {"username": user.username, "password": "a long secret"})
        assert expected in lab.get(CHOOSE).text
    mei.refresh_from_db()
    assert (mei.language, mei.course_language) == ("zh-hans", "zh-hans")

    phone = client_of(mei)
    assert IN_CHINESE in phone.get(CHOOSE).text
    assert IN_CHINESE in phone.post(CHOOSE, {"language": "klingon"}).text
    assert phone.post(CHOOSE, {"language": "en", "next": "/account/"}).url == "/account/"
    assert "help translated" not in phone.get(CHOOSE).text


def test_a_notice_is_worded_for_each_reader_whoever_caused_it(db):
    with speaking("zh-hans"):
        notify([person("mei", language="zh-hans"), person("ann")], lambda: gettext("Monday"), "/", now=timezone.now())
    assert dict(Notice.objects.values_list("user__username", "text")) == {"mei": "星期一", "ann": "Monday"}


@task
def name_the_day():
    return gettext("Monday")


def test_a_job_speaks_the_language_of_whoever_started_it(db):
    with speaking("zh-hans"):
        hers = name_the_day.enqueue()
    his = name_the_day.enqueue()
    worker = Worker.__new__(Worker)
    worker._run_tasks = 0
    for result, expected in ((hers, "星期一"), (his, "Monday")):
        worker.run_task(job := DBTaskResult.objects.get(pk=result.id))
        assert job.return_value == expected and current_language() == "en"


def test_dates_skills_and_questions_follow_the_reader():
    page = Template('{{ at|date:"D j M, H:i" }}|{{ at|date:"j F Y" }}|{{ skill.label }}|{{ question }}')
    at, question = datetime(2027, 3, 1, 9, 5, tzinfo=UTC), Wording("Why?", "为什么？")
    context = Context({"at": at, "skill": SKILLS["2.C.4.a"], "question": question})
    assert page.render(context) == "Mon 1 Mar, 09:05|1 March 2027|Mathematics (knowledge)|Why?"
    with speaking("zh-hans"):
        assert page.render(context) == "3月1日 星期一 09:05|2027年3月1日|数学|为什么？"


def test_a_list_escapes_its_items():
    assert Template("{{ names|comma_list }}").render(Context({"names": ["<b>", 2]})) == "&lt;b&gt;, 2"
