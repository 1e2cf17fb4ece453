"""Reads a log for tracing, from a file or a DataFrame, and remembers which step each of its rows became."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import UTC
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pathloom.engine.course import Course
from pathloom.engine.tracing.timeline import Timeline
from pathloom.engine.tracing.trails import TRAITS, Trails
from pathloom.errors import InputError
from pathloom.formats.logs import layouts
from pathloom.formats.logs.concepts import ConceptNames
from pathloom.formats.logs.records import OUTCOME_ROLES, Records
from pathloom.formats.logs.times import Numbers, TimeColumn, Times
from pathloom.formats.tables.cells import column_key
from pathloom.formats.tables.frames import frame_table
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import Table, open_table
from pathloom.formats.tracing.collecting import LATER_TRY, EveryRecord
from pathloom.formats.tracing.copies import copy_warnings
from pathloom.formats.tracing.ordering import Steps, find_steps, place_undated
from pathloom.translation import gettext as _

_NAMES = {
    "text": ("text", "task text", "question text", "problem text", "item text", "prompt"),
    **{trait: (trait, f"entrepreneurial {trait}") for trait in TRAITS},
}
ROLES = (*layouts.ROLES, *_NAMES)
NO_CONCEPT = "-"  # a cell that says this is missing, so no concept of a log has the key


@dataclass(frozen=True, eq=False)
class TracingLog:
    name: str
    layout: str
    columns: dict[str, str]
    rows: int
    timeline: Timeline
    step_of_row: np.ndarray | None  # for each data row; None where a row holds a whole quiz
    groups: dict[str, str]  # by learner, of those who have one
    notes: list[str]
    warnings: list[str]  # of copies, which make any score on this log too good
    left_out: list[str]  # of fitting, scoring and her history


def read_tracing_log(
    source: Any,
    *,
    name: str = "",
    columns: Mapping[str, str] = {},
    course: Course | None = None,
    day_first: bool | None = None,
    by: str = "",
    scored: bool = True,
) -> TracingLog:
    """`source` is a path or a DataFrame. `by` names a column of groups. Only a `scored` log needs any results."""
    layouts.check_roles(columns, ROLES)
    chosen = {role: column.strip() for role, column in columns.items() if column.strip()}
    omissions = Omissions()
    with _open(source, name, set(map(column_key, chosen.values())) - {""}) as table:
        plan = layouts.plan_columns(table, {role: chosen[role] for role in chosen if role not in _NAMES}, scored=scored)
        more = {role: _find(table, plan, role, chosen.get(role)) for role in _NAMES}
        group = _require(table, by) if by else None
        _refuse_outcomes(table, plan.positions | more | {"group": group})
        records = Records(table, plan, also=(more["text"], group, *(more[trait] for trait in TRAITS)))
        collector = EveryRecord(records, ConceptNames(course, table.name), omissions, has_course=bool(course))
        at = plan.positions.get("time")
        time_column = None if at is None else TimeColumn(table, at, plan.numbers, UTC, day_first)
        found = collector.collect(time_column)
    if not len(found):
        raise InputError(_("%(file)s has no rows below its header.") % {"file": table.name})

    times = time_column.finish() if time_column else Times.file_order(len(found), _("There are no times."))
    if times.constant:
        times = replace(times, moments=times.moments + times.constant, spaced=plan.numbers is Numbers.ELAPSED)
    undated = np.isnan(times.moments)
    omissions.add_rows(_("Answers without a time"), found["row"][undated & (found["outcome"] >= 0)])
    outcome, moment = np.where(undated, -1, found["outcome"]), place_undated(found["learner"], times.moments)
    steps = find_steps(
        found["learner"],
        found["item"],
        moment,
        collector.items,
        exact=times.exact,
        alone=undated | (found["outcome"] == LATER_TRY),
        moments_are_ids=plan.numbers is Numbers.ORDER and bool(times.exact.any()),
    )
    differing = (outcome >= 0) & (outcome != outcome[steps.first][steps.of_record])
    omissions.add_rows(_("Other results for the learner, task and time of an earlier row"), found["row"][differing])
    if scored and not (outcome[steps.first] >= 0).any():
        message = _("%(file)s has no answers that can be used.") % {"file": table.name}
        raise InputError(" ".join([message, *omissions.lines()]))

    traits, trait_notes = _traits(collector, found, steps, outcome)
    groups, group_notes = _groups(collector, found, steps, table.name, by)
    seconds = np.where(np.isfinite(moment) & times.spaced, moment, 0)
    trails = _trails(collector, found["learner"], outcome, seconds, steps, traits)
    clock = (
        "dates"
        if times.timed
        else "seconds"
        if times.spaced
        else "order"
        if times.constant or times.exact.any()
        else ""
    )
    timeline = Timeline(trails, moment[steps.first], clock)
    return TracingLog(
        name=table.name,
        layout=plan.layout.name,
        columns=plan.columns | {role: table.header[at] for role, at in more.items() if at is not None},
        rows=records.rows,
        timeline=timeline,
        step_of_row=None if plan.questions else steps.of_record,
        groups=groups,
        notes=[*_notes(table, plan, times, timeline, len(found)), *trait_notes, *group_notes],
        warnings=copy_warnings(table.name, timeline),
        left_out=[*table.left_out, *omissions.lines()],
    )


def _open(source: Any, name: str, chosen: set[str]) -> AbstractContextManager[Table]:
    if hasattr(source, "iloc") and hasattr(source, "columns"):
        return nullcontext(frame_table(source, name or "The data frame"))
    if not isinstance(source, str | PathLike):
        raise TypeError(f"A log is a path or a pandas DataFrame, not {type(source).__name__}.")
    return open_table(
        Path(source), name=str(source), known=lambda cell: layouts.is_known(cell) or column_key(cell) in chosen
    )


def _find(table: Table, plan: layouts.Plan, role: str, chosen: str | None) -> int | None:
    if chosen:
        return table.find(chosen) if chosen.lower() == layouts.NO_COLUMN else _require(table, chosen)
    at = table.find(*_NAMES[role])
    return None if at in plan.positions.values() else at


def _refuse_outcomes(table: Table, positions: Mapping[str, int | None]) -> None:
    afterwards = {positions[role] for role in OUTCOME_ROLES if role in positions}
    for role, at in positions.items():
        if role not in OUTCOME_ROLES and at is not None and at in afterwards:
            message = _("%(file)s: “%(column)s” is known only after an answer, so it cannot be the %(role)s too.")
            raise InputError(message % {"file": table.name, "column": table.header[at], "role": role})


def _require(table: Table, column: str) -> int:
    if (at := table.find(column)) is None:
        message = _("%(file)s has no column named %(names)s. Its columns are: %(columns)s.")
        raise InputError(message % {"file": table.name, "names": f"“{column}”", "columns": table.list_columns()})
    return at


def _traits(collector: EveryRecord, found: Any, steps: Steps, outcome: Any) -> tuple[Any, list[str]]:
    """Those on the row of her first answer, or with none on her first row. A later one may reflect her answers."""
    rows = steps.first[np.argsort(outcome[steps.first] < 0, kind="stable")]
    _learners, firsts = np.unique(found["learner"][rows], return_index=True)
    given = np.array([scores for scores, _group in collector.people.values])[found["person"]]
    traits = given[rows[firsts]]
    others = (~np.isnan(given) & (given != traits[found["learner"]])).any(axis=1)
    if not others.any():
        return traits, []
    message = _(
        "Learners with an awareness, ability or intention that is left out: %(count)s. "
        "Only the row of her first answer counts, since a later value may reflect her answers."
    )
    return traits, [message % {"count": f"{len(np.unique(found['learner'][others])):,}"}]


def _groups(collector: EveryRecord, found: Any, steps: Steps, file: str, by: str) -> tuple[dict[str, str], list[str]]:
    """Each learner's is the first that her rows give, in time order."""
    names, groups, moving = collector.names.learners.values, dict[str, str](), set()
    ordered = found[np.argsort(steps.of_record, kind="stable")]
    for learner, person in dict.fromkeys(zip(ordered["learner"].tolist(), ordered["person"].tolist(), strict=True)):
        _scores, group = collector.people.values[person]
        if group and groups.setdefault(names[learner], group) != group:
            moving.add(learner)
    facts = {"file": file, "column": by, "count": f"{len(moving):,}", "all": f"{len(groups):,}"}
    if len(moving) > len(groups) / 2:
        message = _(
            "%(file)s: “%(column)s” does not divide the learners into groups, since %(count)s of %(all)s have more "
            "than one. Choose a column such as a cohort or school."
        )
        raise InputError(message % facts)
    message = _("Learners with more than one “%(column)s”: %(count)s. All their answers go with the first.")
    return groups, [message % facts] if moving else []


def _trails(collector: EveryRecord, learner: Any, outcome: Any, seconds: Any, steps: Steps, traits: Any) -> Trails:
    outcomes = np.array([*(each[:4] for each in collector.names.outcomes.values), (np.nan, 1, 0, 0)], float)
    score, attempts, hints, helped = outcomes[np.maximum(outcome[steps.first], -1)].T
    used, place = np.unique(steps.item, return_inverse=True)
    items = [
        item._replace(concepts=item.concepts or (NO_CONCEPT,), text=collector.texts.get(item.task, item.text))
        for item in map(collector.items.values.__getitem__, used.tolist())
    ]
    return Trails(
        learners=collector.names.learners.values,
        starts=np.concatenate([[0], np.cumsum(np.bincount(learner[steps.first]))]),
        traits=traits,
        items=items,
        item=place,
        score=score.copy(),
        attempts=attempts.astype(np.intc),
        hints=hints.astype(np.intc),
        help=helped > 0,
        time=seconds[steps.first],
    )


def _notes(table: Table, plan: layouts.Plan, times: Times, timeline: Timeline, records: int) -> list[str]:
    answers = timeline.answers
    notes = [*plan.notes, times.note]
    if "concept" not in plan.columns:
        notes.append(_("There is no concept column, so each task is its own concept, unless a course gives it some."))
    if "correct" not in plan.columns and not plan.questions:
        notes.append(_("There is no column of results, so no row counts as an answer for a later one."))
    if "level" in plan.positions:
        message = _("“%(column)s” is not used, since it may come from the results. Difficulty is counted in training.")
        notes.append(message % {"column": table.header[plan.positions["level"]]})
    bare = np.array([item.concepts == (NO_CONCEPT,) for item in answers.items], bool)
    counts = {
        _("Rows that repeat an answer on another row, or add a concept to it: %(count)s."): records
        - len(timeline.steps),
        _("Answers without a concept, which share one of their own: %(count)s."): bare[answers.item].sum(),
        _("Answers with partial credit, which are not right: %(count)s."): np.sum((answers.score > 0) & ~answers.right),
    }
    return [*filter(None, notes), *(note % {"count": f"{count:,}"} for note, count in counts.items() if count)]
