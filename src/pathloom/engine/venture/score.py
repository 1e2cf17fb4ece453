"""The balanced card."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.venture.company import Company, value_created
from pathloom.engine.venture.lanes import Figure, between, of_segments
from pathloom.engine.venture.scenario import Scenario

LINES = ("survival", "customers", "value", "control", "team")
FULL_TEAM = 6  # employees


@dataclass(frozen=True)
class Card:
    """Each from 0 to 100."""

    survival: Figure
    customers: Figure
    value: Figure
    control: Figure
    team: Figure
    total: Figure


def people_served(scenario: Scenario, company: Company) -> Figure:
    return company.customers * of_segments(scenario, "people")[company.segment]


def score_card(scenario: Scenario, company: Company) -> Card:
    """As if the game ended here. A bankrupt company keeps only some credit for how long it lasted."""
    goals, start, alive = scenario.goals, scenario.start, company.ended == 0
    payroll = np.maximum(company.overhead + company.staff * scenario.economy.salary, 1)
    cushion = between((company.cash - company.debt) / payroll, 0, 1)
    stake = company.founder / (1 - start.team_share - start.investor_share)
    lines = (
        np.where(alive, 0.85 + 0.15 * cushion - 0.35 * (company.rescued > 0), 0.5 * company.ended / scenario.turns),
        alive * _toward(people_served(scenario, company) / goals.people),
        alive * _toward(value_created(scenario, company) / goals.value),
        alive * stake * (1 - company.veto),
        alive * company.morale * (0.7 + 0.3 * _toward(company.staff / FULL_TEAM)),
    )
    weights = [getattr(goals, f"{line}_weight") for line in LINES]
    total = sum(weight * line for weight, line in zip(weights, lines, strict=True)) / sum(weights)
    return Card(*(100 * line for line in (*lines, total)))


def _toward(share_of_goal: Figure) -> Figure:
    share = np.maximum(share_of_goal, 0)
    return share / np.sqrt(1 + share * share)
