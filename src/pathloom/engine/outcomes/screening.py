"""Which of a table's columns a model may learn from, and why not the others."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pathloom.engine.outcomes.columns import texts_of
from pathloom.engine.outcomes.identifiers import group_codes, grouping_column, is_identifier, is_shared_id
from pathloom.engine.outcomes.leaks import find_leaks
from pathloom.engine.outcomes.protected import split_protected
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.translation import gettext as _


class Why(StrEnum):
    LEAK = "leak"
    PROTECTED = "protected"
    IDENTIFIER = "identifier"
    TEXT = "text"
    CONSTANT = "constant"


@dataclass(frozen=True)
class LeftOut:
    column: str
    why: Why
    reason: str


@dataclass(frozen=True, eq=False)
class Screened:
    features: Dataset
    protected: Dataset
    left_out: tuple[LeftOut, ...]
    students: np.ndarray | None  # (rows,), where some have several rows
    grouped_by: str  # the column that says so

    @property
    def leaks(self) -> list[LeftOut]:
        return [each for each in self.left_out if each.why is Why.LEAK]


def screen(
    table: Dataset,
    target: Variable,
    *,
    protect: Collection[str] = (),
    keep: Collection[str] = (),
    drop: Collection[str] = (),
    group: Variable | None = None,
) -> Screened:
    """`keep` names columns that only look like leaks or identifiers. Nothing makes a protected column a feature.

    A dropped column still audits or groups the rows. No value of a protected one has a say in which others are kept.
    """
    others = tuple(each for each in table.variables if each.name != target.name)
    rest, protected = split_protected(Dataset(others), protect)
    suspects = [each for each in rest.variables if each.name not in keep]
    identifiers = [each for each in suspects if each is group or is_identifier(each)]
    group = group or grouping_column(Dataset(tuple(identifiers)))
    students = group_codes(group) if group else None
    candidates = tuple(each for each in suspects if each not in identifiers and each.name not in drop)
    leaks = find_leaks(Dataset(candidates), target, students)

    left_out = [LeftOut(each.column, Why.LEAK, each.reason) for each in leaks]
    left_out += [LeftOut(name, Why.PROTECTED, _("it only audits errors by group")) for name in protected.by_name]
    left_out += [LeftOut(each.name, Why.IDENTIFIER, _("it says who a row is about")) for each in identifiers]
    gone, features = {*drop, *(each.column for each in left_out)}, []
    for each in (each for each in rest.variables if each.name not in gone):
        texts, places = texts_of(each)
        if each.measure is Measure.TEXT:
            left_out.append(LeftOut(each.name, Why.TEXT, _("it is text that differs from row to row")))
        elif len(texts) < 2:
            left_out.append(LeftOut(each.name, Why.CONSTANT, _("it is the same in every row")))
        elif each.is_numeric and is_shared_id(each):
            features.append(Variable(each.name, Measure.CATEGORY, np.array(texts, object)[places], each.label))
        else:
            features.append(each)
    return Screened(Dataset(tuple(features)), protected, tuple(left_out), students, group.name if group else "")
