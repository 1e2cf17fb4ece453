"""One run, or thousands side by side.

The rules are written once. Each figure in them is a plain number or an array with a lane for each run, so the same
code plays a student's turn, the rollouts that judge it, and a thousand seeds of a balance report. They use only
+, -, *, / and square roots, which IEEE 754 fixes to the last bit, so a run replays exactly on any machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

import numpy as np

from pathloom.engine.course import Text
from pathloom.engine.venture.scenario import Partner, Scenario

Figure = Any  # a number, or an array of (lanes,)
Record = TypeVar("Record", bound=Any)

NO_PARTNER = -1
_ALONE = Partner("", Text())


def stretch(x: Figure) -> Figure:
    """Close to exp(x), and like it turns -x into the reciprocal."""
    root = x / 2 + np.sqrt(1 + x * x / 4)
    return root * root


def between(x: Figure, low: Figure, high: Figure) -> Figure:
    return np.minimum(np.maximum(x, low), high)  # np.clip takes three times as long


def of_segments(scenario: Scenario, name: str) -> Any:
    """One field of every segment, to be indexed by a company's `segment`."""
    return _column(scenario, "segment", scenario.segments, name)


def of_partners(scenario: Scenario, name: str) -> Any:
    """The same of partners. NO_PARTNER finds a zero at the end."""
    return _column(scenario, "partner", (*scenario.partners, _ALONE), name)


def of_own(values: Any, segment: Figure) -> Figure:
    """Each lane's entry in (segments, lanes)."""
    return values[segment, np.arange(values.shape[1])]


def change_lanes(record: Record, change: Callable[[Any], Any]) -> Record:
    """The record with `change` applied to each of its arrays."""
    return replace(record, **{name: change(x) for name, x in vars(record).items() if isinstance(x, np.ndarray)})


def side_by_side(records: Sequence[Record]) -> Record:
    """Plain records as one, with a lane each. What they all share stays a plain number."""
    columns = {name: [getattr(record, name) for record in records] for name in vars(records[0])}
    return replace(records[0], **{name: np.array(xs) for name, xs in columns.items() if len(set(xs)) > 1})


def lane_of(record: Record, lane: int = 0) -> Record:
    """One lane, as plain numbers."""
    values = {}
    for each in fields(record):
        x = getattr(record, each.name)
        if isinstance(x, np.ndarray | np.generic):
            x = x.flat[lane if x.size > 1 else 0].item()
        values[each.name] = x + 0.0 if isinstance(x, float) else x  # no negative zero
    return type(record)(**values)


def _column(scenario: Scenario, kind: str, rows: Sequence[Any], name: str) -> Any:
    key = f"{kind} {name}"
    if key not in scenario.tables:
        scenario.tables[key] = np.array([getattr(row, name) for row in rows], dtype=float)
    return scenario.tables[key]
