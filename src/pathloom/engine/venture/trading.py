"""One turn's sales: who came and left after luck, and what the stock allowed."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.venture.company import Company, unit_cost
from pathloom.engine.venture.lanes import Figure, of_segments, stretch
from pathloom.engine.venture.luck import Luck
from pathloom.engine.venture.market import Interest, orders
from pathloom.engine.venture.plans import Plan, order_cost
from pathloom.engine.venture.scenario import Scenario


@dataclass(frozen=True)
class Trade:
    new: Figure
    lost: Figure
    wanted: Figure  # units
    sold: Figure
    purchases: Figure
    cost_of_sales: Figure
    stock: Figure = 0.0
    inventory: Figure = 0.0
    write_off: Figure = 0.0


def trade(
    scenario: Scenario, before: Company, company: Company, plan: Plan, interest: Interest, demand: Figure, luck: Luck
) -> Trade:
    """`company` has acted on its plan. Customers are whole, rounded by luck so that small numbers are not biased."""
    economy = scenario.economy
    keen = interest.leads * interest.conversion * stretch(economy.volatility * luck.sales)
    keen = np.minimum(keen, of_segments(scenario, "size")[plan.segment] * demand / 2)
    keen = np.floor(keen * (before.turn + 1 >= scenario.launch) + luck.rounding)
    churn = np.minimum(interest.churn * stretch(economy.volatility * luck.churn), 1)
    lost = np.floor(company.customers * churn + luck.rounding)
    wanted = np.rint(orders(scenario, keen, company.customers - lost))
    if not economy.stocked:
        cost = np.rint(wanted * unit_cost(scenario, company, plan.segment))
        return Trade(keen, lost, wanted, sold=wanted, purchases=cost, cost_of_sales=cost)

    purchases, shelf = order_cost(scenario, before, plan), before.stock + plan.order
    sold = np.minimum(wanted, shelf)
    stock = np.floor((shelf - sold) * (1 - economy.spoilage))
    each = (before.inventory + purchases) / np.maximum(shelf, 1)
    inventory, cost_of_sales = np.floor(each * stock), np.floor(each * sold)
    write_off = before.inventory + purchases - cost_of_sales - inventory
    new = np.rint(keen * sold / np.maximum(wanted, 1))
    return Trade(new, lost, wanted, sold, purchases, cost_of_sales, stock, inventory, write_off)
