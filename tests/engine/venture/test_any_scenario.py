"""Whatever passes the checks can be played, since the editor accepts no more than they do."""

import math
import re
from dataclasses import fields, is_dataclass, replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.course import Text
from pathloom.engine.venture.balance import measure_balance
from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.checks import (
    MOST_CHOICES,
    MOST_MARKET,
    MOST_PARTNERS,
    MOST_SEGMENTS,
    NAMES,
    Unplayable,
    check_scenario,
)
from pathloom.engine.venture.dealing import deal_fixed
from pathloom.engine.venture.forecasts import pose, topics_due
from pathloom.engine.venture.hindsight import autopsy, strategy_of, what_if
from pathloom.engine.venture.judging import judge
from pathloom.engine.venture.mentor import advise, review
from pathloom.engine.venture.outlook import outlook
from pathloom.engine.venture.plans import LEVERS, limits
from pathloom.engine.venture.revising import with_stock_settled
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import (
    Area,
    Character,
    Choice,
    Dilemma,
    Economy,
    Effects,
    Goals,
    Kind,
    Look,
    Partner,
    Scenario,
    Segment,
    Start,
)
from pathloom.engine.venture.summary import news, summarise
from pathloom.engine.venture.telling import Teller
from pathloom.engine.venture.terms import terms_of, twist_terms

WORDS = Text("Words")
BOOM = {  # as much money as the ranges allow, which chance alone would never draw
    Segment: {"size": 1e7, "price": 1e6, "subsidy": 1e6, "lead_cost": 0.1, "caseload": 1e6, "churn": 0.005},
    Economy: {"repeat": 1, "multiple": 40, "credit": 10},
    Start: {"customers": 1e7, "sales": 1e9, "quality": 0.95},
}
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def numbers(kind, dice, wildness):
    """Each is at its default or, by `wildness`, at an end of its range, just inside one, or anywhere."""
    drawn = {}
    for each in fields(kind):
        if "range" in each.metadata and dice.random() < wildness:
            low, high = each.metadata["range"]
            value = dice.choice([low, low, high, high, low + 1e-6, low + (high - low) * dice.random() ** 4])
            drawn[each.name] = round(value) if each.type is int else float(value)
    return drawn


def any_scenario(dice):
    wildness, booming = dice.choice([0.1, 0.3, 1]), dice.random() < 0.2

    def some(kind, *given):
        return kind(*given, **numbers(kind, dice, wildness) | (BOOM.get(kind, {}) if booming else {}))

    def dilemma(key):
        choices = [
            replace(some(Choice, str(n), WORDS, WORDS, some(Effects)), twist=some(Effects))
            for n in range(dice.randint(2, MOST_CHOICES))
        ]
        choices = [replace(each, level=1) if n < 2 else each for n, each in enumerate(choices)]
        dice.shuffle(choices)
        first, last = sorted(dice.choices([1, 1, 2, 24, 24], k=2))
        return Dilemma(key, WORDS, WORDS, Character.MENTOR, ("pricing",), tuple(choices), WORDS, first, last)

    turns = dice.choice([2, 3, 4, 4, 6, 6, 12, 24])
    segments = tuple(some(Segment, str(n), WORDS) for n in range(dice.randint(1, MOST_SEGMENTS)))
    segments = tuple(replace(x, size=min(x.size, MOST_MARKET // (x.price + x.subsidy))) for x in segments)
    partners = tuple(some(Partner, str(n), WORDS) for n in range(dice.randint(0, MOST_PARTNERS)))
    dilemmas = tuple(dilemma(str(n)) for n in range(dice.choice([0, 1, 4])))
    openness = dice.choice([0, 0.5, 1, 1])
    opens = {area: dice.choice([1, 1, 2, turns]) for area in LEVERS if dice.random() < openness}
    if not partners:
        opens.pop(Area.PARTNERS, None)
    if len(segments) > 1 and Area.MARKET in opens:
        opens.setdefault(Area.PRICE, turns)
    start, home, goals = some(Start), dice.choice(segments), some(Goals)
    price = start.price and min(max(start.price, home.price / 5), 2.5 * home.price)
    start = replace(start, sales=min(start.sales, home.size * (price or home.price)))
    scenario = Scenario(
        "any",
        dice.choice(list(Kind)),
        Look.SOFTWARE,
        *[WORDS] * 3,
        names=dict.fromkeys(NAMES, WORDS),
        unit=WORDS,
        currency="€",
        segments=segments,
        opens=opens,
        turns=turns,
        economy=replace(some(Economy), stocked=dice.random() < 0.5),
        start=replace(start, segment=home.key, price=price, customers=min(start.customers, home.size)),
        goals=replace(goals, team_weight=goals.team_weight or 1e-6),
        partners=partners,
        dilemmas=dilemmas,
        script={dice.randint(1, turns): each.key for each in dilemmas[: dice.randint(0, 2)]},
    )
    return with_stock_settled(scenario)


def assert_finite(value):
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, str):
        assert not re.search(r"\b(nan|inf)\b", value)
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            assert_finite(each)
    elif value is not None:
        assert np.isfinite(value).all()


def reckless_plan(position, dice):
    """Each lever left alone, or at one of its ends."""
    plan = replace(position.standing, choice=dice.choice(position.offered or [-1]))
    for lever in limits(position.scenario, position.company, plan.segment):
        ends = limits(position.scenario, position.company, plan.segment)[lever]
        plan = replace(plan, **{lever: dice.choice([getattr(plan, lever), *(np.asarray(x).item() for x in ends)])})
    return position.nearest_legal(plan)


def play_with_everything(scenario, dice, careful):
    run, teller, verdicts = Run(scenario, dice.randrange(1000)), Teller(scenario), []
    while not run.over:
        position = run.position(deal_fixed(run))
        plan = Bot()(position) if careful else reckless_plan(position, dice)
        verdicts.append(judge(position, plan))
        forecasts = [pose(teller, position, plan, topic, dice.randint(1, 3)) for topic in topics_due(position, plan)]
        reviews = [review(teller, position, plan, each) for each in verdicts[-1]]
        assert_finite([verdicts[-1], forecasts, reviews, advise(teller, position, plan, verdicts[-1])])
        assert_finite([outlook(position, plan), news(teller, run)])
        for choice in position.dilemma.choices if position.dilemma else ():
            company = position.company
            assert_finite([terms_of(teller, company, choice.effects), twist_terms(teller, company, choice)])
        run = play_turn(run, position.turn, plan, position.served)
        company = run.company
        assert_finite([run.turns[-1], summarise(teller, run)])
        assert math.isclose(company.founder + company.team + company.investors, 1)
        assert 0 <= run.card.total <= 100 + 1e-9
    assert_finite([strategy_of(run), what_if(run, 1, {"marketing": 0}).card])
    assert_finite(autopsy(teller, run, verdicts) if run.bankrupt else [])


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_any_scenario_plays_and_is_judged_projected_and_told(seed):
    dice = Random(seed)
    scenario = any_scenario(dice)
    check_scenario(scenario)
    for careful in (True, False):
        play_with_everything(scenario, dice, careful)


@settings(max_examples=8)
@given(st.integers(0, 2**32))
def test_any_scenario_has_a_balance_report(seed):
    balance = measure_balance(any_scenario(Random(seed)), range(3))
    assert_finite(balance)
    assert 0 <= sum(balance.strategy_win_shares.values()) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("segment", "start", "field"),
    [({"size": 1e7, "price": 1e6}, {}, "segment.size"), ({"size": 10, "price": 1}, {"sales": 11}, "start.sales")],
)
def test_sums_that_would_outgrow_the_books_are_refused(segment, start, field):
    scenario = replace(any_scenario(Random(0)), segments=(Segment("only", WORDS, **segment),), start=Start(**start))
    with pytest.raises(Unplayable) as refusal:
        check_scenario(scenario)
    assert refusal.value.fields[0] == field


def test_a_dilemma_that_triples_the_customers_every_turn_stays_playable():
    triples = tuple(
        Choice(key, WORDS, effects=Effects(customers=1), chance=1, twist=Effects(customers=1)) for key in "ab"
    )
    scenario = replace(
        any_scenario(Random(0)),
        turns=24,
        opens={Area.BUILD: 1, Area.EQUITY: 1},
        economy=Economy(),
        segments=(Segment("only", WORDS, size=1e7, price=1e4, caseload=1e6, churn=0.005),),
        start=Start(customers=1e7, quality=0.9),
        dilemmas=(Dilemma("boom", WORDS, WORDS, Character.MENTOR, ("pricing",), triples),),
        script=dict.fromkeys(range(1, 25), "boom"),
    )
    check_scenario(scenario)
    play_with_everything(scenario, Random(1), careful=False)
