"""Judging a plan on what the player could know, apart from luck.

Each decision is set against its alternatives. Every one is played to the end of the game in the same imagined worlds,
and her regret is the score that the best of them would be expected to add.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from pathloom.engine.venture.alternatives import Change, alternatives, is_overhaul
from pathloom.engine.venture.company import Company, mishap_bill
from pathloom.engine.venture.lanes import lane_of
from pathloom.engine.venture.plans import LEVERS, Plan
from pathloom.engine.venture.rollouts import WORLDS, play_on, try_plans
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.scenario import AREA_CONCEPTS, EXPERIMENTS, FUNDING, PIVOTING, Area, Scenario
from pathloom.engine.venture.score import score_card

NEGLIGIBLE = 0.25  # points of the final score
TOLERANCE = 0.3  # of the stakes: regret up to here is a sound decision
WRONG = 2.5  # tolerances of regret, from where it earns nothing
MOST_FORGIVEN = 1.0  # points; however much worse it could have been, losing more is never sound
RISKY = 0.08  # an avoidable chance of running out of cash that makes a plan a question of cash
RUINOUS = 0.5  # a chance of running out in this very turn
COMFORT = 3  # turns of burn in the bank, from where she has clearly kept enough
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
    acted: bool = True  # she moved one of the area's levers

    @property
    def sound(self) -> bool:
        return self.score >= SOUND


def judge(position: Position, plan: Plan, areas: Collection[Area] = tuple(Area)) -> list[Verdict]:
    """A verdict on each of these areas that is open, the largest regret first. `plan` must be legal."""
    scenario = position.scenario
    wanted = [Area.CASH, *(area for area in LEVERS if area in areas)]
    tried, plans = alternatives(position, plan, wanted)
    choices = list(position.dilemma.choices) if position.dilemma else []
    step, world = try_plans(scenario, position.company, position.knowledge, plans, len(tried) + 1, choices)
    end = play_on(scenario, step, world).company
    scores = score_card(scenario, end).total.reshape(-1, WORLDS)
    risks = _in_danger(scenario, step.company, end).reshape(-1, WORLDS).mean(axis=1)

    verdicts = []
    for area in wanted:
        rows = [row for row, (about, _) in enumerate(tried, start=1) if about is area]
        if area is Area.CASH:
            overhauls = [row for row in rows if is_overhaul(tried[row - 1][1])]
            verdict, best = _on_cash(step.company, scores, risks, rows, overhauls)
        elif rows:
            verdict, best = _weigh(area, scores, rows)
            verdict = replace(verdict, counts=verdict.counts and _took_a_stand(position, plan, verdict))
            if area is Area.DILEMMA and any(choice.lapse for choice in choices):
                places = {tried[row - 1][1]["choice"]: row for row in rows}
                verdict, best = _on_honesty(position, plan, verdict, scores, places)
        else:
            continue
        if not verdict.sound:
            better = lane_of(plans, best)
            verdict = replace(verdict, better={name: _rounded(name, better, plan) for name in tried[best - 1][1]})
        acted = area is Area.DILEMMA or _moved(position, plan, area)
        verdicts.append(replace(verdict, concepts=_concepts(position, plan, verdict), acted=acted))
    return _with_few_counted(verdicts, areas, plan)


def _weigh(area: Area, scores: Any, rows: list[int]) -> tuple[Verdict, int]:
    """From final scores of (plans, worlds), where hers is row 0. Also gives the row of the best alternative."""
    gains = scores[rows] - scores[0]
    means = gains.mean(axis=1)
    # A gain counts only beyond its standard error, or the luckiest of several alternatives would pass for the best.
    sure = means - gains.std(axis=1) / np.sqrt(WORLDS - 1)
    regret, top = max(float(sure.max()), 0.0), max(float(means.max()), 0.0)
    stakes = top - float(means.sum()) / (len(means) + 1)
    tolerance = min(max(NEGLIGIBLE, TOLERANCE * stakes), MOST_FORGIVEN)
    score = round(min(max((WRONG - regret / tolerance) / (WRONG - 1), 0.0), 1.0), 2)
    # Being right says little where most of the alternatives were right too.
    telling = bool(np.mean(top - means > WRONG * tolerance) >= 0.5) if score >= SOUND else regret >= 2 * NEGLIGIBLE
    return Verdict(area, (), score, round(regret, 2), round(stakes, 2), telling), rows[int(sure.argmax())]


def _took_a_stand(position: Position, plan: Plan, verdict: Verdict) -> bool:
    """Leaving a lever alone shows little: a setting that is still right counts once a year, and something left undone
    counts every other turn. The last turn rewards living for the day, which is no part of any concept."""
    if position.turn == position.scenario.turns and verdict.area is not Area.DILEMMA:
        return False
    if verdict.area is Area.RESEARCH and position.turn > position.scenario.launch and not plan.experiment:
        return position.turn % 4 == 0  # routine interviews, or none, are a habit and not a decision
    if _moved(position, plan, verdict.area):
        return True
    if verdict.area in _EVERY_TURN:
        return not verdict.sound or position.turn % 4 == 0
    return not verdict.sound and (position.turn - position.scenario.opens.get(verdict.area, 0)) % 2 == 0


def _moved(position: Position, plan: Plan, area: Area) -> bool:
    return any(getattr(plan, lever) != getattr(position.standing, lever) for lever in LEVERS.get(area, ()))


def _on_cash(first: Company, scores: Any, risks: Any, rows: list[int], overhauls: list[int]) -> tuple[Verdict, int]:
    """Her plan against those that are clearly safer. Spending badly what she can afford belongs to other areas.

    `first` is the company after this turn. Only where a plan is so ruinous that no cut would save it is it set against
    wholly different ones.
    """
    ruin = (first.cash <= 0).reshape(-1, WORLDS).mean(axis=1)
    safer = [row for row in rows if risks[0] - risks[row] >= RISKY and row not in overhauls]
    if ruin[0] >= RUINOUS:
        safer = [row for row in rows if ruin[0] - ruin[row] >= RUINOUS / 2]
        safer = [row for row in safer if row not in overhauls] or safer
    if safer:
        verdict, best = _weigh(Area.CASH, scores, safer)
        return replace(verdict, counts=verdict.counts and not verdict.sound), best
    comfortable = np.mean((first.cash >= COMFORT * first.burn)[:WORLDS]) > 1 - RISKY and risks[0] < RISKY
    rash = [row for row in rows if risks[row] >= 4 * RISKY]
    if rash and comfortable:
        verdict, best = _weigh(Area.CASH, scores, rash)
        if verdict.sound:
            return verdict, best
    return Verdict(Area.CASH, (), 1.0, 0.0, 0.0, counts=False), 0


def _on_honesty(
    position: Position, plan: Plan, verdict: Verdict, scores: Any, rows: dict[int, int]
) -> tuple[Verdict, int]:
    """Where an option is dishonest, that is the question: taking it is a mistake whatever it would earn, and an honest
    answer that is merely dear says nothing against her. `rows` are the other options', by their places."""
    choices = position.dilemma.choices if position.dilemma else ()
    honest = [row for place, row in rows.items() if not choices[place].lapse]
    if not honest:
        return replace(verdict, score=1.0, regret=0.0, counts=not choices[plan.choice].lapse), 0
    among, best = _weigh(Area.DILEMMA, scores, honest)
    if choices[plan.choice].lapse:
        return replace(among, score=0.0, stakes=max(verdict.stakes, MOST_FORGIVEN), counts=True), best
    return replace(among, stakes=verdict.stakes, counts=among.sound and len(honest) < len(rows)), best


def _in_danger(scenario: Scenario, after: Company, end: Company) -> Any:
    """The cash runs out by the end of the next turn, or cannot pay another turn's losses, or a mishap."""
    bills = after.overhead + after.staff * scenario.economy.salary - after.gross
    thin = (after.cash < np.maximum(bills, mishap_bill(scenario, after))) & (after.turn < scenario.turns)
    rescued, ended = ((turn >= after.turn) & (turn <= after.turn + 1) for turn in (end.rescued, end.ended))
    return thin | rescued | ended


def _rounded(lever: str, better: Plan, hers: Plan) -> float:
    """Sums are cut to two figures: the rollouts are not exact enough for more."""
    value = getattr(better, lever)
    if lever not in ("build", "marketing", "order", "loan", "equity") or value == getattr(hers, lever):
        return value
    unit = 10 ** max(len(str(int(abs(value)))) - 2, 0)
    return int(value / unit) * unit


def _with_few_counted(verdicts: list[Verdict], areas: Collection[Area], plan: Plan) -> list[Verdict]:
    """One turn's decisions are not independent, and should not outweigh a week's practice, so the weightiest count.

    A plan that courts bankruptcy makes every cut look wise. That is one mistake, about cash, and not five; only
    a price that is far off stays a mistake of its own. Nor is anything in such a plan to her credit.
    """
    reckless = [each for each in verdicts if each.area is Area.CASH and each.counts and not each.sound]
    asked = [each for each in verdicts if each.area in areas]
    candidates = [each for each in asked if each.counts and each.area is not Area.DILEMMA]
    if reckless:
        far_off = [each for each in candidates if not 2 / 3 < each.better.get("price", plan.price) / plan.price < 3 / 2]
        candidates = [each for each in candidates if each.area is Area.CASH or each in far_off]
        asked = [replace(each, stakes=0.0, counts=False) if each.sound else each for each in asked]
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
