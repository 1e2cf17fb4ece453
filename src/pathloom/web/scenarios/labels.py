"""What the editor calls each number of a scenario, under which heading, and in which unit."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.engine.venture.scenario import (
    Choice,
    Dilemma,
    Economy,
    Effects,
    Goals,
    Partner,
    Scenario,
    Segment,
    Start,
)
from pathloom.web.scenarios.quantities import Label, Unit

PLAIN, WHOLE, TIMES, MONEY = Unit.PLAIN, Unit.WHOLE, Unit.TIMES, Unit.MONEY
SALARIES, PERCENT, POINTS, YEARLY = Unit.SALARIES, Unit.PERCENT, Unit.POINTS, Unit.YEARLY

Groups = dict[Any, dict[str, Label]]  # by heading, then by field

_ECONOMY: Groups = {
    _("Costs"): {
        "salary": Label(_("One salary"), MONEY, _("A quarter. The sums in dilemmas rise and fall with it.")),
        "overhead": Label(_("Founders’ pay and rent"), MONEY, _("A quarter.")),
        "interview_cost": Label(_("One customer interview"), MONEY),
        "experiment_cost": Label(_("One pre-order experiment"), MONEY),
    },
    _("Selling"): {
        "repeat": Label(_("Customers who pay again"), PERCENT, _("Each quarter. All do, for a subscription.")),
        "late": Label(_("Sales paid a quarter late"), PERCENT),
        "word_of_mouth": Label(_("Word of mouth"), PLAIN, _("Leads a quarter from one delighted customer.")),
    },
    _("Product and stock"): {
        "build_rate": Label(_("Speed of building"), POINTS, _("How fast work on the product turns into quality.")),
        "spoilage": Label(_("Unsold stock lost"), PERCENT, _("Each quarter, in a business that keeps stock.")),
    },
    _("Bank and investors"): {
        "interest": Label(pgettext_lazy("on a loan", "Interest"), YEARLY),
        "credit": Label(_("Credit limit"), TIMES, _("Times a quarter’s gross profit. The bank adds two salaries.")),
        "idea_value": Label(_("Value of the idea"), MONEY, _("What investors see in a good product with no sales.")),
        "multiple": Label(_("Value of the business"), TIMES, _("Times a quarter’s gross profit.")),
    },
    _("The world outside"): {
        "rivalry": Label(_("How fast rivals grow"), TIMES, _("1 is usual. At 0 they stay as they start.")),
        "volatility": Label(_("Luck"), PERCENT, _("How far sales, churn and building swing by chance.")),
        "mishaps": Label(_("Chance of a mishap"), PERCENT, _("Each quarter. It costs half a quarter’s pay and rent.")),
    },
}
_START: Groups = {
    _("Money"): {
        "cash": Label(_("Cash"), MONEY),
        "debt": Label(_("Debt"), MONEY),
        "receivables": Label(_("Owed by customers"), MONEY, _("It arrives in the first quarter.")),
        "team_share": Label(_("Shares held by the team"), PERCENT, _("The founder has what nobody else holds.")),
        "investor_share": Label(_("Shares held by investors"), PERCENT),
    },
    _("Customers"): {
        "customers": Label(_("Customers"), WHOLE, _("With any at all, sales begin in turn 1.")),
        "price": Label(_("Price"), MONEY, _("Leave it empty for the segment’s usual price.")),
    },
    _("Product and team"): {
        "quality": Label(_("Product quality"), POINTS),
        "stock": Label(_("Units in stock"), WHOLE, _("In a business that keeps stock.")),
        "builders": Label(_("Product staff"), WHOLE, _("Besides the founders.")),
        "sellers": Label(_("Sales and support staff"), WHOLE, _("Besides the founders.")),
        "morale": Label(_("Morale"), POINTS),
        "pace": Label(_("Pace of work"), PERCENT, _("Above 100, the team tires.")),
    },
    _("The quarter before the game"): {
        "sales": Label(_("Sales"), MONEY),
        "churn": Label(_("Customers lost"), PERCENT, _("Leave it empty for the segment’s usual churn.")),
        "marketing": Label(_("Marketing budget"), MONEY),
        "build": Label(_("Product budget"), MONEY),
    },
    _("Rivals"): {
        "giant": Label(_("Strength of the big rival"), POINTS, _("It takes customers from a weak product.")),
        "discounter": Label(_("Strength of the cheap rival"), POINTS, _("It takes customers from a dear one.")),
    },
}
_GOALS: Groups = {
    _("Goals"): {
        "people": Label(_("People served"), WHOLE, _("At the end: customers, times the people that each stands for.")),
        "value": Label(_("Value created"), MONEY, _("What a sale would leave once lenders and investors were paid.")),
    },
    _("Weights"): {
        "survival_weight": Label(_("Weight of survival"), PLAIN),
        "customers_weight": Label(_("Weight of customers"), PLAIN),
        "value_weight": Label(_("Weight of value"), PLAIN),
        "control_weight": Label(_("Weight of the founder’s control"), PLAIN),
        "team_weight": Label(_("Weight of the team"), PLAIN),
    },
}
_SEGMENT: Groups = {
    _("What everybody guesses"): {
        "size": Label(_("Possible customers"), WHOLE),
        "price": Label(_("Usual price"), MONEY, _("Half of them would buy at this price.")),
        "size_spread": Label(_("Doubt about their number"), PERCENT, _("How far a game’s hidden truth tends to lie.")),
        "price_spread": Label(_("Doubt about the price"), PERCENT, _("The more doubt, the more research pays.")),
    },
    _("Winning them"): {
        "lead_cost": Label(_("Cost of reaching one"), MONEY, _("At first. It rises as marketing grows.")),
        "selling": Label(_("Worth of a salesperson"), TIMES, _("Against the same money spent on marketing.")),
        "standard": Label(_("Quality that they expect"), POINTS, _("A product this good suits two in three.")),
    },
    _("Serving them"): {
        "unit_cost": Label(_("Cost of one sale"), MONEY),
        "subsidy": Label(_("Subsidy for one sale"), MONEY, _("A funder pays it a quarter later.")),
        "churn": Label(_("Usual churn"), PERCENT, _("Customers who leave each quarter.")),
        "caseload": Label(_("Customers for one employee"), WHOLE, _("Beyond this they feel neglected, and leave.")),
        "people": Label(_("People served through one customer"), PLAIN, _("The score counts people.")),
    },
}
_PARTNER: Groups = {
    _("What the partner gives"): {
        "reach": Label(_("Share of the segment introduced"), PERCENT, _("Each quarter.")),
        "saving": Label(_("Saving on the unit cost"), PERCENT),
        "support": Label(_("Customers looked after"), PERCENT),
    },
    _("What the partner takes"): {
        "fee": Label(_("Signing fee"), MONEY),
        "commission": Label(_("Commission on all sales"), PERCENT),
        "late": Label(_("Further sales paid a quarter late"), PERCENT),
    },
}
_EFFECTS: Groups = {
    _("Money"): {
        "cost": Label(_("One-off cost"), SALARIES, _("Below 0, it is income.")),
        "refund": Label(_("Refund of last quarter’s sales"), PERCENT, _("Below 0, it is income.")),
        "overhead": Label(_("Cost every quarter"), SALARIES, _("Below 0, it is a saving.")),
        "unit_cost": Label(_("Change in unit cost"), PERCENT, _("For good.")),
        "commission": Label(_("Share of all sales given away"), PERCENT, _("For good.")),
        "late": Label(_("Further sales paid a quarter late"), PERCENT, _("Below 0, they are paid sooner.")),
    },
    _("Customers"): {
        "customers": Label(_("Change in customers"), PERCENT, _("At once.")),
        "buzz": Label(_("Attention, as if from marketing"), SALARIES),
        "reputation": Label(_("Change in new customers"), PERCENT, _("It fades.")),
        "churn": Label(_("Change in churn"), PERCENT, _("For good, as a share of the churn that there was.")),
        "reach": Label(_("Change in leads"), PERCENT, _("For good.")),
        "appeal": Label(_("Change in what customers will pay"), PERCENT, _("For good.")),
        "rivals": Label(_("Change in the rivals’ strength"), POINTS),
        "research": Label(_("Research, as good as interviews"), PLAIN, _("This many in every segment.")),
    },
    _("Product and team"): {
        "quality": Label(_("Change in product quality"), POINTS),
        "insight": Label(_("Insight into customers"), POINTS, _("It makes building go further, and fades.")),
        "focus": Label(_("Team’s time taken this quarter"), PERCENT),
        "morale": Label(_("Change in morale"), POINTS),
        "builders": Label(_("Change in product staff"), WHOLE),
        "sellers": Label(_("Change in sales and support staff"), WHOLE),
    },
    _("Funding and control"): {
        "loan": Label(_("Loan"), SALARIES),
        "interest": Label(_("Interest added to all debt"), YEARLY),
        "investment": Label(_("Investment"), SALARIES),
        "valuation": Label(_("Valuation, against the going one"), PERCENT, _("Of an investment.")),
        "preference": Label(_("Investor’s extra preference"), TIMES, _("At 1 she takes twice her money first.")),
        "veto": Label(_("Founder’s say signed away"), PERCENT),
        "options": Label(_("New shares for the team"), PERCENT),
    },
}

LABELS: dict[type, Groups] = {
    Scenario: {
        pgettext_lazy("of a game in turns", "Length"): {
            "turns": Label(_("Turns"), WHOLE, _("Each is a quarter, and takes about three minutes."))
        }
    },
    Economy: _ECONOMY,
    Start: _START,
    Goals: _GOALS,
    Segment: _SEGMENT,
    Partner: _PARTNER,
    Effects: _EFFECTS,
    Dilemma: {
        _("When it can come"): {"earliest": Label(_("From turn"), WHOLE), "latest": Label(_("Until turn"), WHOLE)}
    },
    Choice: {
        _("Who sees it"): {
            "level": Label(
                _("Offered from"),
                WHOLE,
                _("Fixed play is at level 2. Adaptive play sets the level by mastery."),
            )
        },
        _("A twist"): {
            "chance": Label(_("Chance of a twist"), PERCENT, _("Students are told the odds, and what it would do."))
        },
    },
}

ROLES = {
    "company": _("The company"),
    "giant": _("The big rival"),
    "discounter": _("The cheap rival"),
    "mentor": _("Mentor"),
    "cofounder": _("Co-founder"),
    "engineer": _("Engineer"),
    "seller": _("Salesperson"),
    "accountant": _("Accountant"),
    "investor": _("Investor"),
    "banker": _("Banker"),
    "customer": _("Customer"),
    "supplier": _("Supplier"),
    "lawyer": _("Lawyer"),
    "journalist": _("Journalist"),
    "rival": _("Rival’s boss"),
}
KINDS = {"campaign": _("Campaign"), "case": _("Case")}
LOOKS = {"software": _("Offices"), "workshop": _("Workshop"), "community": _("Market stall")}
TRENDS = {
    "market_up": _("When demand rises"),
    "market_down": _("When demand falls"),
    "investors_up": _("When investors are keen"),
    "investors_down": _("When investors are wary"),
    "giant": _("When the big rival grows"),
    "discounter": _("When the cheap rival grows"),
    "quiet": _("In a quiet quarter"),
}
