"""Who comes and who leaves in one turn."""

from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.venture.company import Company
from pathloom.engine.venture.deals import pivot
from pathloom.engine.venture.lanes import Figure, between, of_partners, of_segments, stretch
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Scenario

BUZZ_NOW = 0.4  # the share of attention that acts in a turn; the rest waits for the next
QUIET_RISE = 0.15  # in price, which nobody resents
MOST_LEADS = 0.15  # the share of a segment that marketing, or selling, could reach in a turn at any cost


@dataclass(frozen=True)
class Interest:
    """Expected numbers, before luck and stock."""

    marketing: Figure  # these four are leads
    selling: Figure
    referrals: Figure
    partner: Figure
    conversion: Figure
    churn: Figure
    workload: Figure

    @property
    def leads(self) -> Figure:
        return self.marketing + self.selling + self.referrals + self.partner


def fit(quality: Figure, standard: Figure) -> Figure:
    """The share of customers for whom the product is good enough."""
    return quality * quality / (quality * quality + standard * standard / 2)


def willing(dearness: Figure) -> Figure:
    """The share who accept a price that is this multiple of what the middle customer would pay."""
    square = dearness * dearness
    return 1 / (1 + square * square)


def allure(company: Company) -> Figure:
    """What customers will pay this company, against what they would pay for a middling product."""
    return company.appeal * (0.75 + 0.5 * company.quality)


def price_shock(scenario: Scenario, before: Company, plan: Plan) -> Figure:
    """How much dearer than it is a price feels in the turn of a sharp rise, among people who knew the old one."""
    resentment = 0.2 + 0.5 * scenario.economy.repeat  # most among those who must pay it again
    known = (before.customers > 0) & (plan.segment == before.segment)
    return 1 + known * np.minimum(np.maximum(plan.price / before.price - 1 - QUIET_RISE, 0), 1) * resentment


def threats(company: Company, accepting: Figure) -> tuple[Figure, Figure]:
    """The giant's, which at full strength no product escapes, and the discounter's."""
    return company.giant * (1 + 0.25 * company.giant - company.quality), company.discounter * (1 - accepting)


def interest_in(
    scenario: Scenario, company: Company, demand: Figure, worth: Figure, *, sellers: Figure, energy: Figure
) -> Interest:
    """`company` has acted on its plan. `demand` and `worth` are multiples of its segment's guessed size and price."""
    economy, segment = scenario.economy, company.segment
    size, lead_cost = of_segments(scenario, "size")[segment], of_segments(scenario, "lead_cost")[segment]
    dearness = company.price / (of_segments(scenario, "price")[segment] * worth * allure(company))
    accepting, suited = willing(dearness), fit(company.quality, of_segments(scenario, "standard")[segment])
    giant, discounter = threats(company, accepting)
    threat = np.minimum(giant + discounter, 1)

    looked_after = company.customers * (1 - of_partners(scenario, "support")[company.partner])
    workload = looked_after / (of_segments(scenario, "caseload")[segment] * sellers * energy)
    neglect = between(2 * (workload - 1), 0, 2.5)
    restless = of_segments(scenario, "churn")[segment] * company.churn_factor * (2 - 1.5 * suited + neglect + threat)
    churn = 1 - (1 - np.minimum(restless, 0.9)) * willing(dearness / 2)

    most, response = MOST_LEADS * size * demand, np.sqrt(np.sqrt(demand)) * company.reach
    hours = (sellers - 0.5) * energy / (1 + workload)  # a founder sells for half of her time
    pitching = hours * economy.salary * of_segments(scenario, "selling")[segment]
    room = np.maximum(1 - company.customers / (size * demand), 0)
    return Interest(
        marketing=response * _diminished(BUZZ_NOW * company.buzz / lead_cost, most),
        selling=response * _diminished(pitching / lead_cost, most),
        referrals=company.customers * economy.word_of_mouth * company.quality * accepting / (1 + neglect),
        partner=of_partners(scenario, "reach")[company.partner] * size * demand,
        conversion=accepting * suited * room * (1 - 0.6 * threat) * company.reputation * stretch(company.market_mood),
        churn=churn,
        workload=workload,
    )


def expected_orders(scenario: Scenario, company: Company, plan: Plan, demand: Figure, worth: Figure) -> Figure:
    """Roughly how many units the plan would be asked for, with ordinary luck."""
    shipped = company.quality + company.pipeline * (1 - company.quality)
    ready = pivot(replace(company, quality=shipped, price=plan.price), plan.segment)
    ready = replace(ready, buzz=ready.buzz + plan.marketing)
    worth = worth / price_shock(scenario, company, plan)
    seen = interest_in(scenario, ready, demand, worth, sellers=1 + (company.sellers + plan.sellers) / 2, energy=0.9)
    return orders(scenario, seen.leads * seen.conversion, ready.customers * (1 - seen.churn))


def orders(scenario: Scenario, new: Figure, staying: Figure) -> Figure:
    """A subscriber joins, on average, halfway through her first turn."""
    return new * (1 - scenario.economy.repeat / 2) + staying * scenario.economy.repeat


def _diminished(leads: Figure, most: Figure) -> Figure:
    return leads * most / (leads + most)
