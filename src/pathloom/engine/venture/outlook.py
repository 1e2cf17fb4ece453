"""What a plan is likely to do to the cash, from the player's own knowledge."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from pathloom.engine.venture.knowledge import Estimate
from pathloom.engine.venture.lanes import Figure
from pathloom.engine.venture.plans import NO_CHOICE, Plan
from pathloom.engine.venture.rollouts import WORLDS, hold_course, try_plans
from pathloom.engine.venture.runs import Position

TURNS_AHEAD = 4


@dataclass(frozen=True)
class Outlook:
    cash: list[Estimate]  # after this turn, and after the next few if she keeps her price, staff and budgets
    risk: float  # that the cash runs out in this turn
    demand: Estimate  # units that customers will ask for in this turn
    customers: Estimate
    new: Estimate  # customers won in this turn
    quality: Estimate  # once this turn's building has shipped
    workload: Estimate
    morale: Estimate


def outlook(position: Position, plan: Plan) -> Outlook:
    """The plan must be within its limits. It may overspend, and may leave the dilemma unanswered."""
    scenario = position.scenario
    choices = list(position.dilemma.choices) if position.dilemma and plan.choice != NO_CHOICE else []
    step, world = try_plans(scenario, position.company, position.knowledge, plan, 1, choices)
    steps = [step, *hold_course(scenario, step, plan, world, TURNS_AHEAD - 1)]
    rescues = accumulate(each.quarter.rescue for each in steps)  # the chart shows the shortfall, not the bank's favour
    return Outlook(
        cash=[_range(each.company.cash - rescue) for each, rescue in zip(steps, rescues, strict=True)],
        risk=float(np.mean(step.company.cash - step.quarter.rescue < 0)),
        demand=_range(step.quarter.sold + step.quarter.missed),
        customers=_range(step.company.customers),
        new=_range(step.quarter.new),
        quality=_range(step.company.quality + step.company.pipeline * (1 - step.company.quality)),
        workload=_range(step.company.workload),
        morale=_range(step.company.morale),
    )


def _range(values: Figure) -> Estimate:
    ordered = np.sort(np.broadcast_to(values, WORLDS))
    return Estimate(*ordered[[WORLDS // 10, WORLDS // 2, -1 - WORLDS // 10]].tolist())
