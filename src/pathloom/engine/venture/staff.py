"""The team: how much it gets done, and how it feels afterwards."""

from dataclasses import replace

import numpy as np

from pathloom.engine.venture.books import let_go
from pathloom.engine.venture.company import Company
from pathloom.engine.venture.lanes import Figure, between, stretch
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Economy

AGEING = 0.93  # what is left of a product's quality after a turn, as expectations rise
QUITTING_MORALE = 0.3
TIME_FOR_INTERVIEW, TIME_FOR_EXPERIMENT, TIME_FOR_ROUND = 0.008, 0.1, 0.15  # shares of the team's turn


def energy_of(company: Company, plan: Plan, focus: Figure) -> Figure:
    """Work done by each person, where 1 is a contented and undisturbed quarter. A dilemma takes `focus`."""
    distraction = TIME_FOR_INTERVIEW * plan.interviews + TIME_FOR_EXPERIMENT * plan.experiment + focus
    undisturbed = np.maximum(1 - distraction - TIME_FOR_ROUND * (plan.equity > 0), 0.15)
    return plan.pace * (0.55 + 0.6 * company.morale) * undisturbed


def at_work(had: Figure, has: Figure) -> Figure:
    """A founder, those who stay, and newcomers at half strength."""
    return 1 + (has + np.minimum(had, has)) / 2


def build(economy: Economy, before: Company, company: Company, plan: Plan, energy: Figure, luck: Figure) -> Company:
    """People and money each go further with more of the other, and both with interviews."""
    insight = np.minimum(company.insight + plan.interviews / 40, 1)
    hands = at_work(before.builders, company.builders) - 0.5  # a founder builds for half of her time
    work = np.sqrt(hands * (0.25 + plan.build / economy.salary))
    work = work * economy.build_rate * energy * (0.7 + 0.6 * insight) * stretch(economy.volatility * luck)
    return replace(company, quality=company.quality * AGEING, pipeline=work / (1 + work), insight=insight * 0.75)


def settle_morale(before: Company, company: Company, plan: Plan, growth: Figure) -> tuple[Company, Figure]:
    """Morale after the turn's work and accounts, and whether somebody resigns."""
    worry = between(1 - company.cash / np.maximum(2 * company.burn, 1), 0, 1)
    strain, overload = (plan.pace - 0.8) * (plan.pace - 0.8), between(company.workload - 0.9, 0, 1.5)
    mood = 0.8 - 2.2 * strain - 0.35 * overload + 0.6 * between(growth, -0.2, 0.2) - 0.25 * worry
    shock = 0.5 * (let_go(before, plan) / (2 + before.staff))
    morale = between(company.morale + 0.4 * (mood - company.morale) - shock, 0, 1)
    quits = morale < QUITTING_MORALE
    builder = quits * (company.builders > company.sellers)
    seller = quits * (company.builders <= company.sellers) * (company.sellers > 0)
    left = {"builders": company.builders - builder, "sellers": company.sellers - seller}
    return replace(company, morale=morale, **left), builder | seller
