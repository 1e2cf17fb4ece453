import re
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.venture.bots import Bot, option_scores, play_out
from pathloom.engine.venture.checks import NAMES
from pathloom.engine.venture.plans import idle_plan, make_legal
from pathloom.engine.venture.runs import Run, Served
from pathloom.engine.venture.scenario import Area, Effects, Kind, Look
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import INFORMED
from pathloom.engine.venture.tournament import final_companies, idle, in_style, prepare
from pathloom.formats.courses.reading import read_course
from pathloom.formats.scenarios import built_in_scenarios

SCENARIOS = list(built_in_scenarios().values())
CAMPAIGNS = [each for each in SCENARIOS if each.kind is Kind.CAMPAIGN]
CASES = [each for each in SCENARIOS if each.kind is Kind.CASE]
DILEMMAS = list({dilemma.key: dilemma for scenario in SCENARIOS for dilemma in scenario.dilemmas}.values())
each_campaign = pytest.mark.parametrize("campaign", CAMPAIGNS, ids=lambda each: each.key)
each_case = pytest.mark.parametrize("case", CASES, ids=lambda each: each.key)


@pytest.fixture(scope="module")
def course_concepts():
    return {concept.key for concept in read_course(BUILT_IN_COURSE).course.concepts}


def prose_of(dilemma):
    texts = [dilemma.title, dilemma.story, dilemma.hint]
    texts += [text for choice in dilemma.choices for text in (choice.text, choice.outcome, choice.twist_outcome)]
    return " ".join(text.main for text in texts)


def test_the_campaigns_have_over_fifty_dilemmas_and_each_has_some_of_its_own():
    dealt_in = Counter(dilemma.key for campaign in CAMPAIGNS for dilemma in campaign.dilemmas)
    assert len(dealt_in) >= 54
    for campaign in CAMPAIGNS:
        assert sum(dealt_in[dilemma.key] == 1 for dilemma in campaign.dilemmas) >= 4


def test_no_two_dilemmas_share_a_key():
    assert all(dilemma in DILEMMAS for scenario in SCENARIOS for dilemma in scenario.dilemmas)


def test_every_concept_of_the_game_is_in_the_built_in_course(course_concepts):
    assert {concept for scenario in SCENARIOS for concept in scenario.concepts} <= course_concepts


@each_campaign
def test_a_campaign_has_a_dilemma_on_every_concept_of_the_course(campaign, course_concepts):
    assert {concept for dilemma in campaign.dilemmas for concept in dilemma.concepts} == course_concepts


@each_campaign
@pytest.mark.parametrize("concept", ["pricing", "runway", "dilution"])
def test_adaptive_play_can_come_back_to_a_core_concept_in_any_turn(campaign, concept):
    about_it = [dilemma for dilemma in campaign.dilemmas if concept in dilemma.concepts]
    assert len(about_it) >= 3
    assert {turn for each in about_it for turn in range(each.earliest, each.latest + 1)} >= set(range(2, 13))


@each_campaign
def test_no_order_of_dealing_leaves_a_turn_short_of_dilemmas(campaign):
    for dealt, turn in enumerate(range(campaign.opens[Area.DILEMMA], campaign.turns + 1)):
        assert sum(each.earliest <= turn <= each.latest for each in campaign.dilemmas) - dealt >= 5


def test_each_level_adds_one_option():
    assert [each.key for each in DILEMMAS if [len(each.offered(level)) for level in (1, 2, 3)] != [2, 3, 4]] == []


def test_every_dilemma_has_a_hint_and_every_way_that_it_can_end_is_told():
    for dilemma in DILEMMAS:
        assert dilemma.hint.main, dilemma.key
        for choice in dilemma.choices:
            assert choice.outcome.main, dilemma.key
            assert bool(choice.chance) == (choice.twist != Effects()) == bool(choice.twist_outcome.main), dilemma.key


def test_texts_name_only_known_placeholders():
    texts = [each.story for scenario in SCENARIOS for each in (scenario, *scenario.segments, *scenario.partners)]
    texts += [headline.text for scenario in SCENARIOS for headline in scenario.headlines]
    prose = " ".join([*map(prose_of, DILEMMAS), *(text.main for text in texts)])
    assert set(re.findall(r"\{(.*?)\}", prose)) <= set(NAMES)


def test_dilemmas_leave_the_figures_to_their_terms():
    assert [each.key for each in DILEMMAS if re.search(r"[€$£%]|\b\d|per ?cent", prose_of(each))] == []


def test_a_dilemma_is_short_enough_to_read_in_a_turn():
    assert max(len(dilemma.story.main.split()) for dilemma in DILEMMAS) <= 45
    assert max(len(choice.text.main.split()) for dilemma in DILEMMAS for choice in dilemma.choices) <= 16


def test_the_first_option_is_not_usually_the_longest():
    lengths = [[len(choice.text.main) for choice in dilemma.choices[:3]] for dilemma in DILEMMAS]
    assert fmean(each[0] == max(each) for each in lengths) < 0.4


@each_campaign
def test_no_dilemma_hires_or_lends_before_the_player_can_undo_it(campaign):
    for dilemma in campaign.dilemmas:
        for effects in (each for choice in dilemma.choices for each in (choice.effects, choice.twist)):
            assert not (effects.builders or effects.sellers) or campaign.is_open(Area.TEAM, dilemma.earliest)
            assert not effects.loan or campaign.is_open(Area.DEBT, dilemma.earliest), dilemma.key


def test_there_are_at_least_seven_short_cases_in_all_three_looks():
    assert len(CASES) >= 7
    assert {case.turns for case in CASES} == {4}
    assert {case.look for case in CASES} == set(Look)


@each_case
def test_a_case_opens_a_few_areas_and_scripts_most_of_its_turns(case):
    assert 2 <= len(case.opens.keys() - {Area.DILEMMA}) <= 5
    assert len(case.script) > case.turns / 2
    assert set(case.script.values()) == set(case.dilemma_by_key)


@each_case
def test_a_case_is_saved_by_good_play_and_not_by_leaving_it_alone(case):
    def untouched(scenario, company, knowledge):
        budgets = {"build": scenario.start.build, "marketing": scenario.start.marketing}
        return make_legal(scenario, company, replace(idle_plan(company), **budgets))

    field = prepare(case, range(10_000, 10_040))
    saved = final_companies(field, in_style(INFORMED))
    score = score_card(case, saved).total.mean()
    assert (saved.ended == 0).mean() >= 0.95
    assert 65 <= score <= 88
    for planner in (idle, untouched):
        assert score_card(case, final_companies(field, planner, weighs=False)).total.mean() < score - 12


@pytest.mark.parametrize(
    ("scenario_key", "key", "shortcut"),
    [
        ("software", "five-stars", "fake"),
        ("software", "the-cancel-button", "hide"),
        ("product", "nobody-has-noticed", "hide"),
        ("product", "the-loose-handle", "quiet"),
        ("social", "the-auditors-are-coming", "leave"),
        ("price-war", "a-quiet-word", "fix"),
    ],
)
def test_an_ethical_shortcut_does_not_pay(scenario_key, key, shortcut):
    scenario = built_in_scenarios()[scenario_key]
    dilemma = scenario.dilemma_by_key[key]
    run = play_out(Run(scenario, 10_000), Bot()).until(dilemma.earliest - 1)
    position = run.position(Served(key))
    scores = option_scores(position, Bot().plan(position))
    assert dilemma.choices[min(scores, key=scores.get)].key == shortcut
