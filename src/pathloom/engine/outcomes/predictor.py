"""A fitted model: its predictions, their reasons, and its doubts. NumPy alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.outcomes import boosted, bpnn, constant, linear
from pathloom.engine.outcomes.cases import Question
from pathloom.engine.outcomes.columns import number_in, short_text
from pathloom.engine.outcomes.preparation import UNKNOWN, Column, Preparation
from pathloom.engine.outcomes.scorers import Scorer, Weights, softmax
from pathloom.engine.surveys.dataset import Dataset, Variable
from pathloom.translation import gettext as _

SCORERS: dict[str, Scorer] = {"constant": constant, "linear": linear, "boosted": boosted, "bpnn": bpnn}
SUREST = 0.999  # no table of students bears out more
SLIGHTEST = 0.02  # a smaller effect, in log-odds or in standard deviations, is no reason
AT_ONCE = 4096  # rows


@dataclass(frozen=True)
class Reason:
    column: str
    label: str  # the column's, or else its name
    value: str  # hers; "" where it is missing
    typical: str
    effect: float  # her prediction, less what it would be with the typical value


@dataclass(frozen=True)
class Doubt:
    column: str  # "" where it is about the whole row
    message: str
    unknown: bool = False  # it is about a category that no past row has


@dataclass(frozen=True)
class Standing:
    """An entrant of the contest, on rows held out from the training rows."""

    name: str
    loss: float  # log loss, or mean squared error


@dataclass(frozen=True, eq=False)
class Member:
    weights: Weights
    scale: float  # its calibration, times its share of a blend
    shift: np.ndarray  # (outputs,)


@dataclass(frozen=True, eq=False)
class Predictor:
    name: str  # of the model that serves: for `auto`, the contest's winner
    question: Question
    preparation: Preparation
    members: Mapping[str, Member]
    rows: int  # that it learnt from
    standings: tuple[Standing, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def classes(self) -> tuple[str, ...]:
        return self.question.classes

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that a table must have. Others are ignored."""
        return tuple(column.name for column in self.preparation.columns)

    def predict(self, table: Dataset) -> np.ndarray:
        """(rows,): the number, the positive class's chance or, of more than two classes, the likeliest one's chance."""
        values = self.chances(table)
        return values[np.arange(len(values)), self._subjects(values)]

    def chances(self, table: Dataset) -> np.ndarray:
        """(rows, classes). A number is its one column."""
        return self.answer(self.preparation.encode(self.preparation.read(table), len(table)))

    def likeliest(self, table: Dataset) -> list[str]:
        return [self.classes[place] for place in self.chances(table).argmax(1)]

    def answer(self, inputs: np.ndarray) -> np.ndarray:
        """`chances`, from prepared inputs."""
        scores = np.zeros((len(inputs), self.question.outputs))
        for start in range(0, len(inputs), AT_ONCE):
            part = slice(start, start + AT_ONCE)
            for name, member in sorted(self.members.items()):
                scores[part] += member.scale * SCORERS[name].score(member.weights, inputs[part]) + member.shift
        if not self.classes:
            return np.clip(self.question.centre + self.question.spread * scores, *self.question.bounds)
        return SUREST * softmax(scores) + (1 - SUREST) / len(self.classes)

    def reasons(self, table: Dataset, most: int = 3, *, of: str | None = None) -> list[tuple[Reason, ...]]:
        """For each row, the columns that move its prediction most, either way, the strongest first.

        `of` names a class whose chance to explain instead. What is derived from a column changes with it.
        """
        columns, cells = self.preparation.columns, self.preparation.read(table)
        inputs = self.preparation.encode(cells, len(table))
        values = self.answer(inputs)
        subjects = self._subjects(values) if of is None else np.full(len(values), self.classes.index(of))
        own = values[np.arange(len(values)), subjects]
        otherwise = np.tile(own[:, None], len(columns))
        for place, column in enumerate(columns):
            rows = np.flatnonzero(cells[column.name] != column.typical)
            changed = inputs[rows]
            for block, span in self.preparation.blocks:
                if column.name in block.columns:
                    theirs = {name: cells[name][rows] for name in block.columns}
                    changed[:, span] = block.encode(theirs | {column.name: np.full(len(rows), column.typical)})
            otherwise[rows, place] = self.answer(changed)[np.arange(len(rows)), subjects[rows]]
        strengths = np.abs(self._stretch(own[:, None]) - self._stretch(otherwise))
        return [
            tuple(
                _reason(columns[place], table, row, float(own[row] - otherwise[row, place]))
                for place in places
                if strengths[row, place] >= SLIGHTEST
            )
            for row, places in enumerate(np.argsort(-strengths, axis=1, kind="stable")[:, :most].tolist())
        ]

    def doubts(self, table: Dataset) -> list[tuple[Doubt, ...]]:
        """For each row, why its prediction should not be shown as a confident number. Mostly there is nothing."""
        cells = self.preparation.read(table)
        found: list[list[Doubt]] = [[] for _row in range(len(table))]
        missing, unheard_of = np.zeros(len(table)), np.zeros(len(table), bool)
        for column in self.preparation.columns:
            variable, values = table.by_name[column.name], cells[column.name]
            blank = (
                np.isnan(variable.values)
                if variable.is_numeric
                else np.array([not v.strip() for v in variable.values], bool)
            )
            missing += blank
            unheard_of |= blank & (not column.has_gaps)
            for odd, message in _oddities(column, values):
                for row in np.flatnonzero(odd & ~blank).tolist():
                    about = {"column": column.label or column.name, "value": _shown(variable, row)}
                    found[row].append(Doubt(column.name, message % about, message == unknown_category()))
        for row in np.flatnonzero(
            (missing == max(len(cells), 1)) | (unheard_of & (2 * missing >= len(cells)))
        ).tolist():
            found[row].append(Doubt("", _("Half or more of what the model goes by is missing.")))
        return [tuple(doubts) for doubts in found]

    def _subjects(self, values: np.ndarray) -> np.ndarray:
        return np.ones(len(values), int) if len(self.classes) == 2 else values.argmax(1)

    def _stretch(self, values: np.ndarray) -> np.ndarray:
        return np.log(values / (1 - values)) if self.classes else values / self.question.spread

    def to_parts(self) -> dict[str, Any]:
        """For `formats.models.pack`."""
        return {
            "name": self.name,
            "question": dict(vars(self.question)),
            "preparation": self.preparation.to_parts(),
            "members": {name: vars(each) | {"weights": dict(each.weights)} for name, each in self.members.items()},
            "rows": self.rows,
            "standings": [[each.name, each.loss] for each in self.standings],
            "notes": list(self.notes),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, Any]) -> "Predictor":
        asked = parts["question"]
        return cls(
            parts["name"],
            Question(**asked | {"classes": tuple(asked["classes"]), "bounds": tuple(asked["bounds"])}),
            Preparation.from_parts(parts["preparation"]),
            {name: Member(**each) for name, each in parts["members"].items()},
            parts["rows"],
            tuple(Standing(*each) for each in parts["standings"]),
            tuple(parts["notes"]),
        )


def unknown_category() -> str:
    return _("“%(value)s” is an unknown category of “%(column)s”: no past row has it.")


def _oddities(column: Column, values: np.ndarray) -> list[tuple[np.ndarray, str]]:
    unknown = unknown_category()
    if column.known:
        return [(values == UNKNOWN, unknown)]
    unread = (np.isnan(values), _("“%(value)s” for “%(column)s” is not a number."))
    if column.codes:
        return [unread, (~np.isin(values, column.codes) & ~np.isnan(values), unknown)]
    low, high = column.bounds
    far = (values < low - (high - low)) | (values > high + (high - low))
    return [unread, (far, _("%(value)s for “%(column)s” is far from anything in the past rows."))]


def _shown(variable: Variable, row: int) -> str:
    value = variable.values[row]
    if not variable.is_numeric:
        return variable.value_labels.get(number_in(value), str(value).strip())
    return variable.value_labels.get(float(value), short_text(float(value)))


def _reason(column: Column, table: Dataset, row: int, effect: float) -> Reason:
    variable = table.by_name[column.name]
    return Reason(
        column.name, variable.label or column.label or column.name, _shown(variable, row), column.shown, effect
    )
