"""A table of who used which item: a row for each event, or a row for each learner with a list of her items."""

import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC
from pathlib import Path

import numpy as np

from pathloom.engine.recommend.data import Histories
from pathloom.errors import InputError
from pathloom.formats.logs.times import Numbers, TimeColumn, Times
from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import column_key, shorten
from pathloom.formats.tables.ids import MISSING, Ids
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import Table, open_table
from pathloom.formats.tables.roles import Roles, UnknownColumnError, require
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

_THINGS = ("item", "resource", "video", "course", "content", "material", "lesson", "book", "movie", "artist", "product")
ITEM_NAMES = (
    *(name for thing in _THINGS for name in (thing, f"{thing} id")),
    *("iid", "资源", "资源id", "资源编号", "视频", "视频id", "课程", "课程id", "课程编号", "物品", "物品id", "项目"),
)
LEARNER_NAMES = (
    *("learner", "learner id", "student id", "user id", "username", "student number", "student", "user", "uid"),
    *("login", "email", "学号", "学生", "学生id", "学习者", "学员", "用户", "用户id", "用户编号"),
)
_ORDER_NAMES = ("order", "position", "step", "顺序")
_NAMES = {
    "learner": LEARNER_NAMES,
    "item": ITEM_NAMES,
    "items": (
        *(name for thing in _THINGS for name in (f"{thing}s", f"{thing} ids")),
        *("item list", "item id list", "sequence", "history", "课程列表", "资源列表"),
    ),
    "time": (
        *("timestamp", "date time", "time", "created at", "viewed at", "occurred at", "event time", "time created"),
        *("enroll time", "enrolled at", "start time", "ts", "date", "时间", "时间戳", "学习时间", "选课时间", "日期"),
        *_ORDER_NAMES,
    ),
}
ROLES = tuple(_NAMES)
_CLOCK = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]m)?", re.IGNORECASE)
_WORD = re.compile(r"(?<!\S)[^\s\d]+(?!\S)")

Rows = Iterable[tuple[int, list[str]]]


@dataclass(frozen=True, eq=False)
class Events:
    name: str
    items: tuple[str, ...]
    histories: Histories
    moments: np.ndarray | None  # (events,) the time column, be it dates or mere order; NaN where a cell is empty
    columns: dict[str, str]  # by role
    notes: list[str]


def id_order(name: str) -> tuple[int, int, str]:
    """2 before 10, and numbers before words."""
    return (0, len(name), name) if name.isdecimal() else (1, 0, name)


def read_events(path: str | Path, *, columns: Mapping[str, str] = {}, day_first: bool | None = None) -> Events:
    """Learners and items are sorted by id, so the order of rows counts only within a learner's history."""
    roles, omissions = Roles(_NAMES, columns), Omissions()
    with open_table(path, known=roles.knows) as table:
        found = _find_columns(table, roles)
        listed = "items" in found
        who, what, when = found["learner"], found["items" if listed else "item"], found.get("time")
        rows: Rows = table.rows([who, what, when, _date_column(table, when)])
        if listed:
            rows = _one_item_a_row(table, list(rows), sure="items" in roles.chosen)
        time_column = None
        if when is not None:
            numbers = Numbers.ORDER if column_key(table.header[when]) in _ORDER_NAMES else Numbers.UNKNOWN
            time_column = TimeColumn(table, when, numbers, UTC, day_first)
        learners, items, kept = Ids(table), Ids(table), array("i")
        for row, (learner_text, item_text, time, date) in rows:
            if listed and not item_text:
                learners.code(learner_text, row, who)  # she has no history yet
            elif (
                not learner_text
                or (item := items.code(item_text, row, what)) == MISSING
                or (learner := learners.code(learner_text, row, who)) == MISSING
            ):
                omissions.add(_("Left out for want of a learner or an item"), row)
            else:
                kept.extend((row, learner, item))
                if time_column:
                    time_column.add(row, f"{date} {time}" if date and _CLOCK.fullmatch(time) else time or date)
    if not kept:
        raise InputError(" ".join([_("%(file)s has no events.") % {"file": table.name}, *omissions.lines()]))
    times = time_column.finish() if time_column else None
    if times and not times.spaced and not times.exact.any():  # the column is empty or never changes
        times = None
    return _arrange(table, found, np.frombuffer(kept, np.intc).reshape(-1, 3), learners, items, times, omissions)


def _find_columns(table: Table, roles: Roles) -> dict[str, int]:
    found = roles.find(table)
    if "item" in found and "items" in found:
        del found["item" if "items" in roles.chosen else "items"]
    require(table, ("learner", "items" if "items" in found else "item"), found)
    return found


def _date_column(table: Table, when: int | None) -> int | None:
    """Where the time column may hold the clock alone."""
    return table.find("date", "日期") if when is not None and when == table.find("time", "时间") else None


def _one_item_a_row(table: Table, rows: list[tuple[int, list[str]]], *, sure: bool) -> Iterator[tuple[int, list[str]]]:
    """A title may hold spaces and commas too, so they part items only where that is plain, or the user is `sure`."""
    repeats = len({cells[0] for _row, cells in rows}) < len(rows)  # as learners do in a file of single events
    separator = next((mark for mark in "|;,；，、" if any(mark in cells[1] for _row, cells in rows)), None)
    count = 0
    for row, (learner, text, *time) in rows:
        bracketed = text.startswith("[") and text.endswith("]")
        parts = (text[1:-1] if bracketed else text).split(separator)
        plain = sure or bracketed or separator == "|" or (separator and not repeats)
        if len(parts) > 1 and not plain and _WORD.search(text):
            message = _("%(file)s, row %(row)d: “%(text)s” may be one item (the role “item”) or a list (“items”).")
            raise UnknownColumnError(message % {"file": table.name, "row": row, "text": shorten(text)}, "items")
        count += len(parts)
        limits.check_row_count(count, table.name)
        for part in parts or [""]:
            yield row, [learner, part.strip(" '\"") if bracketed else part.strip(), *time]


def _arrange(
    table: Table,
    found: Mapping[str, int],
    kept: np.ndarray,
    learners: Ids,
    items: Ids,
    times: Times | None,
    omissions: Omissions,
) -> Events:
    """`kept` has each event's row, learner and item."""
    learner_names, learner = _sorted(learners.names, kept[:, 1])
    item_names, item = _sorted(items.names, kept[:, 2])
    moments = times.moments if times else np.zeros(len(kept))
    undated = np.isnan(moments)
    omissions.add_rows(_("Events without a time, which count as their learner’s oldest"), kept[undated, 0])
    order = np.lexsort((np.where(undated, -np.inf, moments), learner))
    firsts = np.unique((learner * len(item_names) + item)[order], return_index=True)[1]
    order = order[np.sort(firsts)]

    notes = [*table.left_out, *omissions.lines()]
    if repeats := len(kept) - len(order):
        notes.append(
            _("Repeats, of which only a learner’s first use of an item counts: %(count)s.") % {"count": f"{repeats:,}"}
        )
    if not times:
        notes.append(_("There are no times that tell events apart, so the file’s order counts, oldest first."))
        if unused := [shorten(name) for at, name in enumerate(table.header) if name and at not in found.values()]:
            notes.append(_("Columns that are not used: %(names)s.") % {"names": comma_list(unused[:10])})
    elif not times.timed:
        notes.append(
            _("“%(column)s” gives the order of events but no dates.") % {"column": table.header[found["time"]]}
        )
    elif times.note:
        notes.append(times.note)
    histories = Histories(
        learner_names,
        np.searchsorted(learner[order], np.arange(len(learner_names) + 1)),
        item[order].astype(np.int32),
        np.where(undated, np.nanmin(moments), moments)[order] if times and times.timed else None,
    )
    columns = {role: table.header[found[role]] for role in ROLES if role in found}
    return Events(table.name, item_names, histories, moments[order] if times else None, columns, notes)


def _sorted(names: Sequence[str], codes: np.ndarray) -> tuple[tuple[str, ...], np.ndarray]:
    order = sorted(range(len(names)), key=lambda code: id_order(names[code]))
    return tuple(names[code] for code in order), np.argsort(order)[codes]
