"""From answers to scores, in NumPy alone."""

import difflib
from collections.abc import Iterable

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Scoring, Variable
from pathloom.errors import InputError
from pathloom.translation import gettext as _


def scale_scores(dataset: Dataset, scoring: Scoring) -> dict[str, np.ndarray]:
    """Each respondent's mean over each scale's items, or NaN if she answered too few of them."""
    return {name: scale_score(dataset, scoring, name) for name in scoring.scales}


def scale_score(dataset: Dataset, scoring: Scoring, scale: str) -> np.ndarray:
    answers = item_matrix(dataset, scoring, sorted(scoring.scales[scale]))  # a sum's last bit depends on its order
    answered = np.count_nonzero(~np.isnan(answers), axis=1)
    enough = (answered > 0) & (answered >= scoring.least_answered * answers.shape[1] - 1e-9)
    return np.where(enough, np.nansum(answers, axis=1) / np.maximum(answered, 1), np.nan)


def item_matrix(dataset: Dataset, scoring: Scoring, items: Iterable[str]) -> np.ndarray:
    """(respondents, items), with the items that `scoring` lists as reversed turned round."""
    columns = []
    for item in items:
        values = answers_in_range(dataset, scoring, item)
        if item in scoring.reversed:
            bounds = bounds_of(scoring, item)
            if bounds is None:
                raise InputError(_("“%(item)s” cannot be reversed without the range of its answers.") % {"item": item})
            values = sum(bounds) - values
        columns.append(values)
    return np.column_stack(columns) if columns else np.empty((len(dataset), 0))


def answers_in_range(dataset: Dataset, scoring: Scoring, item: str) -> np.ndarray:
    """As they were given, but missing where they are out of range."""
    values = numbers_of(dataset, item)
    low, high = bounds_of(scoring, item) or (-np.inf, np.inf)
    return np.where(np.isfinite(values) & (values >= low) & (values <= high), values, np.nan)


def bounds_of(scoring: Scoring, item: str) -> tuple[float, float] | None:
    return scoring.item_bounds.get(item, scoring.bounds)


def numbers_of(dataset: Dataset, name: str) -> np.ndarray:
    variable = variable_of(dataset, name)
    if variable.is_numeric:
        return variable.values.astype(float)
    if any(variable.values):
        raise InputError(_("“%(name)s” holds words, where numbers are needed.") % {"name": name})
    return np.full(len(dataset), np.nan)


def variable_of(dataset: Dataset, name: str) -> Variable:
    if name not in dataset.by_name:
        raise InputError(_("There is no column “%(name)s”.") % {"name": name} + nearest_name(name, dataset.by_name))
    return dataset.by_name[name]


def nearest_name(name: str, names: Iterable[str]) -> str:
    """A sentence to put after another, or nothing."""
    folded = {each.casefold(): each for each in sorted(names)}
    close = difflib.get_close_matches(name.casefold(), folded, n=1, cutoff=0.5)
    return " " + _("Did you mean “%(name)s”?") % {"name": folded[close[0]]} if close else ""
