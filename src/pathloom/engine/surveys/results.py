"""What an analysis finds. A `Gap` stands wherever the data cannot give a figure."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

import numpy as np

from pathloom.engine.inference import anova, means, mediation, regression
from pathloom.engine.inference.descriptives import Summary
from pathloom.engine.psychometrics.confirmatory import Confirmatory
from pathloom.engine.psychometrics.correlations import Correlations
from pathloom.engine.psychometrics.factorability import Factorability
from pathloom.engine.psychometrics.parallel import Parallel
from pathloom.engine.psychometrics.reliability import Omega, Reliability
from pathloom.engine.psychometrics.rotation import Solution
from pathloom.engine.psychometrics.validity import Htmt, Validity
from pathloom.engine.surveys.dataset import Scoring
from pathloom.engine.surveys.plan import Ancova, Mediation, Moderation, Plan
from pathloom.engine.surveys.tallies import Tally
from pathloom.errors import NotEstimable

SIGNIFICANCE = 0.05

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True)
class Gap:
    reason: str


def attempt(estimate: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | Gap:
    try:
        return estimate(*args, **kwargs)
    except NotEstimable as error:
        return Gap(str(error))


@dataclass(frozen=True)
class Item:
    """As it was answered, before any reversal."""

    label: str
    summary: Summary | Gap
    counts: dict[int, int]  # of each point of its range; empty unless the answers are a few whole numbers
    point_labels: dict[int, str]
    constant: bool

    @property
    def usable(self) -> bool:
        return not self.constant and not isinstance(self.summary, Gap)


@dataclass(frozen=True)
class Scale:
    items: tuple[str, ...]  # that are usable
    reliability: Reliability | Gap
    omega: Omega | Gap
    factorability: Factorability | Gap
    looks_reversed: tuple[str, ...]  # as scored
    alpha_pairwise: float | None = None


@dataclass(frozen=True)
class Structure:
    items: tuple[str, ...]
    factorability: Factorability | Gap
    parallel: Parallel | Gap
    components: Solution | Gap
    factors: Solution | Gap
    cfa: Confirmatory | Gap
    validity: Validity | None
    htmt: Htmt | Gap
    totals: tuple[str, ...] = ()  # scales that contain others, and so are no factor of their own


@dataclass(frozen=True)
class Score:
    """Of a scale, or of a numeric column that the plan names."""

    summary: Summary | Gap
    bounds: tuple[float, float] | None
    midpoint: means.OneSampleT | Gap | None  # None without bounds
    p_holm: float | None = None


@dataclass(frozen=True)
class Comparison:
    measure: str
    test: means.IndependentT | anova.Anova | Gap
    p: float | None  # Welch's, where there is one
    detectable: float | None  # with power 0.80: d for two groups, f for more
    p_holm: float | None = None


@dataclass(frozen=True)
class Grouping:
    column: str
    label: str
    counts: dict[str, int]
    unlisted: int  # who gave no answer, or are hidden
    withheld: bool  # some were left out, to hide a small group
    summaries: dict[str, dict[str, dict[str, Summary]]]  # by wave ("" without waves), measure and group
    comparisons: tuple[Comparison, ...]


@dataclass(frozen=True)
class Change:
    name: str
    measures: tuple[str, ...]
    before: str
    after: str
    test: means.PairedT | means.IndependentT | Gap  # the later minus the earlier
    p: float | None
    detectable: float | None  # with power 0.80: dz for pairs, otherwise d
    p_holm: float | None = None


@dataclass(frozen=True)
class Adjusted:
    asked: Ancova
    test: anova.Ancova | Gap
    withheld: bool
    p_holm: float | None = None


@dataclass(frozen=True)
class Moderated:
    asked: Moderation
    test: regression.Moderation | Gap
    withheld: bool
    p_holm: float | None = None


@dataclass(frozen=True)
class Mediated:
    asked: Mediation
    test: mediation.Mediation | Gap
    withheld: bool


@dataclass(frozen=True)
class Analysis:
    n: int
    scoring: Scoring
    plan: Plan
    notes: tuple[str, ...]  # how the answers were read
    problems: tuple[str, ...]  # with the answers themselves
    wave: str = ""  # that is analysed
    waves: dict[str, dict[str, Summary]] = field(default_factory=dict)  # by wave and measure
    items: dict[str, Item] = field(default_factory=dict)
    scales: dict[str, Scale] = field(default_factory=dict)
    scores: dict[str, Score] = field(default_factory=dict)  # empty if too few responded to show anything
    correlations: Correlations | Gap | None = None
    structure: Structure | None = None
    groupings: tuple[Grouping, ...] = ()
    changes: tuple[Change, ...] = ()
    ancovas: tuple[Adjusted, ...] = ()
    moderations: tuple[Moderated, ...] = ()
    mediations: tuple[Mediated, ...] = ()
    choices: tuple[Tally, ...] = ()  # only where there is no scale
    rounded: bool = False  # some means are, against subtraction

    @property
    def withholds(self) -> bool:
        """Whether any response is left out of a table, to hide a small group."""
        parts = self.groupings, self.ancovas, self.moderations, self.mediations
        return any(each.withheld for part in parts for each in part)


def complete_rows(*columns: np.ndarray) -> np.ndarray:
    """Which rows lack nothing. A column is numbers, labels, or a matrix of numbers."""
    present = [each != "" if each.dtype == object else ~np.isnan(each) for each in columns]
    return np.logical_and.reduce(np.column_stack(present), axis=1)
