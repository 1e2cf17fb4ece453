"""Whether held-out predictions are borne out: along their range, and in each group of students."""

import math
from dataclasses import dataclass

import numpy as np

from pathloom.engine.outcomes.columns import texts_of
from pathloom.engine.outcomes.protected import Trait, trait_of
from pathloom.engine.surveys.dataset import Variable
from pathloom.engine.tracing.metrics import auc
from pathloom.translation import gettext as _

SMALLEST_AUDITED = 10  # students; a smaller group's figures are noise, and come close to naming somebody
FEWEST_FOR_AUC = 5  # rows of each outcome
MOST_GROUPS = 8  # a number with more values is cut into quarters
BANDS = 5
STANDARD_ERRORS = 3.0  # about one group in 400 is this far off by luck
DAYS = 3000  # an "age" that spreads over more is a date of birth


@dataclass(frozen=True)
class Group:
    """Of more than two classes, the figures are about the likeliest one, and whether it came true."""

    name: str
    rows: int
    predicted: float  # the mean
    observed: float
    error: float  # the root of the mean squared error
    auc: float | None
    is_off: bool  # the two means differ by more than luck would explain


@dataclass(frozen=True)
class Audit:
    column: str
    groups: tuple[Group, ...]
    hidden: int  # groups that are too small to show


@dataclass(frozen=True, eq=False)
class Checked:
    """Predictions beside what happened. All arrays are (rows,)."""

    predicted: np.ndarray
    observed: np.ndarray  # the number, or whether what was predicted came true
    students: np.ndarray

    @classmethod
    def of(cls, truth: np.ndarray, chances: np.ndarray, students: np.ndarray | None = None) -> "Checked":
        """`truth` and `chances` are as in an `Evaluation`."""
        students = np.arange(len(truth)) if students is None else students
        if chances.shape[1] > 2:
            return cls(chances.max(1), chances.argmax(1) == truth, students)
        return cls(chances[:, -1], truth == 1 if chances.shape[1] == 2 else truth.astype(float), students)

    def group(self, name: str, rows: np.ndarray) -> Group | None:
        """None if it is too small."""
        students, place = np.unique(self.students[rows], return_inverse=True)
        if len(students) < SMALLEST_AUDITED:
            return None
        predicted, observed = self.predicted[rows], self.observed[rows]
        errors = predicted - observed
        variance = float((np.bincount(place, errors - errors.mean()) ** 2).sum())  # of their sum, student by student
        area = None
        if observed.dtype == bool:
            variance = max(variance, float(predicted @ (1 - predicted)))  # a rare outcome may not have shown at all
            if min(observed.sum(), (~observed).sum()) >= FEWEST_FOR_AUC:
                area = auc(observed, predicted)
        is_off = bool(abs(errors.sum()) > STANDARD_ERRORS * math.sqrt(variance))
        error = math.sqrt(np.mean(errors**2))
        return Group(name, len(errors), float(predicted.mean()), float(observed.mean()), error, area, is_off)


def calibration_bands(checked: Checked) -> tuple[Group, ...]:
    """Up to five bands of about equal size, from the lowest predictions to the highest."""
    count = int(np.clip(len(checked.predicted) // (2 * SMALLEST_AUDITED), 1, BANDS))
    bands = np.searchsorted(np.quantile(checked.predicted, np.arange(1, count) / count), checked.predicted)
    shown = "{:.0%}" if checked.observed.dtype == bool else "{:.4g}"
    groups = []
    for band in np.unique(bands):
        inside = checked.predicted[bands == band]
        groups.append(checked.group(_span(shown.format(inside.min()), shown.format(inside.max())), bands == band))
    return tuple(filter(None, groups))


def audit(checked: Checked, trait: Variable) -> Audit:
    names, places = _groups(trait)
    groups = [checked.group(name or _("not stated"), places == place) for place, name in enumerate(names)]
    return Audit(trait.name, tuple(filter(None, groups)), groups.count(None))


def _groups(trait: Variable) -> tuple[list[str], np.ndarray]:
    names, places = texts_of(trait)
    if not trait.is_numeric or len(names) <= MOST_GROUPS or trait_of(trait.name) in (Trait.ORIGIN, Trait.GENDER):
        return names, places
    values = trait.values
    if trait_of(trait.name) is Trait.AGE and np.nanmax(np.abs(values)) > DAYS:
        values = np.floor(1970 + values / 365.25)
    quarters = np.searchsorted(np.nanquantile(values, [0.25, 0.5, 0.75]), values)
    used, places = np.unique(np.where(np.isnan(values), 4, quarters), return_inverse=True)
    parts = [values[places == place] for place in range(len(used))]
    return ["" if np.isnan(part[0]) else _span(f"{part.min():g}", f"{part.max():g}") for part in parts], places


def _span(low: str, high: str) -> str:
    return low if low == high else _("%(low)s to %(high)s") % {"low": low, "high": high}
