import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from pathloom.engine.answers import Reason
from pathloom.web.learning.api import LogRow, append, hold_batches, new_batch
from pathloom.web.reading.api import record_finish, set_mark
from pathloom.web.suggestions.api import suggestions_for
from tests.web.school import client_of, practise, respond, serve
from tests.web.suggestions.stock import stock, text


@pytest.fixture
def student(school):
    stock(school.klass, text("answers", "costs", staff_only=True, title="Exam answers"))
    return school.student


def url(name, student, *more):
    return reverse(name, args=[student.klass_id, *more])


def listed(page):
    return re.findall(r'data-resource="([^"]+)"', page.text)


def keys(student, count=50):
    return [each.resource.key for each in suggestions_for(student, count, now=timezone.now())]


def test_her_pages_give_the_same_reasoned_list(student):
    practise(student, "margin", [False] * 3)
    client = client_of(student)
    today, library = (client.get(url(name, student)) for name in ("learning:today", "reading:library"))
    assert "You found Margin hard; this explains Costs, which Margin builds on." in strip_tags(today.text)
    assert url("learning:concept", student, "costs") in today.text
    assert len(listed(today)) == 3 and listed(library)[:3] == listed(today)


def test_nothing_finished_dismissed_disliked_closed_or_for_staff_is_suggested(student):
    now, klass = timezone.now(), student.klass
    assert "pitch-1" in keys(student)
    klass.unit_days = {"people": [(now + timedelta(days=3)).date().isoformat(), ""]}
    klass.save()
    record_finish(student, "costs-1", now=now)
    set_mark(student, "margin-1", dismissed=True, now=now)
    set_mark(student, "break-even-1", rating=1, now=now)
    assert set(keys(student)) == {f"{key}-{n}" for key in ("costs", "margin", "break-even") for n in (2, 3)}
    for key in ("pitch-1", "answers"):
        assert client_of(student).get(url("suggestions:open", student, key)).status_code == 404


def test_held_results_change_nothing_until_they_are_released(student):
    before, now, batch = suggestions_for(student, 12, now=timezone.now()), timezone.now(), new_batch(held=True)
    append(student, [LogRow(key=key, concepts=["pitch"], occurred=now, batch=batch) for key in "abcd"], now=now)
    assert suggestions_for(student, 12, now=now) == before
    hold_batches(student.klass, [student.pk], [batch.pk], held=False)
    assert keys(student)[0] == "pitch-1"


def test_a_resource_published_lately_has_a_place(student):
    assert "late" not in keys(student, 3)
    stock(student.klass, text("late", "break-even", level=3), days_ago=1)
    assert keys(student, 3)[2] == "late"
    assert not any(each.new for each in suggestions_for(student, 3, now=timezone.now() + timedelta(days=15)))


def test_she_is_told_which_interests_matched_nothing(student):
    client, mine = client_of(student), url("suggestions:mine", student)
    page = client.post(mine, {"typed": "成本，<i>exam", "example": "Pitching"}, follow=True)
    words = " ".join(strip_tags(page.text).split())
    assert "成本 matches 3 resources &lt;i&gt;exam matches nothing" in words
    assert "You named Pitching as an interest; this explains Pitching." in words
    refused = client.post(mine, {"typed": "x" * 70})
    assert "a few words" in refused.text and "x" * 70 in refused.text and "<b>成本</b>" in refused.text


def test_a_wrong_answer_brings_its_concept_and_what_that_builds_on(school, student):
    def after(serving, who=student):
        return listed(client_of(who).get(url("suggestions:list", student), {"place": "task", "serving": serving.pk}))

    wrong, right, placed = (serve(student, f"margin-{n}") for n in (1, 2, 3))
    assert not after(wrong)
    for serving in (wrong, right, placed):
        respond(serving, serving is right)
    placed.round = student.rounds.create(reason=Reason.PLACEMENT, started=timezone.now())
    placed.save()
    assert {key[:-2] for key in after(wrong)} == {"margin", "costs"}
    assert listed(client_of(student).get(url("learning:task", student, wrong.pk))) == after(wrong)
    assert not after(right) and not after(placed) and not after(wrong, school.classmate)
    assert "data-suggestions" not in client_of(student).get(url("learning:task", student, placed.pk)).text
