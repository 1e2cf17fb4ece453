import numpy as np
from django.utils import timezone

from pathloom.engine.advising.catalogue import Result
from pathloom.web.alerts.leaving import KEY, LEAVING
from pathloom.web.outcomes.api import fit_outcome
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.profiles.api import Audience, set_sharing
from pathloom.web.registry.api import Student, add_grades, add_student
from tests.web.alerts.setups import read


def test_a_case_has_only_the_results_that_she_had_by_then(db):
    left, early = (add_student(number, status="withdrawn") for number in "12")
    add_grades(
        [
            (left, "A", "2020 Autumn", Result.PASSED, 0.8),
            (left, "B", "2021 Spring", Result.FAILED, 0.2),
            (left, "C", "2021 Autumn", Result.WITHDRAWN, None),  # her leaving itself
            (early, "A", "2024 Autumn", Result.FAILED, 0.1),  # of an intake that has no graduates yet
            (add_student("3"), "A", "2024 Autumn", Result.PASSED, 0.9),
        ]
    )
    cases = LEAVING.rows(timezone.now())
    assert (cases.students, cases.target.values.tolist()) == ([left.pk] * 2, ["left"] * 2)
    found = {name: cases.table.by_name[name].values for name in ("mean_score", "score_trend", "rule_points")}
    np.testing.assert_equal(found, {"mean_score": [0.8, 0.5], "score_trend": [np.nan, -0.6], "rule_points": [0, 1]})


def test_past_students_of_the_registry_show_an_adviser_what_the_rules_miss(school, monkeypatch):
    """Nobody failed a course, but most of those who scraped through left."""
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    # Three in a row are alike, so the third that is held out by id is the same wherever the ids begin.
    user, grades = school.student.user, [0.5 + place // 3 % 10 / 25 for place in range(300)]
    past = Student.objects.bulk_create(
        Student(number=f"p{place}", status="withdrawn" if (grade < 0.6) != (place // 3 % 13 == 6) else "graduated")
        for place, grade in enumerate(grades)
    )
    add_grades((each, "A", "2020 Autumn", Result.PASSED, grade) for each, grade in zip(past, grades, strict=True))
    add_grades([(add_student("1", user=user), "A", "2025 Autumn", Result.PASSED, 0.5)])
    assert "Past students" not in read(school.adviser, "alerts:advisee", user.pk)
    fit_outcome(KEY, now=timezone.now())
    page = read(school.adviser, "alerts:advisees")
    assert "Student Act now" in page and "in 10 like this one left without a degree" in page
    assert "Mean grade" in page and "50% (usually" in page
    add_student("1", user=user, gender="Man")
    assert read(school.adviser, "alerts:advisees") == page
    set_sharing(user, Audience.ADVISER, ["mastery"])
    assert "Past students" not in read(school.adviser, "alerts:advisee", user.pk)
