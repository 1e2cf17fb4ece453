"""From what a team's members propose to its one plan, and to the plan that each is judged on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import floor

from pathloom.engine.venture.plans import NO_CHOICE, SLIDERS, SPENDING, Plan, funds, limits, outlay
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.scenario import Area

Values = dict[str, float]  # by lever


@dataclass(frozen=True)
class Motion:
    """One member's proposal for one area."""

    seat: int
    area: Area
    values: Values
    segment: int  # the one that she had in mind
    firm: bool = False  # she leads the area, or its lead was away


def carried(motions: Sequence[Motion]) -> dict[Area, Motion]:
    """Of motions in the order of making: in each area the last firm one or, failing that, the last."""
    winners = {each.area: each for each in sorted(motions, key=lambda each: each.firm)}
    if votes := sorted((each for each in motions if each.area is Area.DILEMMA), key=lambda each: each.seat):
        counts = Counter(each.values["choice"] for each in votes)
        winners[Area.DILEMMA] = max(votes, key=lambda each: counts[each.values["choice"]])  # a tie: the first seat
    return winners


def team_plan(position: Position, motions: Sequence[Motion]) -> Plan:
    """Within its limits. It may overspend, and it answers the dilemma only once somebody has voted."""
    winners = carried(motions)
    segment = winners[Area.MARKET].values["segment"] if Area.MARKET in winners else position.standing.segment
    scenario, standing = position.scenario, replace(position.standing, choice=NO_CHOICE)
    if position.turn == scenario.launch > 1:  # they may have changed segment since turn 1
        standing = replace(standing, price=scenario.segments[standing.segment].price)
    return amended(position, standing, int(segment), winners.values())


def own_plan(position: Position, plan: Plan, hers: Sequence[Motion]) -> Plan:
    """The team's plan with her values in it, for the customers whom she had in mind. It may overspend."""
    decisive = [each for area in (Area.MARKET, Area.PRICE, Area.STOCK) for each in hers if each.area is area]
    return amended(position, plan, decisive[0].segment if decisive else plan.segment, hers)


def judged_plan(position: Position, plan: Plan, hers: Sequence[Motion]) -> Plan:
    """Her own plan made legal. Her teammates' budgets give way first, so that her values stay as she proposed them."""
    plan = own_plan(position, plan, hers)
    theirs = [lever for lever in SPENDING if all(lever not in each.values for each in hers)]
    if short := shortfall(position, plan):
        bare = replace(plan, **dict.fromkeys(theirs, 0))
        spent = outlay(position.scenario, position.company, plan) - outlay(position.scenario, position.company, bare)
        share = max(1 - (short + 2) / max(float(spent), 1), 0)  # 2 covers the rounding of the costs
        plan = replace(plan, **{lever: floor(getattr(plan, lever) * share) for lever in theirs})
    return position.nearest_legal(plan)


def shortfall(position: Position, plan: Plan) -> float:
    return max(float(outlay(position.scenario, position.company, plan) - funds(position.company, plan)), 0.0)


def for_segment(position: Position, values: Values, meant: int, segment: int) -> Values:
    """A price or an order for other customers: as bold, and as large in money, by what everybody first guessed."""
    ratio = position.scenario.segments[segment].price / position.scenario.segments[meant].price
    moved = dict(values)
    if meant != segment and "price" in values:
        moved["price"] = float(f"{values['price'] * ratio:.2g}")
    if meant != segment and "order" in values:
        moved["order"] = round(values["order"] / ratio)
    return moved


def amended(position: Position, plan: Plan, segment: int, motions: Iterable[Motion] = ()) -> Plan:
    """For this segment, with these motions in it, and within its limits."""
    ends = limits(position.scenario, position.company, segment)
    values = for_segment(position, {lever: getattr(plan, lever) for lever in ends}, plan.segment, segment)
    for motion in motions:
        values |= for_segment(position, motion.values, motion.segment, segment)
    for lever in (each for each in SLIDERS if each in ends):
        values[lever] = min(max(values[lever], float(ends[lever][0])), float(ends[lever][1]))
    return replace(plan, **values | {"segment": segment})
