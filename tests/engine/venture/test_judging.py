from dataclasses import replace

import pytest
from hypothesis import given, settings

from pathloom.engine.venture.bots import Bot, play_out
from pathloom.engine.venture.dealing import deal_fixed
from pathloom.engine.venture.hindsight import autopsy, strategy_of, turning_points, what_if
from pathloom.engine.venture.judging import MOST_COUNTED, judge
from pathloom.engine.venture.knowledge import Finding, Signal, knowledge_from
from pathloom.engine.venture.mentor import advise, review
from pathloom.engine.venture.outlook import outlook
from pathloom.engine.venture.runs import Run, Served, play_turn, true_market
from pathloom.engine.venture.scenario import Area, Effects
from pathloom.engine.venture.strategies import STRATEGIES
from pathloom.engine.venture.summary import news, summarise
from pathloom.engine.venture.telling import Teller
from pathloom.formats.scenarios import built_in_scenarios
from tests.engine.venture.ventures import dilemma, legal_runs, shop, step


def knowing(scenario, price_score=0.0, served=None):
    """A position whose player is fairly sure of her own segment."""
    finding = Finding(Signal.EXPERIMENT, 0, (20, 20), (0, price_score))
    return replace(Run(scenario, 1).position(served), knowledge=knowledge_from(scenario, [finding]))


def verdicts_on(position, **changes):
    plan = position.check(replace(Bot().plan(position), **changes))
    return {each.area: each for each in judge(position, plan)}


def test_the_same_plan_on_the_same_facts_is_judged_the_same_whatever_the_truth():
    runs = [Run(built_in_scenarios()["software"], seed) for seed in (1, 2)]
    assert true_market(runs[0]) != true_market(runs[1])
    first, second = (judge(run.position(), replace(run.position().standing, build=50_000)) for run in runs)
    assert first == second


def test_one_price_is_sound_or_not_according_to_her_research():
    poor, rich = (verdicts_on(knowing(shop(), score), price=135)[Area.PRICE] for score in (-2, 2.5))
    assert rich.sound
    assert (poor.score, poor.counts, poor.concepts) == (0, True, ("pricing",))
    assert poor.better["price"] < 90


def test_a_reckless_plan_is_one_mistake_about_cash():
    position = knowing(shop(start={"customers": 100, "sales": 10_000}))
    verdicts = verdicts_on(
        position, build=45_000, marketing=50_000, loan=0, equity=0, interviews=0, partner=-1, builders=0, sellers=0
    )
    assert [each.concepts for each in verdicts.values() if each.counts and not each.sound] == [("runway",)]


@pytest.mark.parametrize("key", ["cash-crunch", "price-war", "full-warehouse"])
def test_ruining_the_company_in_several_ways_at_once_earns_no_credit(key):
    run = Run(built_in_scenarios()[key], 1)
    position = run.position(deal_fixed(run))
    plan = position.nearest_legal(
        replace(position.standing, price=0, builders=20, sellers=20, marketing=1e9, order=1e9)
    )
    assert play_turn(run, 1, plan, position.served).company.cash <= 0
    verdicts = judge(position, plan)
    assert [each.score for each in verdicts if each.area is Area.CASH and each.counts] == [0]
    assert not any(each.sound and (each.counts or each.stakes) for each in verdicts)


def test_cash_is_never_praised_while_it_would_last_under_three_turns():
    praised = []
    for cash in range(20_000, 200_000, 15_000):
        position = knowing(shop(start={"cash": cash, "customers": 100, "sales": 10_000}))
        verdict = next(each for each in judge(position, position.standing) if each.area is Area.CASH)
        praised += [outlook(position, position.standing).cash[-1].likely] * (verdict.counts and verdict.sound)
    assert praised
    assert min(praised) > 0


def test_a_dishonest_option_is_a_mistake_even_where_it_pays_and_a_dear_honest_one_is_no_evidence():
    usual = dilemma("d", "ethics", Effects(), Effects(appeal=-0.3), Effects(appeal=0.3))
    tempting = replace(usual, choices=(*usual.choices[:2], replace(usual.choices[2], lapse=True)))
    position = knowing(shop(dilemmas=(tempting,)), served=Served("d"))
    found = [verdicts_on(position, choice=place)[Area.DILEMMA] for place in range(3)]
    assert [(each.score, each.counts) for each in found] == [(1, True), (0, False), (0, True)]
    assert found[2].better == {"choice": 0}


def test_selling_a_third_of_a_company_that_needs_no_money_is_a_mistake_about_dilution():
    position = knowing(shop(start={"cash": 900_000}))
    verdict = verdicts_on(position, equity=500_000)[Area.EQUITY]
    assert (verdict.score, verdict.counts, verdict.concepts, verdict.better) == (0, True, ("dilution",), {"equity": 0})


def test_leaving_alone_what_needs_nothing_is_no_evidence():
    verdicts = verdicts_on(knowing(shop(start={"cash": 900_000})), equity=0)
    assert all(verdicts[area].sound and not verdicts[area].counts for area in (Area.EQUITY, Area.MARKET))


def test_a_gamble_is_judged_by_its_odds_and_not_by_how_it_fell():
    usual = dilemma("d", "pricing", Effects(), Effects(cost=1))
    scores = []
    for chance in (0.02, 0.8):
        gamble = replace(usual.choices[1], effects=Effects(appeal=-0.06), chance=chance, twist=Effects(appeal=0.3))
        position = knowing(shop(dilemmas=(replace(usual, choices=(usual.choices[0], gamble)),)), served=Served("d"))
        scores.append(verdicts_on(position, choice=1)[Area.DILEMMA].score)
    assert scores == [0, 1]


def test_a_team_member_is_judged_on_her_own_areas_alone():
    position = knowing(shop())
    assert [each.area for each in judge(position, position.standing, [Area.PRICE, Area.STOCK])] == [Area.PRICE]


def test_the_mentor_gives_a_direction_and_the_review_gives_the_figure():
    position, teller = knowing(shop()), Teller(shop())
    plan = position.check(replace(Bot().plan(position), price=220))
    verdicts = [each for each in judge(position, plan) if each.area is Area.PRICE]
    advice = advise(teller, position, plan, verdicts)
    assert advice.concepts == ("pricing",)
    assert "too much" in advice.text
    assert "€" not in advice.text
    assert f"Price, €{verdicts[0].better['price']:.0f}." in review(teller, position, plan, verdicts[0])


def test_the_projection_moves_with_the_plan_and_holds_the_real_cash_most_of_the_time():
    held = []
    for seed in range(60):
        run = Run(shop(), seed)
        cash = outlook(run.position(), run.position().standing).cash[0]
        held.append(cash.low <= step(run).company.cash <= cash.high)
    assert 0.65 <= sum(held) / 60 <= 0.95
    building = outlook(run.position(), replace(run.position().standing, build=30_000)).cash[0]
    assert building.likely == cash.likely - 30_000


@settings(max_examples=12, deadline=None)
@given(legal_runs())
def test_any_run_can_be_judged_told_and_looked_back_on(run):
    teller, verdicts = Teller(run.scenario), []
    for number, turn in enumerate(run.turns, start=1):
        position = run.until(number - 1).position(turn.served)
        verdicts.append(judge(position, turn.plan))
        assert sum(each.counts for each in verdicts[-1] if each.area is not Area.DILEMMA) <= MOST_COUNTED
        for each in verdicts[-1]:
            assert 0 <= each.score <= 1
            assert set(each.concepts) <= set(run.scenario.concepts)
            assert each.sound or each.better
        said = [note.text for note in (*summarise(teller, run.until(number)), *news(teller, run.until(number)))]
        said += [review(teller, position, turn.plan, each) for each in verdicts[-1]]
        assert not any("{" in text or " nan" in text for text in said)
    assert what_if(run, 1, {}) == run
    assert all(not moment.verdict.sound for moment in turning_points(verdicts)[1])
    assert not run.bankrupt or autopsy(teller, run, verdicts)


def test_what_if_keeps_a_changed_setting_until_she_changed_it_herself():
    run = step(step(step(step(Run(shop(), 5)), price=90)), price=95)
    other = what_if(run, 2, {"price": 70, "equity": 10_000})
    assert [(turn.plan.price, turn.plan.equity) for turn in other.turns] == [(100, 0), (70, 10_000), (70, 0), (95, 0)]


@pytest.mark.parametrize("name", ["bootstrap", "blitz", "alliance"])
def test_a_bots_strategy_is_recognised(name):
    runs = [play_out(Run(built_in_scenarios()["software"], seed), Bot(STRATEGIES[name]).plan) for seed in range(6)]
    assert sum(strategy_of(run) == name for run in runs) >= 4
