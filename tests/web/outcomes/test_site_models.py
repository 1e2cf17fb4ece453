import numpy as np
import pytest
from django.utils import timezone

from pathloom.web.learning.api import Batch
from pathloom.web.outcomes import api
from pathloom.web.outcomes.cases import OUTCOMES
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.training.api import retire_fitted_on
from pathloom.web.training.contests import sweep_contests
from pathloom.web.training.jobs import JOBS
from pathloom.web.training.models import Contest, Edition
from tests.web.outcomes.cohort import KEY, Cohort
from tests.web.school import build_school, person

pytestmark = pytest.mark.django_db
ALL_ENTRANTS = OutcomeTrial.entrants


@pytest.fixture
def cohort(monkeypatch):
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    cohort = Cohort()
    api.register_outcome(cohort.outcome())
    yield cohort
    del OUTCOMES[KEY], JOBS[KEY]


@pytest.fixture
def staff(client):
    client.force_login(person("registrar", is_staff_member=True))
    return client


def fit():
    api.fit_outcome(KEY, now=timezone.now())
    return api.serving_predictor(KEY)


def page(client):
    return client.get(api.model_page(KEY)).text


def test_rules_serve_until_a_model_clearly_beats_them(cohort, staff, monkeypatch):
    monkeypatch.setattr(OutcomeTrial, "entrants", ALL_ENTRANTS)
    assert api.serving_predictor(KEY) is None
    assert "Plain rules" in page(staff)
    predictor = fit()
    assert predictor.rows == 120  # two students in three
    text = page(staff)
    assert all(name in text for name in ("bpnn", "boosted", "linear", "blend", "60 students whom it had never seen"))
    assert "Failed" not in text
    assert "Gender: female" in text
    assert "nonbinary" not in text
    assert "one small group is hidden" in text


def test_no_model_wins_on_noise(cohort):
    cohort.effect = 0
    assert fit() is None
    assert Contest.objects.get().status == "done"


def test_rules_that_are_as_good_keep_serving(cohort):
    cohort.outcome_of = lambda left, marks: np.where((marks < 0) ^ (np.arange(180) % 7 == 0), "left", "no").astype(
        object
    )
    api.register_outcome(cohort.outcome(rules=lambda table: table.by_name["marks"].values < 0))
    assert fit() is None


def test_too_few_cases_and_one_class_get_a_plain_message(cohort, staff):
    cohort.size = 20
    assert fit() is None
    assert "known for 60 cases. It is for 20." in page(staff)
    cohort.size, cohort.outcome_of = 90, lambda left, marks: np.full(len(left), "left", object)
    assert fit() is None
    assert "only one class" in page(staff)


def test_leaks_and_protected_columns_are_no_features(cohort, staff):
    cohort.extra = {
        "refund": lambda left: np.where(left, 50.0, np.nan),
        "age": lambda left: np.arange(180.0) % 5 + left,
    }
    assert set(fit().columns) == {"marks", "late"}
    assert "“Refund” was left out" in page(staff)


def test_a_model_whose_column_turns_out_to_leak_is_retired(cohort, staff):
    cohort.extra = {"refund": lambda left: np.random.default_rng(2).normal(left)}
    assert "refund" in fit().columns
    cohort.extra = {"refund": lambda left: left * 1.0}
    assert "refund" not in fit().columns
    assert "may no longer be used" in page(staff)


def test_numbers_and_growing_sets_of_classes_are_contested(cohort, staff):
    cohort.outcome_of = lambda left, marks: 10 + 2 * marks - 2 * left + np.random.default_rng(3).normal(size=len(left))
    api.register_outcome(cohort.outcome(positive=None, rules=None))
    assert fit().classes == ()
    assert "Squared error" in page(staff)
    api.forget_outcome(KEY, now=timezone.now())
    cohort.outcome_of = Cohort().outcome_of
    assert fit().classes == ("left", "stayed")
    cohort.outcome_of = lambda left, marks: np.where(left, "left", np.resize(["job", "study"], 180)).astype(object)
    assert fit().classes == ("job", "left", "study")


def test_the_sweep_refits_when_the_cases_have_grown_by_half(cohort):
    fit()
    for size, contests in ((260, 1), (270, 2)):
        cohort.size = size
        sweep_contests(timezone.now())
        assert Contest.objects.filter(seat__job=KEY).count() == contests


def test_a_pin_holds_until_staff_remove_it(cohort, staff):
    fit()
    staff.post(api.model_page(KEY) + "?do=pin", {"model": "default"})
    assert fit() is None
    assert "Staff pinned it" in page(staff)
    staff.post(api.model_page(KEY) + "?do=unpin")
    assert api.serving_predictor(KEY).name == "linear"


def test_only_staff_pin(cohort, client):
    fit()
    client.force_login(person("tutor", is_teacher=True, is_adviser=True))
    assert client.post(api.model_page(KEY) + "?do=pin", {"model": "default"}).status_code == 403
    assert api.serving_predictor(KEY)


def test_erasing_cases_retires_the_models_and_brings_a_refit(cohort, django_capture_on_commit_callbacks):
    fit()
    with django_capture_on_commit_callbacks(execute=True):
        api.forget_outcome(KEY, now=timezone.now())
    assert api.serving_predictor(KEY) is None
    assert not Edition.objects.get().path.exists()
    sweep_contests(timezone.now())
    assert Contest.objects.filter(status="waiting").count() == 1


def test_undoing_an_import_retires_only_a_model_that_learnt_from_it(cohort):
    klass, used, other = build_school().klass, Batch.objects.create(visible=True), Batch.objects.create(visible=True)
    cohort.imports = (used.pk,)
    fit()
    retire_fitted_on(klass, other.pk, now=timezone.now())
    assert api.serving_predictor(KEY)
    retire_fitted_on(klass, used.pk, now=timezone.now())
    assert api.serving_predictor(KEY) is None
