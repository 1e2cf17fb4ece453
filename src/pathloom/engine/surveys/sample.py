"""The responses under analysis, and which of them a figure may rest on without exposing a small group."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pathloom.engine.inference.cases import category
from pathloom.engine.inference.descriptives import Summary, describe
from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.disclosure import hide_small_groups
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
    guard_totals: bool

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
        """Labels for the rows `among`. Each group has enough of them, and with `guard_totals` so has any rest."""
        return (self._labels if among is None else self._hide(self._labels, among))[column]

    def withholds(self, column: str, labels: np.ndarray, among: np.ndarray) -> bool:
        return bool((labels != self.categories[column].values)[among].any())

    def padded(self, used: np.ndarray, totals: Sequence[int]) -> np.ndarray:
        """`used`, less as many rows as make it differ from each published total by none or by enough."""
        if not self.guard_totals:
            return used
        count = int(used.sum())
        dropped = 0
        while dropped < count and any(0 < total - count + dropped < self.smallest for total in totals):
            dropped += 1
        kept = used.copy()
        kept[np.random.default_rng(int(self._secret, 16)).permutation(np.flatnonzero(used))[:dropped]] = False
        return kept

    @cached_property
    def _secret(self) -> str:
        """The same for the same answers, and unknown to whoever has only the report."""
        numbers = (np.nan_to_num(each.values, nan=-1e9) for each in self.dataset.variables if each.is_numeric)
        return hashlib.sha256(b"".join(each.astype(float).tobytes() for each in numbers)).hexdigest()

    @cached_property
    def _labels(self) -> dict[str, np.ndarray]:
        return self._hide({name: each.values for name, each in self.categories.items()}, np.ones(len(self), bool))

    def _large_only(self, labels: np.ndarray, among: np.ndarray) -> np.ndarray:
        counts = Counter(labels[among])
        return np.where(among & np.array([counts[label] >= self.smallest for label in labels], bool), labels, "")

    def _hide(self, labels: Mapping[str, np.ndarray], among: np.ndarray) -> dict[str, np.ndarray]:
        if self.smallest <= 1 or not self.guard_totals:
            return {name: self._large_only(values, among) for name, values in labels.items()}
        rows = Variable("", Measure.NUMBER, np.flatnonzero(among).astype(float))
        table = Dataset((rows, *(Variable(name, Measure.CATEGORY, each[among]) for name, each in labels.items())))
        hidden = hide_small_groups(table, list(labels), smallest=self.smallest, secret=self._secret).by_name
        shown = {name: np.full(len(self), "", dtype=object) for name in labels}
        for name, values in shown.items():
            values[hidden[""].values.astype(int)] = hidden[name].values
        return shown
