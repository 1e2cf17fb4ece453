from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.careers.career_map import CareerMap
from pathloom.engine.careers.gaps import Band, Gap, State, competitiveness, find_gaps
from pathloom.engine.careers.levels import SkillLevel, skill_levels
from pathloom.engine.careers.occupation import Basis, Evidence, Need, Occupation, Opening
from pathloom.engine.careers.plans import make_plan, openings_for
from pathloom.engine.careers.ranking import rank_careers
from pathloom.engine.careers.similar import similar_occupations
from pathloom.engine.careers.weighing import assessment_evidence

SPEAK, CODE, SELL, MATHS, TEACH = "2.A.1.d", "2.B.3.e", "2.C.1.d", "2.C.4.a", "2.C.6"
CURIOUS, BOLD, KIND = (0.2, 0.9, 0.2, 0.1, 0.2, 0.5), (0.1, 0.2, 0.3, 0.4, 0.9, 0.3), (0.1, 0.3, 0.4, 0.9, 0.3, 0.2)


def job(key, interests, direction, *skills, zone=4, description=""):
    needs = {SPEAK: Need(0.9, 0.6)} | {skill: Need(0.8, 0.6) for skill in skills}
    return Occupation(key, key.title(), description, needs, interests, zone, direction=direction)


JOBS = (
    job("analyst", CURIOUS, "Data", MATHS, CODE),
    job("developer", CURIOUS, "Data", CODE),
    job("seller", BOLD, "Sales", SELL, description="向顾客销售产品"),
    job("cashier", BOLD, "Sales", SELL, zone=2),
    job("teacher", KIND, "Care", TEACH),
    Occupation("other", "All other", "销售其他产品"),
)
CAREERS = CareerMap(JOBS)


def shown(*skills, score=0.9, basis=Basis.COURSE):
    return skill_levels(Evidence(skill, basis, score, 1, "Term one") for skill in skills)


def ranks(ranking):
    return [(career.occupation.key, career.rank) for career in ranking.careers]


def test_a_level_is_coverage_times_score():
    levels = skill_levels(Evidence(CODE, Basis.PRACTICE, score, 0.5, str(score)) for score in (1, 0.5))
    assert levels[CODE].shown == pytest.approx(0.8 * 0.75 * 0.75)


def test_thin_evidence_gives_no_level_however_often_it_is_repeated_but_failure_does():
    assert skill_levels([Evidence(CODE, Basis.PRACTICE, 1, 0.1, "Loops")] * 50)[CODE].words == "Not enough evidence"
    assert shown(CODE, score=0)[CODE].shown == 0


def test_self_ratings_are_kept_and_change_no_advice():
    levels = shown(SELL, SPEAK, basis=Basis.SELF)
    assert (levels[SELL].self_rating, levels[SELL].shown, levels[SELL].evidence) == (0.9, None, ())
    assert rank_careers(CAREERS, CURIOUS, levels) == rank_careers(CAREERS, CURIOUS)
    assert competitiveness(CAREERS, "seller", levels).band == Band.UNKNOWN


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.lists(st.builds(Evidence, st.just(CODE), st.sampled_from(Basis), st.floats(), st.floats(-1, 2), st.text("ab")))
)
def test_any_evidence_gives_a_level_in_range_and_a_ranking(evidence):
    levels = skill_levels(evidence)
    assert all(0 <= (level.shown or 0) <= 1 for level in levels.values())
    assert rank_careers(CAREERS, BOLD, levels).ranked == 5


def test_interests_alone_rank_careers_and_equals_share_a_rank():
    ranking = rank_careers(CAREERS, CURIOUS)
    assert ranks(ranking)[:2] == [("analyst", 1), ("developer", 1)]
    assert ranks(ranking)[-1] == ("other", None)
    assert ranking.careers[0].reasons == ("It suits your interest in investigating.",)
    assert "no skill profile" in ranking.careers[-1].cautions[0]
    assert all(career.reasons and "%" not in "".join(career.reasons) for career in ranking.careers)


def test_work_that_needs_far_less_preparation_ranks_lower_and_says_so():
    ranking = rank_careers(CAREERS, BOLD)
    assert ranks(ranking)[:2] == [("seller", 1), ("cashier", 2)]
    assert "secondary school" in ranking.careers[1].cautions[0]
    assert ranks(rank_careers(CAREERS, BOLD, zone=2))[0] == ("cashier", 1)


@pytest.mark.parametrize(("interests", "note"), [((), "questionnaire"), ((0.7,) * 5 + (0.75,), "about equal")])
def test_with_nothing_to_go_on_careers_come_unranked_from_each_direction(interests, note):
    ranking = rank_careers(CAREERS, interests, limit=3)
    assert ranks(ranking) == [("analyst", None), ("seller", None), ("teacher", None)]
    assert note in ranking.notes[1]


def test_shown_skills_rank_careers_and_are_named_with_their_source():
    first = rank_careers(CAREERS, (), shown(TEACH, SPEAK)).careers[0]
    assert first.occupation.key == "teacher"
    assert first.reasons == ("It draws on Education and Training, which you have shown in “Term one”.",)


def test_direction_scores_count_but_do_not_overrule_clear_interests():
    scores = {"Care": 0.8, "Data": 0.1, "Sales": 0.1}
    assert ranks(rank_careers(CAREERS, directions=scores))[0] == ("teacher", 1)
    assert ranks(rank_careers(CAREERS, CURIOUS, directions=scores))[0] == ("analyst", 1)


def test_a_search_or_a_later_page_keeps_the_overall_ranks():
    assert ranks(rank_careers(CAREERS, BOLD, among={"cashier", "gone"})) == [("cashier", 2)]
    assert ranks(rank_careers(CAREERS, BOLD, start=1, limit=1)) == [("cashier", 2)]
    assert rank_careers(CareerMap([]), BOLD).careers == ()


def test_a_distinctive_skill_comes_before_one_that_every_career_needs_more():
    assert [(gap.skill, gap.state) for gap in find_gaps(CAREERS, "teacher", {})] == [
        (TEACH, State.UNKNOWN),
        (SPEAK, State.UNKNOWN),
    ]


def test_mastering_a_concept_closes_its_gap():
    assert [gap.skill for gap in find_gaps(CAREERS, "teacher", shown(TEACH, basis=Basis.PRACTICE))] == [SPEAK]


@pytest.mark.parametrize(
    ("score", "band"), [(0.1, Band.STARTING), (0.3, Band.BUILDING), (0.5, Band.CLOSE), (0.9, Band.STRONG)]
)
def test_the_band_rises_with_her_results(score, band):
    assert competitiveness(CAREERS, "teacher", shown(TEACH, SPEAK, score=score)).band == band


def test_an_occupation_with_no_profile_says_so():
    standing = competitiveness(CAREERS, "other", shown(SELL))
    assert (standing.band, standing.gaps) == (Band.NO_PROFILE, ())
    assert "“All other” has no skill profile" in standing.reasons[0]


def test_a_plan_spreads_over_the_gaps_and_names_those_that_nothing_serves():
    offers = [
        Opening("course", "sales", "Sales", {SELL: 1}),
        Opening("concept", "sums", "Sums", {MATHS: 0.3}),
        Opening("course", "algebra", "Algebra", {MATHS: 0.9}),
        Opening("course", "python", "Python", {CODE: 0.6}),
    ]
    gaps = find_gaps(CAREERS, "analyst", {})
    plan = make_plan(gaps, offers * 2)
    assert [step.key for step in plan.steps] == ["course:algebra", "course:python", "concept:sums"]
    assert "Programming" in plan.steps[1].reason
    assert [gap.skill for gap in plan.unserved] == [SPEAK]
    assert [opening.key for opening in openings_for(gaps[0], offers)] == ["algebra", "sums"]


def test_similar_occupations_share_needs_and_ignore_the_related_table():
    misled = CareerMap(replace(each, related=("teacher",)) for each in JOBS)
    first = similar_occupations(misled, "developer")[0]
    assert first.occupation.key == "analyst"
    assert "Programming" in first.reason


def test_an_occupation_with_no_profile_finds_its_like_by_its_words():
    assert [each.occupation.key for each in similar_occupations(CAREERS, "other")] == ["seller"]


@pytest.mark.parametrize(
    ("level", "needed", "state", "borderline"),
    [(0.5, 0.6, "short", True), (0.3, 0.6, "short", False), (0.43, 0.46, "met", True), (0.9, 0.6, "met", False)],
)
def test_a_verdict_that_the_levels_names_would_belie_is_borderline(level, needed, state, borderline):
    gap = Gap(CODE, Need(1, needed), SkillLevel(CODE, level), 1, False)
    assert (gap.state, gap.borderline) == (state, borderline)


def test_a_companys_top_mark_alone_makes_her_capable():
    levels = skill_levels(assessment_evidence("A project", {"2.C.1.d": 5, "2.C.1.c": 4}, stand_in=False))
    assert [(each.shown, each.words) for each in levels.values()] == [(0.45, "Capable"), (0.36, "Developing")]
