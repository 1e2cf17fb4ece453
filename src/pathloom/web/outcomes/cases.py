"""What an app gives to have an outcome predicted for the whole site."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Variable


@dataclass(frozen=True, eq=False)
class Cases:
    """The site's past cases, a row each. A student may have several."""

    table: Dataset  # the features, as they were known at the time; a variable's `label` names it to staff
    target: Variable  # a number, or a category with "" where it is not known yet
    students: Sequence[int]  # each row's account
    audit: Mapping[str, Sequence[str]] = field(default_factory=dict)  # under a trait's name, each row's group or ""
    imports: Sequence[int] = ()  # the log's imported batches that it rests on; undoing one retires the models
    simulated: bool = False  # any of them


@dataclass(frozen=True)
class Outcome:
    key: str  # a slug of up to 20 characters
    title: Any  # a lazy translation, as is `about`
    rows: Callable[[datetime], Cases]  # called only in the contest's process, so it may be slow
    size: Callable[[], int]  # a quick count of the past cases, asked every few seconds; its growth brings a refit
    about: Any = ""  # what is predicted, and from what
    positive: str | None = None  # the category whose chance is predicted; None for a number, or for every category
    # What serves with no model: a few whole points for each row, such as the rules that it trips. None: the constant.
    rules: Callable[[Dataset], np.ndarray] | None = None


OUTCOMES: dict[str, Outcome] = {}
