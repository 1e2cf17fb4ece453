"""A scenario: one business, its market and its dilemmas. A turn is a quarter of a year, and so is every rate here."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from pathloom.engine.course import Text

MOST_MONEY = 1e9


class Area(StrEnum):
    """What a decision is about."""

    MARKET = "market"
    RESEARCH = "research"
    BUILD = "build"
    PRICE = "price"
    STOCK = "stock"
    MARKETING = "marketing"
    TEAM = "team"
    PARTNERS = "partners"
    DEBT = "debt"
    EQUITY = "equity"
    DILEMMA = "dilemma"
    CASH = "cash"  # has no lever of its own: it is the whole plan, against the money that there is


# Keys of the built-in course. A class on another course maps them to its own.
AREA_CONCEPTS = {
    Area.MARKET: "customer-segments",
    Area.RESEARCH: "customer-interviews",
    Area.BUILD: "minimum-viable-product",
    Area.PRICE: "pricing",
    Area.STOCK: "working-capital",
    Area.MARKETING: "acquisition-cost",
    Area.TEAM: "hiring",
    Area.PARTNERS: "partnerships",
    Area.DEBT: "debt",
    Area.EQUITY: "dilution",
    Area.CASH: "runway",
}
PIVOTING, EXPERIMENTS, BREAK_EVEN, FUNDING = "pivoting", "experiment-design", "break-even", "funding-sources"


class Character(StrEnum):
    MENTOR = "mentor"
    COFOUNDER = "cofounder"
    ENGINEER = "engineer"
    SELLER = "seller"
    ACCOUNTANT = "accountant"
    INVESTOR = "investor"
    BANKER = "banker"
    CUSTOMER = "customer"
    SUPPLIER = "supplier"
    LAWYER = "lawyer"
    JOURNALIST = "journalist"
    RIVAL = "rival"


class Kind(StrEnum):
    CAMPAIGN = "campaign"
    CASE = "case"


class Look(StrEnum):
    SOFTWARE = "software"
    WORKSHOP = "workshop"
    COMMUNITY = "community"


class Trend(StrEnum):
    """What a headline may be about."""

    MARKET_UP = "market_up"
    MARKET_DOWN = "market_down"
    INVESTORS_UP = "investors_up"
    INVESTORS_DOWN = "investors_down"
    GIANT = "giant"
    DISCOUNTER = "discounter"
    QUIET = "quiet"


def number(default: float, low: float, high: float) -> Any:
    """A field with the range that `checks` holds it to."""
    return field(default=default, metadata={"range": (low, high)})


@dataclass(frozen=True)
class Segment:
    """A kind of customer. `size` and `price` are what everybody guesses; each seed draws the truth around them."""

    key: str
    title: Text
    story: Text = field(default_factory=Text)
    size: float = number(1000, 10, 1e7)  # customers to be had
    price: float = number(100, 1, 1e6)  # at which half of them would buy
    size_spread: float = number(0.55, 0, 1)  # about the standard deviation of the logarithm
    price_spread: float = number(0.2, 0, 0.5)
    unit_cost: float = number(20, 0, 1e6)
    subsidy: float = number(0, 0, 1e6)  # what a funder adds to each sale, a turn later
    lead_cost: float = number(30, 0.1, 1e6)  # of reaching one of them, at first
    selling: float = number(1, 0, 5)  # what a salary spent on selling does, against the same spent on marketing
    standard: float = number(0.4, 0.05, 1)  # the quality that wins two in three
    churn: float = number(0.1, 0.005, 0.6)
    caseload: float = number(300, 1, 1e6)  # customers whom one person can look after
    people: float = number(1, 0.01, 1e5)  # served through one customer; this is what the score counts


@dataclass(frozen=True)
class Partner:
    key: str
    title: Text
    story: Text = field(default_factory=Text)
    fee: float = number(0, 0, MOST_MONEY)  # once, on signing
    reach: float = number(0, 0, 0.5)  # the share of the segment that it introduces each turn
    commission: float = number(0, 0, 0.6)  # of all sales
    saving: float = number(0, 0, 0.8)  # off the unit cost
    support: float = number(0, 0, 0.8)  # the share of customers whom it looks after
    late: float = number(0, 0, 1)  # the further share of sales paid a turn late


@dataclass(frozen=True)
class Economy:
    salary: float = number(12_000, 100, 1e7)  # also the unit of a dilemma's sums, so that it fits any business
    overhead: float = number(18_000, 0, MOST_MONEY)  # the founders' pay, and rent
    repeat: float = number(1, 0, 1)  # the share of customers who pay again each turn
    stocked: bool = False  # goods must be ordered and paid for before demand is known
    spoilage: float = number(0.1, 0, 1)  # of unsold stock
    late: float = number(0, 0, 1)  # the share of sales paid a turn late
    word_of_mouth: float = number(0.2, 0, 2)  # leads from one delighted customer
    build_rate: float = number(0.2, 0.01, 0.6)  # how fast work turns into quality
    interview_cost: float = number(100, 0, 1e6)
    experiment_cost: float = number(4000, 0, 1e8)
    interest: float = number(0.025, 0, 0.25)  # the best rate; at the limit of her credit it is three times this
    credit: float = number(0.8, 0, 10)  # the bank lends this many turns of gross profit, and two salaries
    idea_value: float = number(500_000, 1000, MOST_MONEY)  # what investors see in a good product without customers
    multiple: float = number(10, 0.5, 40)  # turns of gross profit that the business is worth
    rivalry: float = number(1, 0, 3)
    volatility: float = number(0.12, 0, 0.4)
    mishaps: float = number(0.2, 0, 0.5)  # the chance of an unforeseen bill in a turn


@dataclass(frozen=True)
class Start:
    """The company before turn 1. A campaign sets little but the cash."""

    cash: float = number(150_000, 0, MOST_MONEY)
    segment: str = ""  # empty for the first
    customers: float = number(0, 0, 1e7)
    price: float = number(0, 0, 1e7)  # 0 for the segment's
    sales: float = number(0, 0, MOST_MONEY)  # last turn's
    churn: float = number(0, 0, 0.9)  # last turn's; 0 for the segment's
    marketing: float = number(0, 0, MOST_MONEY)  # last turn's
    build: float = number(0, 0, MOST_MONEY)  # last turn's
    quality: float = number(0.1, 0, 0.95)
    builders: int = number(0, 0, 20)
    sellers: int = number(0, 0, 20)
    morale: float = number(0.75, 0, 1)
    pace: float = number(1, 0.8, 1.3)
    stock: float = number(0, 0, 1e7)
    receivables: float = number(0, 0, MOST_MONEY)
    debt: float = number(0, 0, MOST_MONEY)
    team_share: float = number(0.3, 0, 0.45)
    investor_share: float = number(0, 0, 0.5)
    giant: float = number(0.15, 0, 1)
    discounter: float = number(0.1, 0, 1)


@dataclass(frozen=True)
class Goals:
    """Reaching a goal scores 71 of 100 on its line of the card, and twice the goal scores 89."""

    people: float = number(10_000, 1, 1e9)
    value: float = number(1_000_000, 1, 1e12)
    survival_weight: float = number(15, 0, 100)
    customers_weight: float = number(25, 0, 100)
    value_weight: float = number(25, 0, 100)
    control_weight: float = number(20, 0, 100)
    team_weight: float = number(15, 0, 100)


@dataclass(frozen=True)
class Effects:
    """What a choice does. Sums are in salaries, and a change is a share of what there was, unless marked as added."""

    cost: float = number(0, -20, 20)  # once; below 0 it is income
    refund: float = number(0, -1, 1)  # once, as a share of last turn's sales; below 0 it is income
    overhead: float = number(0, -1, 5)  # every turn from now on
    focus: float = number(0, 0, 0.8)  # the share of the team's time that it takes this turn
    customers: float = number(0, -0.8, 1)
    buzz: float = number(0, 0, 20)  # attention, as if spent on marketing
    quality: float = number(0, -0.4, 0.4)  # added
    morale: float = number(0, -0.6, 0.6)  # added
    reputation: float = number(0, -0.6, 0.6)  # added to 1; it scales new customers, and fades
    insight: float = number(0, 0, 1)  # added; it makes building go further, and fades
    research: float = number(0, 0, 40)  # as good as this many interviews in every segment
    unit_cost: float = number(0, -0.6, 1)
    churn: float = number(0, -0.6, 1)
    reach: float = number(0, -0.6, 1)  # leads from marketing and selling
    appeal: float = number(0, -0.4, 0.4)  # what customers will pay
    commission: float = number(0, 0, 0.4)  # added share of all sales, for good
    late: float = number(0, -1, 1)  # added share of sales paid a turn late
    rivals: float = number(0, -0.6, 0.6)  # added to both rivals' strength
    builders: int = number(0, -5, 5)
    sellers: int = number(0, -5, 5)
    loan: float = number(0, 0, 60)
    interest: float = number(0, -0.05, 0.15)  # added, on all debt
    investment: float = number(0, 0, 100)
    valuation: float = number(0, -0.8, 2)  # against the going offer
    preference: float = number(0, 0, 3)  # times the investment that the investor takes first, beyond her money back
    veto: float = number(0, 0, 1)  # the share of the founder's say that she signs away
    options: float = number(0, 0, 0.4)  # the share of the company newly given to the team


@dataclass(frozen=True)
class Choice:
    key: str
    text: Text
    outcome: Text = field(default_factory=Text)
    effects: Effects = Effects()
    level: int = number(1, 1, 3)  # the lowest at which it is offered
    chance: float = number(0, 0, 1)  # that `twist` happens as well; the player is told the odds
    twist: Effects = Effects()
    twist_outcome: Text = field(default_factory=Text)
    lapse: bool = False  # dishonest: a mistake whatever it would earn


@dataclass(frozen=True)
class Dilemma:
    key: str
    title: Text
    story: Text
    character: Character
    concepts: tuple[str, ...]
    choices: tuple[Choice, ...]
    hint: Text = field(default_factory=Text)  # what to weigh, never which to pick
    earliest: int = number(3, 1, 24)
    latest: int = number(24, 1, 24)

    def offered(self, level: int) -> list[int]:
        return [place for place, choice in enumerate(self.choices) if choice.level <= level]


@dataclass(frozen=True)
class Headline:
    trend: Trend
    text: Text


@dataclass(frozen=True)
class Scenario:
    """Any of its texts may name {company}, {giant}, {discounter} or a character, such as {mentor}."""

    key: str
    kind: Kind
    look: Look
    title: Text
    summary: Text
    story: Text
    names: dict[str, Text]  # by placeholder
    unit: Text  # what one sale is, such as "subscription"
    currency: str
    segments: tuple[Segment, ...]
    opens: dict[Area, int]  # the turn from which an area is decided; one that is missing never opens
    turns: int = number(12, 2, 24)
    economy: Economy = Economy()
    start: Start = Start()
    goals: Goals = Goals()
    partners: tuple[Partner, ...] = ()
    dilemmas: tuple[Dilemma, ...] = ()
    script: dict[int, str] = field(default_factory=dict)  # the dilemmas that these turns always bring
    headlines: tuple[Headline, ...] = ()

    def is_open(self, area: Area, turn: int) -> bool:
        return self.opens.get(area, math.inf) <= turn

    @cached_property
    def launch(self) -> int:
        """The first turn with sales."""
        return 1 if self.start.customers else self.opens.get(Area.PRICE, 1)

    @cached_property
    def step(self) -> float:
        """A round sum that is small for this business."""
        return 10.0 ** (len(str(int(self.economy.salary))) - 2)

    @cached_property
    def dilemma_by_key(self) -> dict[str, Dilemma]:
        return {dilemma.key: dilemma for dilemma in self.dilemmas}

    @cached_property
    def concepts(self) -> tuple[str, ...]:
        """All that playing it can give evidence of."""
        keys = [AREA_CONCEPTS[area] for area in (*self.opens, Area.CASH) if area in AREA_CONCEPTS]
        extras = {Area.MARKET: PIVOTING, Area.RESEARCH: EXPERIMENTS, Area.PRICE: BREAK_EVEN, Area.EQUITY: FUNDING}
        keys += [extra for area, extra in extras.items() if area in self.opens]
        if any(choice.effects.investment for dilemma in self.dilemmas for choice in dilemma.choices):
            keys.append(AREA_CONCEPTS[Area.EQUITY])
        return tuple(dict.fromkeys([*keys, *(key for dilemma in self.dilemmas for key in dilemma.concepts)]))

    @cached_property
    def tables(self) -> dict[str, Any]:
        """Where `lanes` keeps the scenario's numbers as arrays."""
        return {}
