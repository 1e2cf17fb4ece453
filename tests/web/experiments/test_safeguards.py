import io
import zipfile

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.assessments.models import Assessment
from pathloom.web.assessments.setting import delete_assessment
from pathloom.web.classes.api import Condition, Factor, condition_of
from pathloom.web.evidence.api import Document, make_document
from pathloom.web.experiments.api import end_experiment, order_report, outcomes_on_offer
from pathloom.web.experiments.checks import before_ending, cautions, sizing_of
from pathloom.web.experiments.forms import DesignForm
from pathloom.web.experiments.reporting import report_of
from pathloom.web.surveys import api as surveys
from pathloom.web.surveys.building import delete_survey
from pathloom.web.surveys.waves import delete_wave
from tests.web.experiments.setups import DAY, crowd, draft, sit, start, timed_test, url
from tests.web.school import client_of, enrol


def consent(students):
    for student in students:
        surveys.set_consent(student, now=timezone.now(), research=True)


def waves_and_scale(klass, *names):
    """The key is of a scale at the last wave."""
    survey = surveys.create_survey(klass, "game", now=timezone.now(), background=False)
    waves = [surveys.add_wave(survey, name) for name in names]
    return *waves, next(key for key, each in outcomes_on_offer(klass).items() if each.wave == waves[-1])


def reported(experiment):
    return repr(report_of(order_report(experiment, now=timezone.now())).blocks)


def test_a_late_joiner_has_no_arm_until_she_has_a_section(school):
    klass = school.klass
    students = crowd(klass, 4)
    experiment = draft(klass, Factor.PRACTICE, by_section=True)
    assert "only one section cannot be tested" in cautions(experiment, timezone.now())[0]
    start(experiment)
    late = enrol(klass, "late")
    assert condition_of(late, Factor.PRACTICE) is Condition.USUAL
    assert f"have what the class has: {late.user.name}." in client_of(school.teacher).get(url(experiment)).text
    klass.enrolments.filter(pk=late.pk).update(section=students[0].section)
    assert condition_of(klass.enrolments.get(pk=late.pk), Factor.PRACTICE) == condition_of(
        klass.enrolments.get(pk=students[0].pk), Factor.PRACTICE
    )
    assert len(set(experiment.assignments.values_list("unit"))) == 2


def test_she_is_warned_beside_the_checkbox_and_asked_until_she_chooses(school):
    client = client_of(school.student)
    today, mine = (reverse(route, args=[school.klass.pk]) for route in ("learning:today", "surveys:mine"))
    shown = client.get(mine).text
    assert shown.index("could tell from that file") < shown.index("Save my choices") and "without ticking" not in shown
    assert "Make your choice" not in client.get(today).text
    draft(school.klass)
    assert "Make your choice" in client.get(today).text
    client.post(mine, {})
    assert "Make your choice" not in client.get(today).text and not surveys.consenting(school.klass)


def test_power_rests_on_a_coarse_count_of_consents_and_too_few_order_no_report(school):
    students, teacher = crowd(school.klass, 18), client_of(school.teacher)
    experiment = draft(school.klass, Factor.PRACTICE)
    assert "Too few have consented" in teacher.get(url(experiment)).text
    consent(students[:7])
    assert "have consented to research" in teacher.post(url(start(experiment)), {"do": "report"}, follow=True).text
    assert not Document.objects.exists() and sizing_of(experiment).consents == 5
    consent(students[:14])
    sizing = sizing_of(experiment)
    assert (sizing.consents, sizing.power_now) == (10, pytest.approx(0.1077, abs=2e-3))  # two groups of 5 at d = 0.5
    consent(students)
    assert sizing_of(experiment).consents == 15


def test_consent_after_a_wave_closes_is_warned_of_and_explained(school):
    klass, now = school.klass, timezone.now()
    students = crowd(klass, 8)
    wave, key = waves_and_scale(klass, "After")
    experiment = start(draft(klass, Factor.PRACTICE, [key], title='"Why"'))
    surveys.open_wave(wave, now=now)
    shown = client_of(school.teacher).get(reverse("surveys:survey", args=[klass.pk, wave.survey_id])).text
    assert shown.count("“&quot;Why&quot;” can use only the answers") == 2
    assert "no results yet" in before_ending(experiment)
    for student in students:
        surveys.submit_response(wave, student, dict.fromkeys(wave.survey.questionnaire.by_key, 2), now=now)
    surveys.close_wave(wave, now=now)
    consent(students)
    assert "later consent adds nothing" in reported(experiment)


def test_what_a_drawn_experiment_measures_by_cannot_be_deleted(school):
    klass = school.klass
    before, after, spare = (timed_test(klass, title, timezone.now()) for title in ("Before", "After", "Spare"))
    wave, key = waves_and_scale(klass, "After")
    draft(klass, outcomes=[f"test:{spare.pk}"])
    start(draft(klass, Factor.PRACTICE, [f"test:{after.pk}", key], pre_test=before, title="Trial"))
    for delete, measure in (
        (delete_assessment, before),
        (delete_assessment, Assessment.objects.get(pk=after.pk)),
        (delete_wave, wave),
        (delete_survey, wave.survey),
    ):
        with pytest.raises(InputError, match="“Trial” has been randomised"):
            delete(measure)
    delete_assessment(spare)
    assert klass.assessments.count() == 2


def test_the_report_counts_late_sittings_and_thin_sections_and_the_summary_says_what_it_is(school):
    klass, now, teacher = school.klass, timezone.now(), client_of(school.teacher)
    students, test = crowd(klass, 12, "ABCD"), timed_test(klass, "Final", now - DAY)
    experiment = start(draft(klass, Factor.PRACTICE, [f"test:{test.pk}"], by_section=True), now=now - 3 * DAY)
    assert "has no results yet" in teacher.get(url(experiment)).text
    end_experiment(experiment, now=now - 2 * DAY)
    consent(students)
    for place, student in enumerate(students):
        sit(test, student, place % 3)
    said = reported(experiment)
    assert "14 of 14 sittings" in said and "fewer than 5 students analysed: 4." in said
    assert "Arm: Adaptive practice." in said and not before_ending(experiment)
    went = teacher.post(url(experiment), {"do": "export", "format": "csv"}).url
    make_document.call(Document.objects.first().pk)
    assert "each outcome in each arm" in teacher.get(went).text
    assert "summary-by-arm.csv" in zipfile.ZipFile(io.BytesIO(Document.objects.first().file)).namelist()


def test_a_correlation_counts_only_where_the_primary_outcome_has_a_pre_test(school):
    klass = school.klass
    before = timed_test(klass, "Before", timezone.now())
    (_only, alone), (*_both, second) = waves_and_scale(klass, "Once"), waves_and_scale(klass, "Before", "After")
    cases = [("success", None, False), ("success", before, True), ("time", before, False)]
    for place, (key, pre_test, counts) in enumerate([*cases, (alone, before, False), (second, None, True)]):
        experiment = draft(klass, outcomes=[key], pre_test=pre_test, correlation=0.6, title=str(place))
        assert (sizing_of(experiment).needed.students < 159) == counts


def test_the_form_offers_no_outcome_that_has_begun(school):
    klass, now = school.klass, timezone.now()
    timed_test(klass, "Closed", now - 3 * DAY), timed_test(klass, "Coming", now + DAY)
    first, _second, _key = waves_and_scale(klass, "Earlier", "Later")
    surveys.open_wave(first, now=now)
    offered = str(DesignForm(instance=draft(klass), arms=[])["secondary"])
    assert [title in offered for title in ("Closed", "Coming", "Earlier", "Later")] == [False, True, False, True]
