"""Reads a whole log, or raises InputError: nothing is half read."""

from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from pathlib import Path

import numpy as np

from pathloom.engine.course import Course
from pathloom.errors import InputError
from pathloom.formats.logs.collecting import Collector
from pathloom.formats.logs.concepts import ConceptNames
from pathloom.formats.logs.layouts import ROLES, MissingColumnError, Plan, check_roles, is_known, is_quiz, plan_columns
from pathloom.formats.logs.log import Entries, Log, LoggedAnswer
from pathloom.formats.logs.merging import merge_rows
from pathloom.formats.logs.records import Records
from pathloom.formats.logs.stray_dates import late_dates_note, refuse_future
from pathloom.formats.logs.times import AmbiguousDatesError, Numbers, TimeColumn, Times
from pathloom.formats.tables.cells import column_key, shorten
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import open_table
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

__all__ = ["ROLES", "AmbiguousDatesError", "Log", "LoggedAnswer", "MissingColumnError", "read_log", "recognise_columns"]


def read_log(
    path: str | Path,
    *,
    name: str = "",
    columns: Mapping[str, str] = {},
    course: Course | None = None,
    day_first: bool | None = None,
    zone: tzinfo = UTC,
    latest: datetime | None = None,
    quiz: str = "",
    grow: bool = False,
) -> Log:
    """`columns` names columns by role. `day_first` settles dates such as 01/02/2026; `zone` those that name none.

    A date after `latest` is refused. `quiz` names a quiz's export. `grow` keeps concepts that the course lacks.
    """
    check_roles(columns)
    chosen = {role: column.strip() for role, column in columns.items() if column.strip()}
    chosen_keys = {column_key(column) for column in chosen.values()} - {""}
    omissions = Omissions()
    with open_table(path, name=name, known=lambda cell: is_known(cell) or column_key(cell) in chosen_keys) as table:
        plan = plan_columns(table, chosen)
        records = Records(table, plan, quiz if plan.questions else "")
        concepts = ConceptNames(course, table.name, grow=grow)
        collector = Collector(records, concepts, omissions)
        at = plan.positions.get("time")
        time_column = None if at is None else TimeColumn(table, at, plan.numbers, zone, day_first)
        kept = collector.collect(time_column)
    if not len(kept):
        causes = [*omissions.lines(), *_unknown_names(concepts)]
        raise InputError(" ".join([_("%(file)s has no answers that can be used.") % {"file": table.name}, *causes]))

    times = time_column.finish() if time_column else Times.file_order(len(kept), _("There are no times."))
    rows, entries = kept[:, 0], Entries(kept[:, 1], kept[:, 2], kept[:, 3], kept[:, 4], times.moments)
    exact = times.exact
    if (undated := np.isnan(times.moments)).any():
        omissions.add_rows(_("Answers without a time"), rows[undated])
        rows, entries, exact = rows[~undated], entries.take(~undated), exact[~undated]
    late_note = ""
    if times.timed:
        if latest:
            refuse_future(table.name, rows, entries.moment, latest, zone)
        late_note = late_dates_note(rows, entries.moment, zone)
    names = collector.names
    merged = merge_rows(entries, names, exact=exact, moments_are_ids=plan.numbers is Numbers.ORDER)
    omissions.add_rows(_("Duplicates of an answer on another row"), rows[merged.duplicates])

    entries = merged.entries
    found = dict.fromkeys(key for code in np.unique(entries.concepts) for key in names.concepts.values[code])
    return Log(
        layout=plan.layout.name,
        columns=plan.columns,
        rows=records.rows,
        count=len(entries.learner),
        learners=[names.learners.values[code] for code in np.unique(entries.learner)],
        full_names=collector.full_names(),
        concepts=[key for key in (*course.index, *concepts.added) if key in found] if course else list(found),
        added=[name for key, name in concepts.added.items() if key in found],
        quiz=records.quiz,
        timed=times.timed,
        spaced=times.spaced,
        start=float(entries.moment.min()) if times.spaced else 0.0,
        end=float(entries.moment.max()) if times.spaced else 0.0,
        left_out=[*table.left_out, *omissions.lines(), *_unknown_names(concepts)],
        notes=[*_notes(plan, course, times, merged.joined), *filter(None, [late_note])],
        _names=names,
        _entries=entries,
    )


def recognise_columns(path: str | Path, *, name: str = "") -> tuple[list[str], dict[str, str], bool]:
    """The file's columns, those that are recognised by role, and whether it is a quiz's export. No row is read."""
    with open_table(path, name=name, known=is_known) as table:
        try:
            return table.header, plan_columns(table, {}).columns, is_quiz(table)
        except MissingColumnError as error:
            return table.header, error.found, is_quiz(table)


def _unknown_names(concepts: ConceptNames) -> list[str]:
    names = list(concepts.unknown)
    if not names:
        return []
    listed = comma_list(f"“{shorten(name)}”" for name in names[:10]) + (", …" if len(names) > 10 else "")
    return [
        _("Names that are not in the course: %(count)s (%(names)s).") % {"count": f"{len(names):,}", "names": listed}
    ]


def _notes(plan: Plan, course: Course | None, times: Times, joined: int) -> list[str]:
    notes = [*plan.notes, times.note]
    if "concept" not in plan.columns:
        if course and course.tasks:
            notes.append(_("There is no concept column, so concepts come from the course’s tasks."))
        else:
            notes.append(_("There is no concept column, so each task is its own concept."))
    if joined:
        notes.append(_("Rows that add a concept to an answer on another row: %(count)s.") % {"count": f"{joined:,}"})
    return [note for note in notes if note]
