from dataclasses import replace
from random import Random

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.surveys.questionnaire import Kind, Question, Wording
from pathloom.web.classes.terms import set_archived
from pathloom.web.surveys import api
from pathloom.web.surveys.models import Box, Response
from tests.web.school import client_of
from tests.web.surveys.setups import answer, answer_url, crowd, form_of, opened, url


def add_open_questions(survey, *keys):
    more = tuple(Question(key, Kind.OPEN, Wording("Why?")) for key in keys)
    api.change_questionnaire(survey, lambda old: replace(old, questions=(*more, *old.questions)))


def test_she_is_reminded_until_she_answers(school):
    wave, client = opened(school.klass, "anonymous"), client_of(school.student)
    pages = [reverse(name, args=[school.klass.pk]) for name in ("learning:today", "assessments:mine")]
    assert all(answer_url(wave) in client.get(page).text for page in pages)
    answer(wave, [school.student])
    assert not any(answer_url(wave) in client.get(page).text for page in pages)
    assert "1 of 2 answered (50%)" in client_of(school.teacher).get(url("survey", wave.survey)).text


def test_a_waves_usual_name_is_in_her_language_and_a_typed_one_as_it_was_typed(school):
    wave, today = opened(school.klass), reverse("learning:today", args=[school.klass.pk])
    client = client_of(school.student)
    assert "· Before" not in client.get(today, headers={"Accept-Language": "zh-CN"}).text
    wave.survey.waves.update(name="Done")
    assert "· Done" in client.get(today, headers={"Accept-Language": "zh-CN"}).text


def test_she_resumes_on_her_page_in_her_language_and_nobody_else_does(school):
    wave, client = opened(school.klass), client_of(school.student)
    client.post(answer_url(wave), form_of(client, wave, {"immersion1": 4}, language="zh-hans", later=""))
    page = client.get(answer_url(wave)).text
    assert "游戏让我全神贯注" in page and 'name="q-immersion1" value="4" checked' in page
    assert not Response.objects.exists()
    other = client_of(school.classmate)
    other.cookies["survey-draft"] = client.cookies["survey-draft"].value
    assert other.get(answer_url(wave)).context["sheet"].typed == {}


def test_answers_too_long_for_her_device_stay_in_the_form_and_she_is_told(school):
    wave, client, rng = opened(school.klass), client_of(school.student), Random(1)
    add_open_questions(wave.survey, "x", "y")
    texts = {key: "".join(chr(rng.randrange(0x4E00, 0x9FA0)) for _ in range(1000)) for key in "xy"}
    page = client.post(answer_url(wave), form_of(client, wave, texts, turn=2))
    assert "too long to keep" in page.text and all(text in page.text for text in texts.values())
    assert len(page.cookies["survey-draft"].value) < 4000
    client.post(answer_url(wave), form_of(client, wave, texts, send=""))
    assert Response.objects.get().answers == texts


def test_a_double_send_counts_once_and_shows_the_same_receipt(school):
    wave, client = opened(school.klass, "anonymous"), client_of(school.student)
    form = form_of(client, wave, {"immersion1": 4}, send="", consent="research_anonymous")
    for _ in range(2):
        page = client.post(answer_url(wave), form)
        assert form["receipt"] in page.text and page.cookies["survey-draft"].value == ""
    assert "OTHER" not in client.post(answer_url(wave), {**form, "receipt": "OTHER"}).text
    assert len(Box.objects.get().ballots) == 1 and api.consenting(school.klass) == set()


def test_an_old_form_changes_neither_her_answers_nor_a_withdrawal(school):
    wave, client = opened(school.klass), client_of(school.student)
    form = form_of(client, wave, {"immersion1": 4}, send="", consent="research")
    client.post(answer_url(wave), form)
    assert api.consenting(school.klass) == {school.student.pk}
    api.set_consent(school.student, research=False, now=timezone.now())
    client.post(answer_url(wave), {**form, "q-immersion1": 1})
    assert Response.objects.get().answers == {"immersion1": 4} and api.consenting(school.klass) == set()


def test_an_empty_a_wrong_or_an_outdated_form_is_not_counted(school):
    wave, client = opened(school.klass), client_of(school.student)
    form = form_of(client, wave, {"gender": 1}, send="")
    assert "at least one question" in client.post(answer_url(wave), form).text
    assert "has no such answer" in client.post(answer_url(wave), {**form, "q-realism1": 6}).text
    add_open_questions(wave.survey, "x")
    assert "questions have changed" in client.post(answer_url(wave), {**form, "q-realism1": 5}).text
    assert not Response.objects.exists()


def test_ending_the_class_closes_its_waves_and_she_can_still_withdraw(school):
    wave, now, client = opened(school.klass), timezone.now(), client_of(school.student)
    api.set_consent(school.student, research=True, now=now)
    answer(wave, crowd(school.klass, 5))
    set_archived(school.klass, True, now=now)
    assert api.released_waves(wave.survey) == [wave] and "not open" in client.get(answer_url(wave)).text
    client.post(reverse("surveys:mine", args=[school.klass.pk]))
    assert api.consenting(school.klass) == set()


def test_an_unticked_box_stays_so_across_pages_and_languages_until_she_chooses_elsewhere(school):
    wave, client = opened(school.klass), client_of(school.student)
    api.set_consent(school.student, research=True, now=timezone.now())
    sheet = client.get(answer_url(wave)).context["sheet"]
    form, last = form_of(client, wave, standing=sheet.standing), len(sheet.pages) - 1
    for move in ({"language": "zh-hans", "page": last}, {"turn": last - 1}, {"turn": last}):
        page = client.post(answer_url(wave), form | move, follow=True)
        assert page.context["ticked"] == [] and f'name="standing" value="{sheet.standing}"' in page.text
    page = client.post(answer_url(wave), form | {"turn": 1, "consent": "research"}, follow=True)
    assert 'type="hidden" name="consent" value="research"' in page.text and 'name="q-immersion1" value=""' in page.text
    api.set_consent(school.student, research=False, now=timezone.now())
    assert client.get(answer_url(wave), {"page": last}).context["ticked"] == []


def test_dropping_a_student_does_not_show_whether_she_answered(school):
    wave, students = opened(school.klass), crowd(school.klass, 3)
    answer(wave, students[:1])
    rate = api.response_rate(wave)
    for each in students[:2]:
        each.dropped = timezone.now()
        each.save()
        assert api.response_rate(wave) == rate
