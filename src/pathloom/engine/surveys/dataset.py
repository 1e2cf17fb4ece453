"""Answers as a table of variables, and how they make up scales."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

SMALLEST_GROUP = 5  # that the site shows or exports


class Measure(StrEnum):
    RATING = "rating"  # ordered, such as a Likert item
    NUMBER = "number"
    CATEGORY = "category"
    TEXT = "text"


@dataclass(frozen=True, eq=False)
class Variable:
    """Ratings and numbers are floats, NaN where missing. Categories and texts are `str` objects, "" where missing."""

    name: str
    measure: Measure
    values: np.ndarray  # (respondents,), never reversed
    label: str = ""  # the question's wording
    value_labels: Mapping[float, str] = field(default_factory=dict)
    levels: tuple[str, ...] = ()  # a category's, where they have an order of their own

    @property
    def is_numeric(self) -> bool:
        return self.measure in (Measure.RATING, Measure.NUMBER)


@dataclass(frozen=True, eq=False)
class Dataset:
    variables: tuple[Variable, ...]
    notes: tuple[str, ...] = ()  # what was recoded or left out

    @cached_property
    def by_name(self) -> dict[str, Variable]:
        return {variable.name: variable for variable in self.variables}

    def __len__(self) -> int:
        return len(self.variables[0].values) if self.variables else 0


@dataclass(frozen=True)
class Scoring:
    scales: Mapping[str, tuple[str, ...]]  # each one's items
    bounds: tuple[float, float] | None = None  # the lowest and the highest answer; None for test scores
    reversed: frozenset[str] = frozenset()
    item_bounds: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # where they differ from `bounds`
    titles: Mapping[str, str] = field(default_factory=dict)  # of scales, where they differ from their names
    least_answered: float = 1.0  # the share of a scale's items that a score needs


@dataclass(frozen=True)
class Thresholds:
    alpha: float = 0.80
    item_total: float = 0.40
    kmo: float = 0.70
    bartlett_p: float = 0.001
    ave: float = 0.50
    cr: float = 0.70
    loading: float = 0.75
