"""Bots that play whole runs, turn by turn, as a student does. Some have a flaw."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from pathloom.engine.venture.dealing import deal_fixed
from pathloom.engine.venture.lanes import lane_of
from pathloom.engine.venture.outlook import outlook
from pathloom.engine.venture.plans import HIRING_FEE, Plan, limits
from pathloom.engine.venture.rollouts import WORLDS, play_on, try_plans
from pathloom.engine.venture.runs import Position, Run, play_turn
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import INFORMED, Style, decide


class Flaw(StrEnum):
    """Each is the key of the concept that the bot has not grasped."""

    PRICING = "pricing"
    CASH = "runway"
    DILUTION = "dilution"


@dataclass(frozen=True)
class Bot:
    style: Style = INFORMED
    flaw: Flaw | None = None
    overprices: bool = False  # which way a flaw in pricing goes

    def __call__(self, position: Position) -> Plan:
        """She weighs a dilemma's options and takes the best, or the worst if it is about her flaw."""
        plan = self.plan(position)
        if not position.dilemma:
            return plan
        scores = option_scores(position, plan)
        pick = min if self.flaw in position.dilemma.concepts else max
        return replace(plan, choice=pick(scores, key=scores.__getitem__))

    def plan(self, position: Position) -> Plan:
        """With the dilemma's first option."""
        scenario, company, style = position.scenario, position.company, self.style
        if self.flaw is Flaw.PRICING:
            style = replace(style, markup=style.markup * (2 if self.overprices else 0.5))
        plan = position.nearest_legal(lane_of(decide(scenario, company, position.knowledge, style)))
        ends = limits(scenario, company, plan.segment)
        if self.flaw is Flaw.DILUTION and "equity" in ends:  # she takes all the money on offer
            plan = replace(plan, equity=float(ends["equity"][1]))
        if self.flaw is Flaw.CASH and "marketing" in ends:
            plan = _without_reserve(position, plan)
        return position.nearest_legal(plan)


def option_scores(position: Position, plan: Plan) -> dict[int, float]:
    """The final score that each of the dilemma's options would be expected to bring."""
    scenario, offered = position.scenario, position.offered
    choices = list(position.dilemma.choices) if position.dilemma else []
    plans = replace(plan, choice=np.array(offered))
    step, world = try_plans(scenario, position.company, position.knowledge, plans, len(offered), choices)
    scores = score_card(scenario, play_on(scenario, step, world).company).total.reshape(-1, WORLDS).mean(axis=1)
    return dict(zip(offered, scores.tolist(), strict=True))


def play_out(run: Run, bot: Callable[[Position], Plan]) -> Run:
    """To its end, on the fixed sequence of dilemmas."""
    while not run.over:
        position = run.position(deal_fixed(run))
        run = play_turn(run, position.turn, bot(position), position.served)
    return run


def _without_reserve(position: Position, plan: Plan) -> Plan:
    """She spends all that she expects to have at the end of the turn: on budgets, and what is left on staff."""
    spare = max(outlook(position, plan).cash[0].likely, 0)
    plan = position.nearest_legal(replace(plan, marketing=plan.marketing + 0.5 * spare, build=plan.build + 0.2 * spare))
    spare = max(outlook(position, plan).cash[0].likely, 0)
    hires = round(spare / ((1 + HIRING_FEE) * position.scenario.economy.salary))
    plan = replace(plan, sellers=plan.sellers + (hires + 1) // 2, builders=plan.builders + hires // 2)
    return replace(plan, marketing=max(plan.marketing - hires * HIRING_FEE * position.scenario.economy.salary, 0))
