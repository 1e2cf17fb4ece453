"""What else the player could have done in one area, with the rest of her plan unchanged."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pathloom.engine.venture.knowledge import estimates, multipliers
from pathloom.engine.venture.lanes import NO_PARTNER, lane_of, side_by_side
from pathloom.engine.venture.market import allure, expected_orders
from pathloom.engine.venture.plans import EVERY_SEGMENT, LEVERS, NO_CHOICE, Plan, funds, limits, make_legal, outlay
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.strategies import decide

Change = dict[str, Any]  # values by lever


def alternatives(position: Position, plan: Plan, areas: Sequence[Area]) -> tuple[list[tuple[Area, Change]], Plan]:
    """The changes to try, and the legal plans that they make, side by side after her own in lane 0."""
    scenario, company = position.scenario, position.company
    advised = lane_of(decide(scenario, company, position.knowledge))
    tried = [(area, change) for area in areas for change in _changes(position, plan, advised, area)]
    plans = side_by_side([plan, *(replace(plan, **change) for _, change in tried)])
    if scenario.is_open(Area.STOCK, position.turn):
        # She ordered for her own price and marketing. Without stock to match, no other would get a fair trial.
        demands, worths = (each[plans.segment, 0] for each in multipliers(scenario, position.knowledge.mean))
        orders = np.broadcast_to(expected_orders(scenario, company, plans, demands, worths), len(tried) + 1) + 1
        scale = np.where([False, *(is_overhaul(change) for _, change in tried)], 1, orders / orders[0])
        plans = replace(plans, order=(plans.order + company.stock) * scale - company.stock)
    return tried, make_legal(scenario, company, plans)


def is_overhaul(change: Change) -> bool:
    """It replaces her whole plan with the informed bot's."""
    return "choice" in change and len(change) > 1


def _changes(position: Position, plan: Plan, advised: Plan, area: Area) -> list[Change]:
    """Those that differ from her plan and from each other, within their limits."""
    scenario, company = position.scenario, position.company
    ends = limits(scenario, company, plan.segment)
    if area not in (Area.CASH, Area.DILEMMA) and not scenario.is_open(area, position.turn):
        return []
    found: dict[tuple[Any, ...], Change] = {}
    for change in _candidates(position, plan, advised, area, ends):
        if is_overhaul(change):  # legal as it is, and perhaps in another segment with other limits
            found[tuple(change.items())] = change
            continue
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
            for place in range(len(scenario.segments)):
                if place != plan.segment:  # at the same boldness of price
                    price = _round_price(plan.price * going_price(place) / going_price(plan.segment))
                    yield {"segment": place, "price": price}
        case Area.RESEARCH:
            yield {"interviews": 0, "experiment": 0}
            own = plan.segment if len(scenario.segments) > 1 else plan.study
            yield {"study": own, "interviews": 10, "experiment": 0}
            yield {"study": own, "interviews": 10, "experiment": 1}
            yield {
                "study": EVERY_SEGMENT if len(scenario.segments) > 1 else plan.study,
                "interviews": 24,
                "experiment": 1,
            }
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
            yield {"builders": advised.builders, "sellers": advised.sellers}
            yield from ({lever: getattr(plan, lever) + 1} for lever in ("builders", "sellers"))
            yield {"builders": plan.builders - 1}
            yield from ({"pace": pace} for pace in (0.9, 1.0, 1.1))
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
            cuts = {
                lever: min(getattr(plan, lever), getattr(advised, lever)) for lever in (*lean, "build", "marketing")
            }
            yield cuts | {lever: max(getattr(plan, lever), getattr(advised, lever)) for lever in ("loan", "equity")}
            whole = {lever: x for lever, x in vars(advised).items() if lever != "choice"}
            yield from (whole | {"choice": place} for place in position.offered or [NO_CHOICE])
            unspent = float(funds(company, plan) - outlay(scenario, company, plan))
            yield {"build": round_sum(plan.build + unspent / 2), "marketing": round_sum(plan.marketing + unspent / 2)}


def _round_price(price: float) -> float:
    return float(f"{price:.2g}")
