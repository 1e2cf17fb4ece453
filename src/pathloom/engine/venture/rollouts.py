"""Playing a plan forward through worlds that fit what the player knows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import NormalDist
from typing import Any

import numpy as np

from pathloom.engine.venture.company import Company, Quarter
from pathloom.engine.venture.deals import NOTHING, with_twist
from pathloom.engine.venture.knowledge import Knowledge, efforts, learn, multipliers
from pathloom.engine.venture.lanes import Figure, change_lanes, of_own, side_by_side
from pathloom.engine.venture.luck import Luck, Truth, stream
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Choice, Effects, Scenario
from pathloom.engine.venture.simulation import advance
from pathloom.engine.venture.strategies import decide

WORLDS = 24


@dataclass(frozen=True)
class World:
    """A truth, and the luck and research errors of every turn, from turn 1. All have the same lanes."""

    truth: Truth
    luck: list[Luck]
    errors: list[Truth]


@dataclass(frozen=True)
class Step:
    company: Company
    knowledge: Knowledge
    quarter: Quarter


def play(
    scenario: Scenario, company: Company, knowledge: Knowledge, plan: Plan, world: World, effects: Effects = NOTHING
) -> Step:
    """One turn, with what it teaches."""
    demands, worths = multipliers(scenario, world.truth)
    demand, worth = of_own(demands, plan.segment), of_own(worths, plan.segment)
    after, quarter = advance(scenario, company, plan, demand, worth, world.luck[company.turn], effects)
    effort = efforts(scenario, plan, quarter, effects.research)
    return Step(after, learn(knowledge, effort, world.truth, world.errors[company.turn]), quarter)


def play_on(scenario: Scenario, step: Step, world: World) -> Step:
    """To the end, as the informed bot would, learning as she goes. No further dilemmas come."""
    while step.company.turn < scenario.turns:
        plan = decide(scenario, step.company, step.knowledge)
        step = play(scenario, step.company, step.knowledge, plan, world)
    return step


def imagine(scenario: Scenario, knowledge: Knowledge, copies: int = 1) -> World:
    """WORLDS worlds drawn from one player's knowledge, and those lanes again for each further copy.

    The draws are the same for every run, whatever its seed, so the same decision on the same facts is judged the same.
    """
    scores, luck, errors = _draws(scenario.turns, len(scenario.segments))
    lanes = np.arange(copies * WORLDS) % WORLDS
    truth = knowledge.mean + scores / np.sqrt(knowledge.weight)
    lucks = [Luck(*turn) for turn in luck.take(lanes, axis=-1)]
    return World(truth.take(lanes, axis=-1), lucks, list(errors.take(lanes, axis=-1)))


def effects_of(choices: list[Choice], picked: Figure, draw: Figure) -> Effects:
    """Of the choice picked in each lane, with its twist where the uniform `draw` brings it."""
    effects, twists = (
        change_lanes(side_by_side([getattr(choice, name) for choice in choices]), lambda x: x[picked])
        for name in ("effects", "twist")
    )
    return with_twist(effects, twists, draw < np.array([choice.chance for choice in choices])[picked])


def try_plans(
    scenario: Scenario, company: Company, knowledge: Knowledge, plans: Plan, count: int, choices: list[Choice]
) -> tuple[Step, World]:
    """The turn under each of `count` plans that lie side by side, with WORLDS lanes for each plan."""
    world = imagine(scenario, knowledge, count)
    plans = change_lanes(plans, lambda x: np.broadcast_to(x, count).repeat(WORLDS))
    effects = effects_of(choices, plans.choice, world.luck[company.turn].twist) if choices else NOTHING
    return play(scenario, company, knowledge, plans, world, effects), world


def hold_course(scenario: Scenario, step: Step, plan: Plan, world: World, turns: int) -> Iterator[Step]:
    """The following turns if she kept her price, staff and budgets, and restocked what customers asked for."""
    for _ in range(min(turns, scenario.turns - step.company.turn)):
        order = np.maximum(step.quarter.sold + step.quarter.missed - step.company.stock, 0) * scenario.economy.stocked
        staff = {"builders": step.company.builders, "sellers": step.company.sellers}
        held = replace(plan, interviews=0, experiment=0, loan=0, equity=0, order=order, **staff)
        step = play(scenario, step.company, step.knowledge, held, world)
        yield step


@lru_cache(maxsize=16)
def _draws(turns: int, segments: int) -> tuple[Any, Any, Any]:
    """Each quantity takes WORLDS evenly spread values in an order of its own, the normal ones in opposite pairs."""
    source, half = stream(0, "worlds"), WORLDS // 2
    even = (np.arange(WORLDS) + 0.5) / WORLDS
    upper = np.array([NormalDist().inv_cdf(share) for share in even[half:]])

    def shuffled(values: Any) -> Any:
        return values[np.argsort([source.random() for _ in values])]

    def normals(*shape: int) -> Any:
        signs = np.resize([1, -1], half)
        halves = np.array([shuffled(upper) * shuffled(signs) for _ in range(np.prod(shape))])
        return np.concatenate([halves, -halves], axis=1).reshape(*shape, WORLDS)

    luck = np.array([[*normals(7), *(shuffled(even) for _ in range(3))] for _ in range(turns)])
    return normals(2, segments), luck, normals(turns, 2, segments)
