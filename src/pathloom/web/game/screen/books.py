"""The accounts of the latest quarters, and who owns the company."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.telling import Teller

QUARTERS = 4


@dataclass(frozen=True)
class Row:
    label: str
    cells: list[str]
    total: bool


@dataclass(frozen=True)
class Statement:
    title: str
    heads: list[str]
    rows: list[Row]


def statements(teller: Teller, run: Run) -> list[Statement]:
    """The latest quarter first. A line that is empty throughout is left out, unless it is a total."""
    runs = [run.until(turn) for turn in range(len(run.turns), -1, -1)][:QUARTERS]
    played = [each for each in runs if each.turns]
    found = [
        _statement(_("Profit and loss"), played, _profit_and_loss, teller.money),
        _statement(_("Cash flow"), played, _cash_flow, teller.money),
        _statement(_("Balance sheet"), runs, _balance_sheet, teller.money),
        _statement(_("Cap table"), runs, _cap_table, "{:.1%}".format),
    ]
    return [each for each in found if each.heads]


Lines = list[tuple[str, float, bool]]  # label, amount, and whether it is a total


def _statement(title: str, runs: list[Run], lines: Callable[[Run], Lines], say: Callable[[float], str]) -> Statement:
    heads = [
        _("Quarter %d") % len(each.turns) if each.turns else pgettext("opening position of a game", "Start")
        for each in runs
    ]
    rows = [
        Row(cells[0][0], [say(amount) for _label, amount, _total in cells], cells[0][2])
        for cells in zip(*map(lines, runs), strict=True)
        if any(amount or total for _label, amount, total in cells)
    ]
    return Statement(title, heads, rows)


def _profit_and_loss(run: Run) -> Lines:
    quarter = run.turns[-1].quarter
    return [
        (_("Sales"), quarter.sales, False),
        (_("From the funder"), quarter.subsidy, False),
        (_("Cost of sales"), -quarter.cost_of_sales, False),
        (_("Commission"), -quarter.commission, False),
        (_("Gross profit"), run.company.gross, True),
        (_("Founders' pay and rent"), -quarter.overhead, False),
        (_("Wages"), -quarter.wages, False),
        (_("Research"), -quarter.research, False),
        (_("Product"), -quarter.build, False),
        (_("Marketing"), -quarter.marketing, False),
        (_("One-off items"), -quarter.one_off, False),
        (_("Stock written off"), -quarter.write_off, False),
        (pgettext("on a loan", "Interest"), -quarter.interest, False),
        (_("Profit"), quarter.profit, True),
    ]


def _cash_flow(run: Run) -> Lines:
    quarter = run.turns[-1].quarter
    running = quarter.overhead + quarter.wages + quarter.research + quarter.build + quarter.marketing
    return [
        (_("Cash at the start"), run.until(len(run.turns) - 1).company.cash, True),
        (_("Collected"), quarter.collected, False),
        (_("Suppliers and commission"), -quarter.purchases - quarter.commission, False),
        (_("Running costs"), -running, False),
        (_("One-off items"), -quarter.one_off, False),
        (pgettext("on a loan", "Interest"), -quarter.interest, False),
        (_("Borrowed"), quarter.borrowed, False),
        (_("Repaid"), -quarter.repaid, False),
        (_("Raised from investors"), quarter.raised, False),
        (_("Cash at the end"), run.company.cash, True),
    ]


def _balance_sheet(run: Run) -> Lines:
    company = run.company
    return [
        (_("Cash"), company.cash, False),
        (_("Owed to you"), company.receivables, False),
        (_("Stock"), company.inventory, False),
        (_("Assets"), company.assets, True),
        (_("Loans"), company.debt, False),
        (_("Paid in by owners"), company.paid_in, False),
        (_("Profit so far"), company.retained, False),
        (_("Loans and equity"), company.debt + company.paid_in + company.retained, True),
    ]


def _cap_table(run: Run) -> Lines:
    company = run.company
    return [
        (_("You"), company.founder, True),
        (_("Co-founder and team"), company.team, False),
        (_("Investors"), company.investors, False),
        (_("Your say signed away"), company.veto, False),
    ]
