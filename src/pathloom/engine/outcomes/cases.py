"""What is to be predicted, and the past cases to learn it from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import numpy as np

from pathloom.engine.outcomes.columns import key_of, keys_of, number_text, numbers_of, take, texts_of
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import InputError, NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

FEWEST_ROWS, FEWEST_OF_A_CLASS, MOST_CLASSES = 30, 5, 50
MOST_ROWS, MOST_COLUMNS = 500_000, 500
OUTLYING = 200  # one value in so many, at each end, may be an outlier
WILD = 3  # an outcome this many times the others' range beyond them, such as a grade of 999, is pulled in


class Loss(StrEnum):
    """What `bpnn` minimises for classes. For numbers it is always squared error."""

    CROSS_ENTROPY = "cross-entropy"
    SQUARED_ERROR = "squared-error"


@dataclass(frozen=True, kw_only=True)
class Options:
    positive: str | None = None  # predict this value of the target against all others
    loss: Loss = Loss.CROSS_ENTROPY
    seed: int = 0


@dataclass(frozen=True)
class Question:
    target: str
    classes: tuple[str, ...] = ()  # none for a number; of two, the second is the positive one
    centre: float = 0.0  # models learn a number less `centre`, over `spread`
    spread: float = 1.0
    bounds: tuple[float, float] = (0.0, 1.0)  # of the numbers seen, wild ones apart

    @property
    def positive(self) -> str | None:
        return self.classes[1] if len(self.classes) == 2 else None

    @property
    def outputs(self) -> int:
        return len(self.classes) or 1


@dataclass(frozen=True, eq=False)
class Cases:
    """Rows with a known outcome. Rows and columns stand in an order that depends on their content alone."""

    table: Dataset
    target: str
    classes: tuple[str, ...]
    truth: np.ndarray  # (cases,): the number, or the place among `classes`
    students: np.ndarray  # (cases,): whole numbers
    rows: np.ndarray  # (cases,): where each stood in the given table
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.truth)

    def part(self, chosen: np.ndarray) -> "Cases":
        table = take(self.table, chosen)
        return replace(
            self, table=table, truth=self.truth[chosen], students=self.students[chosen], rows=self.rows[chosen]
        )

    def question(self) -> Question:
        if self.classes:
            return Question(self.target, self.classes)
        ordered, outlying = np.sort(self.truth), 1 + len(self) // OUTLYING
        low, high = ordered[outlying], ordered[-1 - outlying]
        reach = WILD * (high - low) or np.inf
        tame = np.clip(ordered, *ordered[(ordered >= low - reach) & (ordered <= high + reach)][[0, -1]])
        return Question(
            self.target, (), float(tame.mean()), float(tame.std()) or 1.0, (float(tame[0]), float(tame[-1]))
        )


def gather(table: Dataset, target: Variable, options: Options, students: Sequence[Any] | np.ndarray | None) -> Cases:
    """Raises NotEstimable where the rows are too few, or their outcome never differs."""
    count = len(target.values)
    used = [each for each in table.variables if each.name != target.name and each.measure != Measure.TEXT]
    if count > MOST_ROWS or len(used) > MOST_COLUMNS:
        message = _("A model takes at most %(rows)d rows and %(columns)d columns.")
        raise InputError(message % {"rows": MOST_ROWS, "columns": MOST_COLUMNS})
    used.sort(key=lambda variable: variable.name)

    classes, truth, notes = _outcomes(target, options.positive)
    known = np.flatnonzero(~np.isnan(truth))
    _check_count(len(known), target)
    contents = [texts_of(variable)[1] if not variable.is_numeric else numbers_of(variable) for variable in used]
    owners = None if students is None else np.array([str(student) for student in students])
    rows = known[np.lexsort([key[known] for key in [*([] if owners is None else [owners]), truth, *contents]])]
    numbered = np.arange(len(rows))
    if owners is not None:
        _ids, first, place = np.unique(owners[rows], return_index=True, return_inverse=True)
        numbered = np.where(owners[rows] == "", numbered, first[place])
        if (different := len(np.unique(numbered))) < FEWEST_ROWS:
            message = _("The rows are of only %(count)d students. A model needs at least %(fewest)d.")
            raise NotEstimable(message % {"count": different, "fewest": FEWEST_ROWS})
    truth = truth[rows].astype(int) if classes else truth[rows]
    return Cases(take(Dataset(tuple(used)), rows), target.name, classes, truth, numbered, rows, tuple(notes))


def _check_count(count: int, target: Variable) -> None:
    if count < FEWEST_ROWS:
        message = _("Too few rows: “%(target)s” is known for %(count)d, and a model needs at least %(fewest)d.")
        raise NotEstimable(message % {"count": count, "target": target.name, "fewest": FEWEST_ROWS})


def _outcomes(target: Variable, positive: str | None) -> tuple[tuple[str, ...], np.ndarray, list[str]]:
    """The classes, each row's outcome (NaN leaves the row out), and what was left out."""
    names, place = _spellings(target)
    counts = np.bincount(place, minlength=len(names))
    values = [value for value, name in enumerate(names) if name]
    known = int(counts[values].sum())
    _check_count(known, target)
    about = {"target": target.name, "fewest": FEWEST_OF_A_CLASS}
    if len(values) == 1:
        message = _("Every row has “%(value)s” for “%(target)s”. With only one class there is nothing to learn.")
        raise NotEstimable(message % (about | {"value": names[values[0]]}))
    notes = []
    if known < len(place):
        notes.append(
            _("Rows left out for having no “%(target)s”: %(count)d.") % (about | {"count": len(place) - known})
        )
    if positive is None and target.is_numeric and len(values) > 2:
        return (), numbers_of(target), notes

    sides = [[value] for value in values]
    if positive is not None:
        chosen = _find(positive, names, target)
        sides = [[value for value in values if value != chosen], [chosen]]
    other = _("not %(value)s") % {"value": names[sides[-1][0]]}
    labels = [names[side[0]] if len(side) == 1 else other for side in sides]
    if len(sides) > MOST_CLASSES:
        message = _("“%(target)s” has %(count)d different values. A model tells at most %(most)d apart.")
        raise NotEstimable(message % (about | {"count": len(sides), "most": MOST_CLASSES}))
    rare = [label for label, side in zip(labels, sides, strict=True) if counts[side].sum() < FEWEST_OF_A_CLASS]
    about["values"] = comma_list(f"“{label}”" for label in rare)
    if len(sides) - len(rare) < 2:
        message = _("Too few rows have %(values)s for “%(target)s”. A model needs at least %(fewest)d of each class.")
        raise NotEstimable(message % about)
    if rare:
        notes.append(_("Rows with %(values)s for “%(target)s” were left out: each has fewer than %(fewest)d.") % about)
    kept = {label: side for label, side in zip(labels, sides, strict=True) if label not in rare}
    outcome = np.full(len(names), np.nan)
    for number, side in enumerate(kept.values()):
        outcome[side] = number
    return tuple(kept), outcome[place], notes


def _spellings(target: Variable) -> tuple[list[str], np.ndarray]:
    """Each value under its commonest spelling, and each row's place among them."""
    texts, spelt = texts_of(target)
    if target.is_numeric:
        return texts, spelt
    keys, place = keys_of(target)
    commonest = {key_of(texts[each]): texts[each].strip() for each in np.argsort(np.bincount(spelt), kind="stable")}
    return [commonest[key] for key in keys], place


def _find(positive: str, names: list[str], target: Variable) -> int:
    wanted = key_of(positive)
    if target.is_numeric:
        labelled = {key_of(label): number_text(number) for number, label in target.value_labels.items()}
        typed = numbers_of(Variable("", Measure.CATEGORY, np.array([wanted], object)))[0]
        wanted = labelled.get(wanted, number_text(typed))
    keys = [key_of(name) for name in names]
    if not wanted or wanted not in keys:
        values = comma_list([f"“{name}”" for name in names if name][:12])
        message = _("No row has “%(value)s” for “%(target)s”. Its values include %(values)s.")
        raise NotEstimable(message % {"value": positive, "target": target.name, "values": values})
    return keys.index(wanted)
