from collections import Counter
from itertools import combinations

import numpy as np
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.web.evidence.answers import prepare
from pathloom.web.evidence.choices import Choices
from pathloom.web.evidence.guarding import Sides, safe_pairs, sides_of
from pathloom.web.surveys.api import create_survey
from tests.web.evidence.studies import agree, ask, short_survey, usual
from tests.web.surveys.setups import crowd

EVERYBODY = {f"p{n:02}" for n in range(40)}


def are_apart(sets):
    return all(len(a ^ b) not in range(1, 5) for a, b in combinations([set(), *sets], 2))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sets(st.sampled_from(sorted(EVERYBODY)), max_size=7), min_size=3, max_size=3))
def test_no_two_sets_of_a_waves_respondents_differ_by_a_few(absent):
    consenting = set(sorted(EVERYBODY)[:26])
    waves = [Sides(consenting - each, EVERYBODY - consenting - each) for each in absent]
    for place, wave in enumerate(waves):
        pairs = [safe_pairs(waves, *sorted((place, other))) for other in range(3) if other != place]
        assert all(each.research <= wave.research for each in pairs)
        assert are_apart([part for each in (wave, *pairs) for part in (each.research, each.research | each.others)])


def test_pairs_are_given_up_only_where_a_few_are_missing():
    def paired(absent):
        return len(safe_pairs([Sides(EVERYBODY, set()), Sides(set(sorted(EVERYBODY)[absent:]), set())], 0, 1).research)

    assert [paired(absent) for absent in (0, 2, 5, 9)] == [40, 33, 35, 31]


def test_no_two_reports_differ_by_a_few_in_any_group(school):
    """One woman does not consent, one student is of a rare gender, and one man misses the second wave."""

    def answers(n):
        return usual(n) | {"remark": str(n), "gender": 3 if n == 2 else 1 + (n % 2 or n > 34)}

    survey, students = short_survey(school.klass), crowd(school.klass, 40)
    agree(students[:34])
    ask(survey, "Before", students, answers)
    ask(survey, "After", students[:39], answers)
    before, after = survey.waves.all()

    def sets(research_only):
        choices = Choices(after.pk, before.pk, research_only, group="gender", ancova=True)
        columns = {name: each.values for name, each in prepare(survey, choices)[0].by_name.items()}
        later, adjusted = columns["wave"] != "Before", ~np.isnan(columns["joy (Before)"])
        paired = np.array([not code.startswith("alone") for code in columns["respondent"]])
        assert "Unusual" not in columns["gender"]
        groups = [chosen & (columns["gender"] == level) for chosen in (later, adjusted) for level in ("Woman", "Man")]
        return [set(columns["remark"][chosen]) for chosen in (later, later & paired, adjusted, *groups)]

    everybody = sets(False)
    assert len(everybody[0]) == 39 and min(map(len, everybody)) >= 5
    assert are_apart([*everybody, *sets(True)])
    survey.waves.filter(pk=after.pk).update(name="Renamed")
    assert sets(False) == everybody


def test_a_report_keeps_groups_that_an_export_must_blank(school):
    """Each gender has six of the first year and three of each other, so only the first shows beside gender."""
    survey = create_survey(school.klass, "game", now=timezone.now())
    students = crowd(school.klass, 24)
    ask(survey, "Once", students, lambda n: {"immersion1": 3, "gender": 1 + n % 2, "year": (1, 1, 2, 3)[n // 2 % 4]})

    def years(**options):
        return sorted(Counter(sides_of(survey, survey.waves.get(), **options).others.by_name["year"].values).items())

    assert years(for_export=True) == [("", 12), ("First year", 12)]
    assert years() == [("First year", 12), ("Second year", 6), ("Third year", 6)]
