"""The responses under analysis, and which of them a figure may rest on without exposing a small group."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.inference.cases import category
from pathloom.engine.inference.descriptives import Summary, describe
from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.results import Gap, attempt, complete_rows
from pathloom.engine.surveys.scoring import answers_in_range, item_matrix, scale_score
from pathloom.translation import gettext as _


def spelt_alike(variable: Variable) -> np.ndarray:
    """Names that differ only in capitals or spaces take their commonest spelling."""
    if variable.is_numeric:
        return variable.values
    counts = Counter(variable.values.tolist())
    keys = {name: "".join(name.casefold().split()) for name in counts}
    usual = {keys[name]: name for name in sorted(sorted(counts, reverse=True), key=counts.__getitem__)}
    return np.array([usual[keys[name]] for name in variable.values], dtype=object)


def as_category(variable: Variable) -> Variable:
    """With its levels in order, and codes under their labels."""
    coded = category(spelt_alike(variable), variable.name)
    levels = coded.levels or ()
    if variable.is_numeric:
        names = [variable.value_labels.get(float(level), level) for level in levels]
        order = sorted(zip(map(float, levels), names, strict=True))
        ordered = [name for _code, name in order]
    else:
        names = list(levels)
        ordered = [*(level for level in variable.levels if level in levels), *levels]
    values = np.array([*names, ""], dtype=object)[np.nan_to_num(coded.values, nan=-1).astype(int)]
    return Variable(variable.name, Measure.CATEGORY, values, variable.label, levels=tuple(dict.fromkeys(ordered)))


def take(dataset: Dataset, rows: np.ndarray) -> Dataset:
    return Dataset(tuple(replace(variable, values=variable.values[rows]) for variable in dataset.variables))


@dataclass(frozen=True)
class Sample:
    """One wave's responses, in an order that depends only on their answers."""

    dataset: Dataset
    scoring: Scoring
    categories: Mapping[str, Variable]
    smallest: int

    def __len__(self) -> int:
        return len(self.dataset)

    def values(self, measure: str) -> np.ndarray:
        if measure in self.scoring.scales:
            return scale_score(self.dataset, self.scoring, measure)
        if any(measure in items for items in self.scoring.scales.values()):
            return item_matrix(self.dataset, self.scoring, [measure])[:, 0]
        return answers_in_range(self.dataset, Scoring({}), measure)

    def title(self, measure: str) -> str:
        return self.scoring.titles.get(measure, measure)

    def too_few(self, name: str, *columns: np.ndarray) -> Gap | None:
        if self.smallest <= 1 or complete_rows(*columns).sum() >= self.smallest:
            return None
        message = _("Too few responses for “%(name)s”: a figure that rests on fewer than %(smallest)d is not shown.")
        return Gap(message % {"name": name, "smallest": self.smallest})

    def describe(self, name: str, values: np.ndarray) -> Summary | Gap:
        return self.too_few(name, values) or attempt(describe, values, name=name)

    def groups(self, column: str, among: np.ndarray | None = None) -> np.ndarray:
        """Labels for the rows `among`, of the groups that have enough of them."""
        labels = self.categories[column].values
        among = np.ones(len(self), bool) if among is None else among
        counts = Counter(labels[among])
        return np.where(among & np.array([counts[label] >= self.smallest for label in labels], bool), labels, "")

    def withholds(self, column: str, labels: np.ndarray, among: np.ndarray) -> bool:
        return bool((labels != self.categories[column].values)[among].any())
