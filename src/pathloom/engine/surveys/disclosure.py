"""Makes rows safe to show: k-anonymity (Sweeney, 2002) by blanking cells, where a blank counts as a value.

The rows end up in groups of at least `smallest` that agree in every describing variable. Whatever is selected by
those variables, or got by subtracting one selection from another, is made of whole groups.
"""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure, Variable
from pathloom.translation import gettext as _

_BLANK = -1


def hide_small_groups(
    dataset: Dataset, describing: Sequence[str] | None = None, *, smallest: int = SMALLEST_GROUP, secret: str = ""
) -> Dataset:
    """The rows in an order that says nothing, with describing variables blanked where they would single out too few.

    `describing` is every category by default; those named first lose least. Make every page and export from one
    result, as two different results can be subtracted. The old notes go, since they may quote rows and rare answers.

    Too few blanks are joined by the next smallest group. Given a `secret` that no reader knows, and that stays the
    same for these answers, only as many of a large group join them as are needed.
    """
    if len(dataset) < smallest:
        note = _("No answers are shown, as there are fewer than %(smallest)d responses.") % {"smallest": smallest}
        return Dataset(tuple(_only_used(replace(v, values=v.values[:0])) for v in dataset.variables), (note,))
    if describing is None:
        categories = [variable for variable in dataset.variables if variable.measure is Measure.CATEGORY]
        describing = [v.name for v in sorted(categories, key=lambda v: (len(set(v.values)), v.name))]
    lots = _lots(dataset, secret) if secret and describing else None
    groups = [np.arange(len(dataset))]
    released, blanked = dict(dataset.by_name), []
    for name in dict.fromkeys(describing):
        variable = released[name]
        codes = _codes(variable)
        shown = codes.copy()
        for rows in groups:
            shown[_to_blank(rows, codes, smallest, lots)] = _BLANK
        groups = [part for rows in groups for part in _split(rows, shown).values()]
        values = variable.values.copy()
        values[shown == _BLANK] = np.nan if variable.is_numeric else ""
        released[name] = _only_used(replace(variable, values=values))
        if (shown != codes).any():
            blanked.append(name)
    message = _("%(name)s is left blank in some rows, so that no group of fewer than %(smallest)d can be picked out.")
    notes = tuple(message % {"name": name, "smallest": smallest} for name in blanked)
    return sort_rows(Dataset(tuple(released.values()), notes))


def sort_rows(dataset: Dataset) -> Dataset:
    """Rows in the order of their own values, which tells nothing that the values do not."""
    if not len(dataset):
        return dataset
    order = np.lexsort([_codes(dataset.by_name[name]) for name in sorted(dataset.by_name, reverse=True)])
    return replace(dataset, variables=tuple(replace(v, values=v.values[order]) for v in dataset.variables))


def _codes(variable: Variable) -> np.ndarray:
    """Each value's rank."""
    missing = np.isnan(variable.values) if variable.is_numeric else variable.values == ""
    return np.where(missing, _BLANK, np.unique(variable.values, return_inverse=True)[1])


def _split(rows: np.ndarray, codes: np.ndarray) -> dict[int, np.ndarray]:
    rows = rows[np.argsort(codes[rows], kind="stable")]
    found, starts = np.unique(codes[rows], return_index=True)
    return dict(zip(found.tolist(), np.split(rows, starts[1:]), strict=True))


def _to_blank(rows: np.ndarray, codes: np.ndarray, smallest: int, lots: np.ndarray | None) -> np.ndarray:
    parts = _split(rows, codes)
    large = {code: part for code, part in parts.items() if code != _BLANK and len(part) >= smallest}
    blank = np.concatenate([rows[:0], *(part for code, part in parts.items() if code not in large)])
    if not 0 < len(blank) < smallest:
        return blank
    needed, largest = smallest - len(blank), max(large.values(), key=len)
    if lots is not None and len(largest) - needed >= smallest:
        return np.concatenate([blank, largest[np.argsort(lots[largest])[:needed]]])
    return np.concatenate([blank, min(large.values(), key=len)])


def _lots(dataset: Dataset, secret: str) -> np.ndarray:
    """A draw for each row. Without a secret a reader could repeat it, and tell the drawn rows from the rare ones."""
    columns = [dataset.by_name[name].values.tolist() for name in sorted(dataset.by_name)]
    rows = (repr(row).encode() for row in zip(*columns, strict=True))
    return np.array([hmac.digest(secret.encode(), row, hashlib.sha256).hex() for row in rows])


def _only_used(variable: Variable) -> Variable:
    """A list of levels would tell that someone gave a rare answer."""
    used = set(variable.values.tolist())
    return replace(
        variable,
        levels=tuple(level for level in variable.levels if level in used),
        value_labels={value: label for value, label in variable.value_labels.items() if value in used},
    )
