import numpy as np
import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.impact.matching import KEY, count_cases, past_cases
from pathloom.web.outcomes.api import fit_outcome, model_page, serving_predictor
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.placements.api import Stage
from pathloom.web.projects.api import Project
from tests.web.impact.history import feedback, placed
from tests.web.projects.making import MARKETING, published_project
from tests.web.school import client_of, person


def test_a_case_is_a_place_that_says_something_of_the_match_as_it_stood_then(school):
    project = published_project(school.partner, skills=[MARKETING], hours=8)
    people = (person(f"pupil{n}") for n in range(20))
    feedback(feedback(placed(project, next(people), before={MARKETING: 0.9}), 4, 1), 1, 5, by_company=False)
    feedback(feedback(placed(project, next(people)), 1, 1, set_aside=True), 1, 3, by_company=False)
    placed(project, next(people), Stage.CANCELLED, withdrew=True)
    placed(project, next(people), Stage.CANCELLED, withdrew=True, confirmed=None)
    placed(project, next(people), Stage.CANCELLED, no_fault=True)
    placed(project, next(people))
    feedback(placed(project, next(people)), 1, 1, set_aside=True)
    feedback(placed(project, next(people), Stage.ASSESSING), 1, 1)
    Project.objects.update(hours=40, skills=[])
    cases = past_cases(timezone.now())
    assert (cases.target.values.tolist(), count_cases()) == ([4.5, 3, 1], 3)
    assert cases.table.by_name["fit"].values.tolist() == [1, 0, 0]
    assert cases.table.by_name["hours"].values.tolist() == [8, 8, 8]


@pytest.mark.parametrize("hours_matter", [True, False])
def test_a_model_orders_her_list_only_if_it_knows_more_than_profile_fit(school, monkeypatch, hours_matter):
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    heavy, light = (
        published_project(school.partner, title, skills=[MARKETING], hours=hours)
        for title, hours in (("Heavy work", 30), ("Light work", 5))
    )
    rng = np.random.default_rng(1)
    for student in User.objects.bulk_create(User(username=f"pupil{n}") for n in range(90)):
        project, is_able = (heavy, light)[rng.integers(2)], bool(rng.integers(2))
        mark = 1 + is_able + 2 * (project is light if hours_matter else is_able) + int(rng.integers(2))
        feedback(placed(project, student, before={MARKETING: 0.6} if is_able else {}), mark, 3)

    def first():
        text = client_of(school.student).get(reverse("projects:list")).text
        return min((heavy, light), key=lambda each: text.index(each.title))

    assert first() == heavy
    fit_outcome(KEY, now=timezone.now())
    assert (serving_predictor(KEY) is not None) == hours_matter
    assert first() == (light if hours_matter else heavy)
    assert "Profile fit" in client_of(school.staff).get(model_page(KEY)).text
