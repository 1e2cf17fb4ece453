"""A trial from a table with a row for each student who was assigned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pathloom.engine.experiments.trial import Kind, Outcome, Trial
from pathloom.engine.surveys.dataset import Scoring, Variable
from pathloom.errors import InputError
from pathloom.formats.surveys.columns import listed, number_text
from pathloom.formats.surveys.missing import EVERY_COLUMN, Codes, by_column, refuse_likely_codes
from pathloom.formats.surveys.reading import read_survey
from pathloom.translation import gettext as _


@dataclass(frozen=True, kw_only=True)
class Columns:
    arm: str
    outcomes: Sequence[str]  # the primary one first
    kinds: Mapping[str, Kind] = field(default_factory=dict)  # of the outcomes that are not scores
    pretests: Sequence[str] = ()  # one for all the outcomes, or one for each
    section: str | None = None
    strata: Sequence[str] = ()


@dataclass(frozen=True)
class ReadTrial:
    trial: Trial
    notes: tuple[str, ...]  # what was recoded or left out


def read_trial(
    path: Path, columns: Columns, *, control: str | None = None, missing: Codes = (), real: Codes = ()
) -> ReadTrial:
    if len(columns.pretests) not in (0, 1, len(columns.outcomes)):
        raise InputError(_("Give one pre-test for all the outcomes, or one for each in their order."))
    numeric = [*columns.outcomes, *dict.fromkeys(columns.pretests)]
    groups = [columns.arm, *filter(None, [columns.section]), *columns.strata]
    for name in (columns.arm, *columns.outcomes):
        if [*numeric, *groups].count(name) > 1:
            raise InputError(_("The column “%(name)s” is given twice.") % {"name": name})
    scoring = Scoring({name: (name,) for name in numeric})
    missing, real = by_column(missing), by_column(real)
    group_names = dict.fromkeys(groups, missing.get(EVERY_COLUMN, ()))  # an arm may well be called 0 or 99
    imported = read_survey(path, scoring=scoring, keep=groups, missing=missing, real=group_names | real)
    found = imported.dataset.by_name
    for name in (*groups, *numeric, *sorted({*missing, *real} - {EVERY_COLUMN})):
        if name not in found:
            message = _("%(file)s has no column “%(name)s”. It has %(names)s.")
            raise InputError(message % {"file": path.name, "name": name, "names": listed(found, 40)})
    refuse_likely_codes(imported.dataset, numeric, real, path.name)

    assigned = _names(found[columns.arm], path.name)
    kept = assigned != ""
    notes = list(imported.dataset.notes)
    if not kept.all():
        notes.append(_("Rows without an arm were left out: %(count)d.") % {"count": (~kept).sum()})
    sections = None if columns.section is None else _names(found[columns.section], path.name)[kept].tolist()
    if sections and "" in sections:
        message = _("%(file)s: “%(name)s” is empty for %(count)d of the students. Each needs her section.")
        raise InputError(message % {"file": path.name, "name": columns.section, "count": sections.count("")})
    parts = [_names(found[name], path.name)[kept] for name in columns.strata]

    outcomes = []
    for at, name in enumerate(columns.outcomes):
        values, kind = found[name].values[kept], columns.kinds.get(name, Kind.SCORE)
        if kind is Kind.SUCCESS and np.any((values < 0) | (values > 1)):
            message = _("%(file)s: “%(name)s” must hold shares from 0 to 1. Give a percentage as a plain outcome.")
            raise InputError(message % {"file": path.name, "name": name})
        pretest = columns.pretests[at % len(columns.pretests)] if columns.pretests else ""
        outcomes.append(Outcome(name, values, kind, found[pretest].values[kept] if pretest else None, pretest))
    present = set(assigned[kept])
    arms = [level for level in found[columns.arm].levels if level in present]
    if control is not None:
        control = next((arm for arm in present if arm.casefold() == control.strip().casefold()), control)
    trial = Trial(
        assigned=assigned[kept].tolist(),
        outcomes=outcomes,
        arms=arms if set(arms) == present else (),
        control=control,
        sections=sections,
        strata=[" / ".join(names) for names in zip(*parts, strict=True)] if parts else None,
    )
    return ReadTrial(trial, tuple(notes))


def _names(variable: Variable, file: str) -> np.ndarray:
    """A column as the names of groups, "" where missing."""
    names = list(variable.values)
    if variable.is_numeric:
        names = ["" if np.isnan(code) else variable.value_labels.get(code) or number_text(code) for code in names]
    spellings: dict[str, str] = {}
    for name in sorted(set(names)):
        if (other := spellings.setdefault("".join(name.casefold().split()), name)) != name:
            message = _("%(file)s: “%(column)s” holds both “%(one)s” and “%(other)s”. Spell each group one way.")
            raise InputError(message % {"file": file, "column": variable.name, "one": other, "other": name})
    return np.array(names, dtype=object)
