from collections import Counter
from dataclasses import replace

import numpy as np
from django.utils import timezone
from pytest import approx
from scipy import stats

from pathloom.engine.surveys.analysis import analyse
from pathloom.engine.surveys.questionnaire import Kind, Question, Wording
from pathloom.formats.survey_report.answers import sample_section
from pathloom.web.classes.api import Class
from pathloom.web.evidence.answers import prepare
from pathloom.web.evidence.choices import Choices
from pathloom.web.evidence.guarding import exported_rows
from pathloom.web.surveys.api import change_questionnaire, create_survey
from tests.web.evidence.studies import agree, ask, imported, made, results_url, short_survey, usual
from tests.web.school import client_of
from tests.web.surveys.setups import crowd


def test_an_ordinary_class_loses_nobody_from_its_teaching_report(school):
    """15 women, 11 men and one other; three refuse research, and three miss the first wave."""

    def answers(n):
        return usual(n) | {"gender": 1 if n < 15 else 2 if n < 26 else 3}

    survey, students = short_survey(school.klass), crowd(school.klass, 27)
    agree(students[3:])
    ask(survey, "Before", students[3:], lambda n: answers(n + 3) | {"joy1": 1 + n % 3})
    ask(survey, "After", students, answers)
    before, after = survey.waves.all()
    found = analyse(*prepare(survey, Choices(after.pk, before.pk, group="gender", ancova=True)))
    assert (found.n, found.changes[0].test.n, found.ancovas[0].test.n) == (27, 24, 23)
    scores = np.array([(a["joy1"] + a["joy2"] + 6 - a["joy3"]) / 3 for a in map(usual, range(27))])
    compared = found.groupings[0].comparisons[0]
    assert compared.p == approx(stats.ttest_ind(scores[:15], scores[15:26], equal_var=False).pvalue)
    assert compared.test.groups["Man"].mean == approx(round(scores[15:26].mean(), 1))
    counts = [row[:2] for row in list(sample_section(found))[1].rows[1:]]
    assert counts == [("Woman", "about 15"), ("Man", "about 10"), ("Not given or not shown", "fewer than 5")]


def test_a_research_report_is_rounded_where_a_group_lacks_a_few(school):
    survey, students = short_survey(school.klass), crowd(school.klass, 20)
    agree(students[5:])
    ask(survey, "Once", students)
    wave = survey.waves.get().pk
    asked = [Choices(wave, group="gender"), Choices(wave, research_only=True, group="gender")]
    assert [analyse(*prepare(survey, each)).rounded for each in asked] == [False, True]


def test_a_poll_counts_every_opinion(school):
    survey, options = short_survey(school.klass), (Wording("Fine"), Wording("Too fast"))
    poll = tuple(Question(key, Kind.CHOICE, Wording(key), options) for key in ("pace", "skipped"))
    change_questionnaire(survey, lambda old: replace(old, scales=(), questions=poll))
    ask(survey, "Once", crowd(school.klass, 30), lambda n: {"pace": 1 + (n < 3)})
    page = client_of(school.teacher).get(results_url(survey))
    report = made(school, f"{results_url(survey)}report/", wave=survey.waves.get().pk).report
    assert [(row.label, row.count) for row in page.context["summary"].choices[0].rows] == [
        ("Fine", "27"),
        ("Too fast", "3"),
    ]
    assert "Nobody answered" in page.text and all(text in report for text in ("No scale", "Too fast", "90.0%"))


def test_an_import_into_a_simulated_class_is_not_called_simulated(school):
    Class.objects.update(simulated=True)
    report = made(school, f"{imported(school).url}report/").report
    assert "Responses analysed: 20" in report and "simulated" not in report


def test_an_export_blanks_groups_that_are_small_together(school):
    """Each gender has six of the first year and three of each other, so only the first shows beside gender."""
    survey, students = create_survey(school.klass, "game", now=timezone.now()), crowd(school.klass, 24)
    agree(students)
    ask(survey, "Once", students, lambda n: {"immersion1": 3, "gender": 1 + n % 2, "year": (1, 1, 2, 3)[n // 2 % 4]})
    assert Counter(exported_rows(survey, survey.waves.get()).by_name["year"].values) == {"": 12, "First year": 12}
