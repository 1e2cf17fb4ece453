"""Changing only her gender changes none of her advice, even where it would have predicted where graduates went."""

import re

import pytest
from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.web.careers.api import set_goal
from pathloom.web.careers.models import Goal, Step
from pathloom.web.careers.sources import direction_scores
from pathloom.web.graduates.api import OUTCOME
from pathloom.web.outcomes.api import fit_outcome
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.profiles.api import set_interests
from pathloom.web.registry import api as registry
from tests.web.careers.hopes import NEGOTIATION, map_concepts
from tests.web.graduates.alumni import went
from tests.web.school import client_of, practise

SOFTWARE, FINANCE = "Software and data", "Finance and accounting"
CODES = {"Computing": ("C1", "C2", "C3"), "Finance": ("F1", "F2", "F3")}
PAGES = ("careers/", "careers/about/founder/", "goal/", "plan/", "plan/interview/", "goal/record/", "courses/")
# Of Computing, every man went into software and half of the women did: three in four, if gender is not looked at.
GRADUATES = [
    ("Computing", "Man", SOFTWARE, 40),
    ("Computing", "Woman", SOFTWARE, 20),
    ("Computing", "Woman", FINANCE, 20),
    ("Finance", "Man", FINANCE, 40),
    ("Finance", "Woman", FINANCE, 40),
]


def study(students):
    registry.add_grades(
        (each, code, "2022 Autumn", Result.PASSED, 0.7) for each in students for code in CODES[each.programme]
    )


def fit_directions():
    registry.add_listings(Listing(code, code, subject=subject) for subject, codes in CODES.items() for code in codes)
    for group, (programme, gender, direction, size) in enumerate(GRADUATES):
        details = {"status": registry.Status.GRADUATED, "programme": programme, "gender": gender}
        people = [registry.add_student(f"{group}-{place}", **details) for place in range(size)]
        study(people)
        went(people, direction=direction, graduated=2023)
    fit_outcome(OUTCOME, now=timezone.now())


def test_changing_only_her_gender_changes_none_of_her_advice(school, monkeypatch):
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    user, her = school.student.user, client_of(school.student)
    map_concepts(school)
    fit_directions()
    registry.add_listings([Listing("NEG1", "Bargaining", skills={NEGOTIATION: 0.5})])
    study([registry.add_student("student", user=user, programme="Computing")])
    set_interests(user, (0.2, 0.4, 0.3, 0.6, 0.9, 0.5))
    practise(school.student, "costs", [True, False, True, True])

    def advice_as(gender):
        registry.add_student("student", user=user, programme="Computing", gender=gender)
        Goal.objects.all().delete()
        Step.objects.all().delete()
        set_goal(user, "founder", now=timezone.now())
        pages = {path: re.sub(r"<[^>]*>", "", her.get(f"/path/{path}").text) for path in PAGES}
        return direction_scores(user, timezone.now()), pages

    scores, pages = advice_as("Woman")
    assert scores[SOFTWARE] == pytest.approx(0.75, abs=0.1)
    assert "Ranked by: your interests, the skills you have shown, where graduates went." in pages["careers/"]
    assert "Bargaining" in pages["plan/"] and "Bargaining" in pages["courses/"]
    assert advice_as("Man") == advice_as("") == (scores, pages)
