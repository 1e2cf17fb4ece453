"""Judging a plan on what the player could know, apart from luck.

Each decision is set against its alternatives. Every one is played to the end of the game in the same imagined worlds,
and her regret is the score that the best of them would be expected to add.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from pathloom.engine.venture.alternatives import Change, alternatives
from pathloom.engine.venture.company import Company, mishap_bill
from pathloom.engine.venture.lanes import lane_of
from pathloom.engine.venture.plans import LEVERS, Plan
from pathloom.engine.venture.rollouts import WORLDS, play_on, try_plans
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.scenario import AREA_CONCEPTS, EXPERIMENTS, FUNDING, PIVOTING, Area, Scenario
from pathloom.engine.venture.score import score_card

NEGLIGIBLE = 0.25  # points of the final score
TOLERANCE = 0.35  # of the stakes: regret up to here is a sound decision
WRONG = 2.5  # tolerances of regret, from where it earns nothing
MOST_FORGIVEN = 1.0  # points; however much worse it could have been, losing more is never sound
RISKY = 0.08  # an avoidable chance of running out of cash that makes a plan a question of cash
MOST_COUNTED = 4  # verdicts in a turn that become evidence, beside the dilemma's
SOUND = 0.75

_EVERY_TURN = (Area.PRICE, Area.MARKETING, Area.BUILD, Area.STOCK)  # set anew for each turn's conditions


@dataclass(frozen=True)
class Verdict:
    area: Area
    concepts: tuple[str, ...]
    score: float  # 0 to 1
    regret: float  # expected points of the final score
    stakes: float  # the best option against an average one
    counts: bool  # as evidence: enough was at stake, and she either acted or should have
    better: Change = field(default_factory=dict)  # the best alternative, unless hers was sound

    @property
    def sound(self) -> bool:
        return self.score >= SOUND


def judge(position: Position, plan: Plan, areas: Collection[Area] = tuple(Area)) -> list[Verdict]:
    """A verdict on each of these areas that is open, the largest regret first. `plan` must be legal."""
    scenario = position.scenario
    wanted = [area for area in LEVERS if area in areas]
    tried, plans = alternatives(position, plan, [Area.CASH, *wanted])
    choices = list(position.dilemma.choices) if position.dilemma else []
    step, world = try_plans(scenario, position.company, position.knowledge, plans, len(tried) + 1, choices)
    end = play_on(scenario, step, world).company
    scores = score_card(scenario, end).total.reshape(-1, WORLDS)
    risks = _in_danger(scenario, step.company, end).reshape(-1, WORLDS).mean(axis=1)

    verdicts = []
    for area in [Area.CASH, *wanted]:
        if rows := [row for row, (about, _) in enumerate(tried, start=1) if about is area]:
            verdict, best = _weigh(area, scores[0], scores[rows])
            if not verdict.sound:
                better = lane_of(plans, rows[best])
                verdict = replace(verdict, better={name: getattr(better, name) for name in tried[rows[best] - 1][1]})
            verdict = replace(verdict, concepts=_concepts(position, plan, verdict))
            if area is Area.CASH:
                verdicts.append(_on_cash(verdict, risks[0], risks[rows], best, position.turn))
            else:
                verdicts.append(replace(verdict, counts=_is_evidence(position, plan, verdict)))
    return _with_few_counted(verdicts, areas, plan)


def _in_danger(scenario: Scenario, after: Company, end: Company) -> Any:
    """It goes bankrupt, or is left unable to pay another quarter's losses, or a mishap, without new money."""
    bills = after.overhead + after.staff * scenario.economy.salary - after.gross
    return (end.ended > 0) | (
        (after.cash < np.maximum(bills, mishap_bill(scenario, after))) & (after.turn < scenario.turns)
    )


def _weigh(area: Area, hers: Any, others: Any) -> tuple[Verdict, int]:
    """From final scores of (worlds,) and (alternatives, worlds). Also gives the best alternative's row."""
    gains = others - hers
    means = gains.mean(axis=1)
    # A gain counts only beyond its standard error, or the luckiest of several alternatives would pass for the best.
    sure = means - gains.std(axis=1) / np.sqrt(WORLDS - 1)
    best = int(sure.argmax())
    regret = max(float(sure[best]), 0.0)
    stakes = max(float(means.max()), 0.0) - float(means.sum()) / (len(means) + 1)
    tolerance = min(max(NEGLIGIBLE, TOLERANCE * stakes), MOST_FORGIVEN)
    score = min(max((WRONG - regret / tolerance) / (WRONG - 1), 0.0), 1.0)
    return Verdict(area, (), round(score, 2), round(regret, 2), round(stakes, 2), counts=False), best


def _is_evidence(position: Position, plan: Plan, verdict: Verdict) -> bool:
    """Leaving a lever alone shows little: a setting that is still right counts once a year, and something left undone
    counts every other turn. The last turn rewards living for the day, which is no part of any concept."""
    if position.turn == position.scenario.turns and verdict.area is not Area.DILEMMA:
        return False
    acted = any(getattr(plan, lever) != getattr(position.standing, lever) for lever in LEVERS[verdict.area])
    if verdict.area in _EVERY_TURN:
        noted = not verdict.sound or position.turn % 4 == 0
    else:
        noted = not verdict.sound and (position.turn - position.scenario.opens.get(verdict.area, 0)) % 2 == 0
    return max(verdict.stakes, verdict.regret) >= NEGLIGIBLE and (acted or noted)


def _on_cash(verdict: Verdict, risk: float, risks: Any, best: int, turn: int) -> Verdict:
    """Only the risk of running out is judged here. Spending badly what she can afford belongs to other areas."""
    if not verdict.sound and risk - risks[best] >= RISKY:
        return replace(verdict, counts=True)
    steered_clear = bool(risk < RISKY and risks.max() >= 4 * RISKY and turn % 2 == 0)
    return replace(verdict, score=1.0, regret=0.0, better={}, counts=steered_clear and verdict.stakes >= MOST_FORGIVEN)


def _with_few_counted(verdicts: list[Verdict], areas: Collection[Area], plan: Plan) -> list[Verdict]:
    """One turn's decisions are not independent, and should not outweigh a week's practice, so the weightiest count.

    A plan that courts bankruptcy makes every cut look wise. That is one mistake, about cash, and not five; only
    a price that is far off stays a mistake of its own.
    """
    reckless = [each for each in verdicts if each.area is Area.CASH and not each.sound]
    asked = [each for each in verdicts if each.area in areas]
    candidates = [each for each in asked if each.counts and each.area is not Area.DILEMMA]
    if reckless:
        far_off = [each for each in candidates if not 2 / 3 < each.better.get("price", plan.price) / plan.price < 3 / 2]
        candidates = [each for each in candidates if each.area is Area.CASH or each in far_off]
    counted = {Area.DILEMMA, *(each.area for each in sorted(candidates, key=_weight)[:MOST_COUNTED])}
    kept = [replace(each, counts=each.counts and each.area in counted) for each in asked]
    return sorted(kept, key=lambda each: -each.regret)


def _weight(verdict: Verdict) -> float:
    return -max(verdict.stakes, verdict.regret)


def _concepts(position: Position, plan: Plan, verdict: Verdict) -> tuple[str, ...]:
    if position.dilemma and verdict.area is Area.DILEMMA:
        return position.dilemma.concepts
    if verdict.area is Area.MARKET and position.company.customers:
        return (PIVOTING,)
    if verdict.area is Area.EQUITY and verdict.better.get("equity", 0) > plan.equity:
        return (FUNDING,)
    return (EXPERIMENTS,) if verdict.area is Area.RESEARCH and plan.experiment else (AREA_CONCEPTS[verdict.area],)
