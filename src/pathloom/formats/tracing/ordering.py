"""Puts rows in order and finds those of one answer, without a look at any row's result.

`logs.merging` keeps rows apart whose results differ. Here that would tell a model whether a row agrees with the last.
"""

from array import array
from typing import NamedTuple

import numpy as np

from pathloom.engine.tracing.trails import Item
from pathloom.formats.logs.log import Codes


class Steps(NamedTuple):
    of_record: np.ndarray  # each record's step
    first: np.ndarray  # each step's first record, which gives its result
    item: np.ndarray  # each step's, with the concepts of all its records


def place_undated(learner: np.ndarray, moments: np.ndarray) -> np.ndarray:
    """A row without a time follows her row above it if her rows are in time order, and otherwise precedes them all."""
    order = np.argsort(learner, kind="stable")
    who, when = learner[order], moments[order]
    dated = np.flatnonzero(~np.isnan(when))
    backwards = (np.diff(when[dated]) < 0) & (np.diff(who[dated]) == 0)
    above = np.maximum.accumulate(np.where(np.isnan(when), 0, np.arange(len(when))))
    follows = (who[above] == who) & ~np.isnan(when[above]) & ~np.isin(who, who[dated[1:][backwards]])
    placed = np.empty(len(moments))
    placed[order] = np.where(np.isnan(when), np.where(follows, when[above], -np.inf), when)
    return placed


def find_steps(
    learner: np.ndarray,
    item: np.ndarray,
    moment: np.ndarray,
    items: Codes[Item],
    *,
    exact: np.ndarray,
    alone: np.ndarray,
    moments_are_ids: bool,
) -> Steps:
    """Rows with the same learner, task and `exact` moment are one step. A row that is `alone` joins no other.

    Where the moment is not exact, a row joins the earliest such step that lacks its concepts, wherever the two stand.
    With none, it may be a true repeat, and is a step of its own.
    """
    order = np.lexsort((moment, learner))  # stable, so ties keep file order
    of_record, first, found = np.empty(len(order), np.intp), array("q"), array("q")
    now = None
    open_steps: dict[str, list[int]] = {}  # by task, at this learner's present moment
    passed: dict[int, int] = {}  # by item, how many of its task's open steps have one of its concepts
    columns = (column[order].data for column in (learner, item, moment, exact, alone))
    for record, who, code, when, is_exact, is_alone in zip(order.data, *columns, strict=True):
        this, step = items.values[code], None
        if not is_alone and (this.task or moments_are_ids):
            if now != (who, when):
                now, open_steps, passed = (who, when), {}, {}
            steps, at = open_steps.setdefault(this.task, []), 0
            if not is_exact:
                at = passed.get(code, 0) if this.concepts else len(steps)
                while at < len(steps) and not set(this.concepts).isdisjoint(items.values[found[steps[at]]].concepts):
                    at += 1
                passed[code] = at
            if at < len(steps):
                step = steps[at]
                known = items.values[found[step]]
                found[step] = items.code(known._replace(concepts=tuple(sorted({*known.concepts, *this.concepts}))))
            else:
                steps.append(len(first))
        if step is None:
            step = len(first)
            first.append(record)
            found.append(code)
        of_record[record] = step
    return Steps(of_record, np.asarray(first), np.asarray(found))
