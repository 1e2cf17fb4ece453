from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.surveys.questionnaire import Wording, check_questionnaire
from pathloom.errors import InputError
from pathloom.web.classes.api import Class, copy_class
from pathloom.web.surveys import api
from tests.web.school import client_of
from tests.web.surveys.setups import answer, close, crowd, opened, url


def counts(name, **options):
    return {scale: len(items) for scale, items in api.read_template(name).scoring(**options).scales.items()}


def test_the_templates_have_their_scales_and_ranges_in_both_languages():
    assert counts("engagement") == {"active": 7, "interaction": 4, "challenge": 7, "evaluation": 2}
    assert list(counts("game")) == ["immersion", "realism", "balance", "feedback", "learning"]
    scales = ["education", "awareness", "ability", "intention", "behaviour", "self_efficacy"]
    assert list(counts("entrepreneurship")) == scales
    assert list(counts("entrepreneurship", facets=True).values()) == [3] * 14 + [5]
    for name, top in (("engagement", 4), ("entrepreneurship", 5), ("game", 5)):
        template = api.read_template(name)
        check_questionnaire(template)
        assert (template.scoring().bounds, template.scoring().item_bounds) == ((1, top), {})
        assert all(each.en and each.zh for q in template.questions for each in (q.wording, *q.options))


def test_a_teacher_builds_a_survey_and_each_form_sent_twice_counts_once(school):
    client = client_of(school.teacher)
    for _ in range(2):
        new = {"title": "期中问卷", "privacy": "anonymous", "waves": "twice", "background": "on"}
        client.post(reverse("surveys:new", args=[school.klass.pk]), new)
    builder = url("questions", school.klass.surveys.get())
    for query, form in [
        ("?scale=", {"en": "Pace"}),
        ("?add=likert", {"en": "Too fast", "zh": "太快", "rating": "agree7", "scale": "scale1", "reversed": "on"}),
        ("?add=choice", {"en": "Where?", "options_en": "Home\r\n\r\nCampus", "options_zh": "家\n学校"}),
        ("?add=open", {"zh": "还有什么？"}),
        ("", {"move": "q3 q2"}),
        ("", {"remove": "year"}),
    ]:
        assert [client.post(builder + query, form).status_code for _ in range(2)] == [302, 302]
    survey = school.klass.surveys.get()
    assert list(survey.questionnaire.by_key) == ["q1", "q3", "q2", "gender", "discipline"]
    assert survey.questionnaire.by_key["q2"].options == (Wording("Home", "家"), Wording("Campus", "学校"))
    scoring = api.scoring_of(survey)
    assert (scoring.scales, scoring.bounds, scoring.reversed) == ({"scale1": ("q1",)}, (1, 7), {"q1"})
    assert [wave.name for wave in survey.waves.all()] == ["Before", "After"]
    page = client.post(builder + "?add=likert", {"en": "Too slow", "rating": "agree5", "scale": "scale1"}).text
    assert "same number of points" in page and "Too slow" in page


@pytest.mark.parametrize("privacy", ["anonymous", "pseudonymous"])
def test_once_answered_only_wording_and_order_change(school, privacy):
    wave, client = opened(school.klass, privacy), client_of(school.teacher)
    answer(wave, [school.student])
    first, *rest = wave.survey.questionnaire.questions
    for changed in ([], [replace(first, reversed=True)], [replace(first, options=first.options[::-1])]):
        with pytest.raises(InputError, match="Students have answered"):
            api.change_questionnaire(wave.survey, lambda old, new=changed: replace(old, questions=(*new, *rest)))
    client.post(url("questions", wave.survey) + "?question=immersion1", {"en": "It gripped me.", "reversed": "on"})
    client.post(url("questions", wave.survey) + "?details", {"en": "Play", "privacy": "named"})
    client.post(url("survey", wave.survey), {"action": "delete"})
    survey = school.klass.surveys.get()
    assert (survey.title, survey.privacy) == ("Play", privacy)
    assert survey.questionnaire.questions == (replace(first, wording=Wording("It gripped me.")), *rest)


def test_wave_dates_are_in_the_class_time_zone_and_an_assistant_changes_nothing(school):
    Class.objects.update(time_zone="Asia/Shanghai")
    survey, client = api.create_survey(school.klass, "game", now=timezone.now()), client_of(school.teacher)
    form = {"name": "After", "opens": "2090-01-02T08:00", "closes": "2090-01-01T08:00"}
    assert "close after it opens" in client.post(url("wave", survey), form).text
    client.post(url("wave", survey), {**form, "closes": ""})
    wave = survey.waves.get()
    assert wave.opens.isoformat() == "2090-01-02T00:00:00+00:00"
    opening = {"wave": wave.pk, "action": "open"}
    assert client_of(school.assistant).post(url("survey", survey), opening).status_code == 403


def test_next_term_has_the_questions_and_shifted_dates_but_no_answers(school):
    wave, week = opened(school.klass), timedelta(weeks=1)
    answer(wave, crowd(school.klass, 5))
    close(wave)
    klass = copy_class(
        school.klass, school.teacher.user, name="Next", starts=school.klass.starts + week, now=wave.opens
    )
    copy = klass.surveys.get()
    assert copy.questionnaire == wave.survey.questionnaire and copy.salt != wave.survey.salt
    assert [(w.opens, w.closed, w.responses.count()) for w in copy.waves.all()] == [(wave.opens + week, None, 0)]
