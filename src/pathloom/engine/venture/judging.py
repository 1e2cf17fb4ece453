"""Judging a plan on what the player could know, apart from luck.

Each decision is set against its alternatives, with the rest of her plan unchanged. Every one is played to the end of
the game in the same imagined worlds, and her regret is the score that the best of them would be expected to add.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from pathloom.engine.venture.knowledge import estimates
from pathloom.engine.venture.lanes import NO_PARTNER, lane_of, side_by_side
from pathloom.engine.venture.market import allure
from pathloom.engine.venture.plans import EVERY_SEGMENT, LEVERS, Plan, funds, limits, make_legal, outlay
from pathloom.engine.venture.rollouts import WORLDS, play_on, try_plans
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.scenario import AREA_CONCEPTS, EXPERIMENTS, PIVOTING, Area
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import decide

NEGLIGIBLE = 0.25  # points of the final score
TOLERANCE = 0.35  # of the stakes: regret up to here is a sound decision
WRONG = 2.5  # tolerances of regret, from where it earns nothing
MOST_FORGIVEN = 1.0  # points; however much worse it could have been, losing more is never sound
RISKY = 0.08  # a chance of running out of cash that a plan should not add for nothing
MOST_COUNTED = 4  # verdicts in a turn that become evidence, beside the dilemma's
SOUND = 0.75

Change = dict[str, Any]  # values by lever


@dataclass(frozen=True)
class Verdict:
    area: Area
    concepts: tuple[str, ...]
    score: float  # 0 to 1
    regret: float  # expected points of the final score
    stakes: float  # the best option against an average one
    counts: bool  # enough was at stake, and she either acted or should have
    better: Change = field(default_factory=dict)  # the best alternative, unless hers was sound

    @property
    def sound(self) -> bool:
        return self.score >= SOUND


def judge(position: Position, plan: Plan, areas: Collection[Area] = tuple(Area)) -> list[Verdict]:
    """A verdict on each of these areas that is open, the largest regret first. `plan` must be legal."""
    scenario, company = position.scenario, position.company
    wanted = [Area.CASH] if set(areas) != {Area.DILEMMA} else []  # needed to tell whose fault a lack of cash is
    wanted += [area for area in LEVERS if area in areas and scenario.is_open(area, position.turn)]
    if Area.DILEMMA not in wanted and Area.DILEMMA in areas:
        wanted.append(Area.DILEMMA)
    advised = lane_of(decide(scenario, company, position.knowledge))
    tried = [(area, change) for area in wanted for change in _alternatives(position, plan, advised, area)]
    plans = make_legal(scenario, company, side_by_side([plan, *(replace(plan, **change) for _, change in tried)]))
    choices = list(position.dilemma.choices) if position.dilemma else []
    step, world = try_plans(scenario, company, position.knowledge, plans, len(tried) + 1, choices)
    end = play_on(scenario, step, world).company
    scores = score_card(scenario, end).total.reshape(-1, WORLDS)
    failures = (end.ended > 0).reshape(-1, WORLDS)

    # A plan that courts bankruptcy makes every cut look wise. That is one mistake, about cash, and not five.
    cash_rows = [row for row, (area, _) in enumerate(tried, start=1) if area is Area.CASH]
    avoidable = failures[0].mean() - failures[cash_rows].mean(axis=1).min(initial=1)
    verdicts = []
    for area in wanted:
        rows = [row for row, (about, _) in enumerate(tried, start=1) if about is area]
        if area in areas and rows:
            verdict, best = _verdict(position, plan, area, scores[0], scores[rows])
            if not verdict.sound:
                better = lane_of(plans, rows[best])
                verdict = replace(verdict, better={name: getattr(better, name) for name in tried[rows[best] - 1][1]})
            if area is Area.CASH:
                verdict = _on_cash(verdict, avoidable, failures[[0, *rows]].mean(axis=1))
            elif area is not Area.DILEMMA and avoidable >= RISKY:
                verdict = replace(verdict, counts=False)
            verdicts.append(verdict)
    return _with_few_counted(verdicts)


def _verdict(position: Position, plan: Plan, area: Area, hers: Any, others: Any) -> tuple[Verdict, int]:
    gains = others - hers
    means = gains.mean(axis=1)
    # A gain counts only beyond its standard error, or the luckiest of several alternatives would pass for the best.
    sure = means - gains.std(axis=1) / np.sqrt(WORLDS - 1)
    best = int(sure.argmax())
    regret = max(float(sure[best]), 0.0)
    stakes = max(float(means.max()), 0.0) - float(means.sum()) / (len(means) + 1)
    tolerance = min(max(NEGLIGIBLE, TOLERANCE * stakes), MOST_FORGIVEN)
    score = min(max((WRONG - regret / tolerance) / (WRONG - 1), 0.0), 1.0)
    acted = any(getattr(plan, lever) != getattr(position.standing, lever) for lever in LEVERS.get(area, ()))
    # Leaving a lever alone shows little, so a budget or a price that is still right counts once a year.
    renewed = area in (Area.PRICE, Area.MARKETING, Area.BUILD, Area.STOCK) and position.turn % 4 == 0
    counts = stakes >= NEGLIGIBLE and (acted or renewed or score < SOUND)
    concepts = _concepts(position, plan, area)
    return Verdict(area, concepts, round(score, 2), round(regret, 2), round(stakes, 2), counts), best


def _on_cash(verdict: Verdict, avoidable: float, risks: Any) -> Verdict:
    """Only the risk of running out is judged here. Spending badly what she can afford belongs to other areas."""
    if avoidable >= RISKY:
        return replace(verdict, counts=True)
    return replace(verdict, score=1.0, regret=0.0, better={}, counts=bool(risks.max() - risks[0] >= 2 * RISKY))


def _with_few_counted(verdicts: list[Verdict]) -> list[Verdict]:
    """Where most hung on it. One turn's decisions are not independent, and should not outweigh a week's practice."""
    ranked = sorted((each for each in verdicts if each.counts and each.area is not Area.DILEMMA), key=_importance)
    dropped = {each.area for each in ranked[MOST_COUNTED:]}
    kept = [replace(each, counts=False) if each.area in dropped else each for each in verdicts]
    return sorted(kept, key=lambda each: -each.regret)


def _importance(verdict: Verdict) -> float:
    return -verdict.stakes


def _concepts(position: Position, plan: Plan, area: Area) -> tuple[str, ...]:
    if position.dilemma and area is Area.DILEMMA:
        return position.dilemma.concepts
    if area is Area.MARKET and position.company.customers:
        return (PIVOTING,)
    return (EXPERIMENTS,) if area is Area.RESEARCH and plan.experiment else (AREA_CONCEPTS[area],)


def _alternatives(position: Position, plan: Plan, advised: Plan, area: Area) -> list[Change]:
    """Those that differ from her plan and from each other, within their limits."""
    scenario, company = position.scenario, position.company
    ends = limits(scenario, company, plan.segment)
    found: dict[tuple[Any, ...], Change] = {}
    for change in _candidates(position, plan, advised, area, ends):
        change = {lever: value for lever, value in change.items() if lever in ends or lever == "choice"}
        if area is not Area.MARKET:
            change |= {
                lever: min(max(x, ends[lever][0]), ends[lever][1]) for lever, x in change.items() if lever in ends
            }
        if change := {lever: value for lever, value in change.items() if value != getattr(plan, lever)}:
            found.setdefault(tuple(change.items()), change)
    return list(found.values())


def _candidates(position: Position, plan: Plan, advised: Plan, area: Area, ends: dict[str, Any]) -> Iterator[Change]:
    scenario, company, salary = position.scenario, position.company, position.scenario.economy.salary

    def round_sum(money: float) -> float:
        return round(money / scenario.step) * scenario.step

    def going_price(segment: int) -> float:
        return estimates(scenario, position.knowledge, segment)[1].likely * allure(company)

    match area:
        case Area.MARKET:
            for place, segment in enumerate(scenario.segments):
                if place != plan.segment:  # at the same boldness of price, and the same money in stock
                    price = _round_price(plan.price * going_price(place) / going_price(plan.segment))
                    order = round(plan.order * scenario.segments[plan.segment].price / segment.price)
                    yield {"segment": place, "price": price, "order": order}
        case Area.RESEARCH:
            yield {"interviews": 0, "experiment": 0}
            yield {"study": plan.segment, "interviews": 10, "experiment": 0}
            yield {"study": plan.segment, "interviews": 10, "experiment": 1}
            yield {"study": EVERY_SEGMENT, "interviews": 24, "experiment": 1}
        case Area.BUILD | Area.MARKETING:
            (lever,) = LEVERS[area]
            usual = max(getattr(advised, lever), salary / 2)
            yield from ({lever: round_sum(share * usual)} for share in (0, 0.5, 1, 2, 4))
        case Area.PRICE:
            going = going_price(plan.segment)
            yield from ({"price": _round_price(share * going)} for share in (0.5, 0.65, 0.8, 0.95, 1.15, 1.4))
        case Area.STOCK:
            usual = (advised.order if advised.segment == plan.segment else plan.order) + company.stock
            yield from ({"order": round(share * usual - company.stock)} for share in (0.5, 0.8, 1.1, 1.6))
        case Area.TEAM:
            yield {"builders": company.builders, "sellers": company.sellers}
            yield {"builders": advised.builders, "sellers": advised.sellers, "pace": advised.pace}
            yield from ({lever: getattr(plan, lever) + 1} for lever in ("builders", "sellers"))
            yield {"builders": plan.builders - 1}
            yield from ({"pace": pace} for pace in (0.9, 1.15))
        case Area.PARTNERS:
            yield from ({"partner": place} for place in range(NO_PARTNER, len(scenario.partners)))
        case Area.DEBT | Area.EQUITY:
            (lever,) = LEVERS[area]
            shares = (0, 0.5, 1) if area is Area.DEBT else (0, 0.15, 0.4, 1)
            yield from ({lever: round_sum(share * ends[lever][1])} for share in shares)
        case Area.DILEMMA:
            yield from ({"choice": place} for place in position.offered)
        case Area.CASH:
            lean = {"builders": min(plan.builders, company.builders), "sellers": min(plan.sellers, company.sellers)}
            for share in (0.5, 0):
                yield {**lean, "build": round_sum(share * plan.build), "marketing": round_sum(share * plan.marketing)}
            yield {lever: getattr(advised, lever) for lever in (*lean, "build", "marketing", "loan", "equity")}
            unspent = float(funds(company, plan) - outlay(scenario, company, plan))
            yield {"build": round_sum(plan.build + unspent / 2), "marketing": round_sum(plan.marketing + unspent / 2)}


def _round_price(price: float) -> float:
    return float(f"{price:.2g}")
