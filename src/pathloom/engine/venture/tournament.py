"""Bots playing many seeds at once, a lane to a seed, with the dilemmas of fixed play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pathloom.engine.venture.company import Company, found
from pathloom.engine.venture.dealing import fixed_sequence
from pathloom.engine.venture.deals import NOTHING
from pathloom.engine.venture.knowledge import Knowledge
from pathloom.engine.venture.lanes import change_lanes
from pathloom.engine.venture.luck import Luck, draw_luck, draw_scores, draw_truth
from pathloom.engine.venture.plans import AREA_OF, Plan, idle_plan, limits, make_legal
from pathloom.engine.venture.rollouts import Step, World, effects_of, play, play_on
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Choice, Scenario
from pathloom.engine.venture.score import score_card
from pathloom.engine.venture.strategies import INFORMED, Style, decide

Planner = Callable[[Scenario, Company, Knowledge], Plan]
_AVERAGE_LUCK = Luck(0, 0, 0, 0, 0, 0, 0, 0.5, 0.5, 1)


@dataclass(frozen=True)
class Field:
    """The seeds that every bot plays."""

    scenario: Scenario
    world: World
    knowledge: Knowledge  # at the start
    choices: list[Choice]  # of all dilemmas
    offers: list[Any]  # for each turn, places in `choices` as (options, lanes); None without a dilemma


def prepare(scenario: Scenario, seeds: Sequence[int]) -> Field:
    count, turns = len(scenario.segments), range(1, scenario.turns + 1)
    errors = [draw_scores(seeds, count, "signals", turn) for turn in turns]
    world = World(draw_truth(seeds, count), [draw_luck(seeds, turn) for turn in turns], errors)
    known = [Run(scenario, seed).position().knowledge for seed in seeds]
    knowledge = Knowledge(
        *(np.concatenate([getattr(each, name) for each in known], -1) for name in ("weight", "total"))
    )
    choices, first = [Choice("", scenario.title)], {}  # the first does nothing, for a seed that has no dilemma
    for dilemma in scenario.dilemmas:
        first[dilemma.key] = len(choices)
        choices += dilemma.choices
    offers = []
    for dealt in zip(*(fixed_sequence(scenario, seed) for seed in seeds), strict=True):
        places = [
            [first[each.key] + n for n in scenario.dilemma_by_key[each.key].offered(each.level)] if each else [0]
            for each in dealt
        ]
        most = max(map(len, places))
        offers.append(np.array([(each * most)[:most] for each in places]).T if any(dealt) else None)
    return Field(scenario, world, knowledge, choices, offers)


def final_companies(field: Field, planner: Planner, *, weighs: bool = True) -> Company:
    """A bot that `weighs` the dilemmas plays each option forward. Any other picks at random."""
    scenario, world, dice = field.scenario, field.world, np.random.default_rng(0)
    company, knowledge = found(scenario), field.knowledge
    for offer, luck in zip(field.offers, world.luck, strict=True):
        plan, effects = planner(scenario, company, knowledge), NOTHING
        if offer is not None:
            lanes = np.arange(offer.shape[1])
            option = (
                _weigh(field, company, knowledge, plan, offer) if weighs else dice.integers(len(offer), size=len(lanes))
            )
            effects = effects_of(field.choices, offer[option, lanes], luck.twist)
        step = play(scenario, company, knowledge, plan, world, effects)
        company, knowledge = step.company, step.knowledge
    return company


def in_style(style: Style) -> Planner:
    return lambda scenario, company, knowledge: decide(scenario, company, knowledge, style)


def idle(scenario: Scenario, company: Company, knowledge: Knowledge) -> Plan:
    return idle_plan(company)


def at_random() -> Planner:
    """Every lever anywhere within its limits, but she keeps to her segment and partner in four turns of five."""
    dice = np.random.default_rng(1)

    def planner(scenario: Scenario, company: Company, knowledge: Knowledge) -> Plan:
        lanes, plan = knowledge.weight.shape[-1], idle_plan(company)
        for lever in limits(scenario, company, company.segment):
            low, high = limits(scenario, company, plan.segment)[lever]
            if lever in ("segment", "partner", "study", "experiment"):
                value = dice.integers(low, high + 1, lanes)
                stays = lever in ("segment", "partner") and company.turn > 0
                value = np.where(dice.random(lanes) < 0.8 * stays, getattr(plan, lever), value)
            else:
                value = low + (high - low) * dice.random(lanes)
            plan = replace(plan, **{lever: value})
        return make_legal(scenario, company, plan)

    return planner


def pinned(lever: str, end: int) -> Planner:
    """The informed bot, with one slider always at its lowest (0) or its highest (1)."""

    def planner(scenario: Scenario, company: Company, knowledge: Knowledge) -> Plan:
        known = scenario
        if lever in ("loan", "equity") and not end:  # she must not budget for money that she will not take
            known = replace(scenario, opens={area: x for area, x in scenario.opens.items() if area != AREA_OF[lever]})
        plan = decide(known, company, knowledge, INFORMED)
        ends = limits(scenario, company, plan.segment).get(lever)
        return make_legal(scenario, company, replace(plan, **{lever: ends[end]})) if ends else plan

    return planner


def _weigh(field: Field, company: Company, knowledge: Knowledge, plan: Plan, offer: Any) -> Any:
    """Each lane's best option, in the world of her best guesses, with and without the option's twist."""
    scenario, copies = field.scenario, 2 * len(offer)

    def copied(record: Any) -> Any:
        return change_lanes(record, lambda x: np.tile(np.broadcast_to(x, (*x.shape[:-1], offer.shape[1])), copies))

    picked, guess = np.tile(offer.ravel(), 2), copied(knowledge)
    effects = effects_of(field.choices, picked, np.repeat([0, 1], offer.size))
    world = World(guess.mean, [_AVERAGE_LUCK] * scenario.turns, [0] * scenario.turns)
    step: Step = play(scenario, copied(company), guess, copied(plan), world, effects)
    twisted, plain = score_card(scenario, play_on(scenario, step, world).company).total.reshape(2, *offer.shape)
    chance = np.array([choice.chance for choice in field.choices])[offer]
    return (chance * twisted + (1 - chance) * plain).argmax(axis=0)
