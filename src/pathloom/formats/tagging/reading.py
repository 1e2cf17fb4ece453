"""A table of who used which resource under which tag, and perhaps of each resource's subjects."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np

from pathloom.engine.themes.tensor.records import RESOURCE, Records
from pathloom.errors import InputError
from pathloom.formats.logs.layouts import check_roles
from pathloom.formats.recommend.events import ITEM_NAMES, LEARNER_NAMES
from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import clean_text, column_key, is_missing, shorten
from pathloom.formats.tables.ids import MISSING, Ids
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import Table, open_table
from pathloom.formats.tables.roles import Roles, require
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

_LABELS = ("tag", "label", "keyword", "concept")
_NAMES = {
    "learner": LEARNER_NAMES,
    "resource": ("resource", "resource id", *ITEM_NAMES, "bookmark id", "theme", "theme id", "主题"),
    "tag": (
        *(label + end for label in _LABELS for end in ("", " id", " name")),
        "tag value",
        "标签",
        "标签id",
        "知识点",
    ),
    "tags": (*(label + end for label in _LABELS for end in ("s", " ids", " list")), "标签列表"),
    "subject": ("subject", "subjects", "subject id", "discipline", "学科", "科目"),
}
ROLES = tuple(_NAMES)
_TAG_MARKS, _SUBJECT_MARKS = re.compile(r"[|;,；，、]"), re.compile(r"[|;；、]")  # a subject's name may hold a comma

Rows = Iterable[tuple[int, list[str]]]


@dataclass(frozen=True, eq=False)
class Tagging:
    name: str
    records: Records
    subjects: dict[str, list[str]]  # by resource
    reading: list[str]  # how the files were read


def read_tagging(path: Path, subjects_path: Path | None = None, *, columns: Mapping[str, str] = {}) -> Tagging:
    """`columns` names columns by role. The subjects in `subjects_path` stand in for a column of them."""
    check_roles(columns, ROLES)
    roles = Roles(_NAMES, {**columns, "subject": "none"} if subjects_path else columns)
    with open_table(path, known=roles.knows) as table:
        found = roles.find(table)
        if "tag" in found and "tags" in found:
            del found["tag" if "tags" in columns else "tags"]
        bare = len(table.header) == 3 and all(table.header) and not found
        headed = bare and _stands_apart(table)
        if not bare:
            require(table, ("learner", "resource", "tags" if "tags" in found else "tag"), found)
            places = [found["learner"], found["resource"], found.get("tags", found.get("tag")), found.get("subject")]
            note = comma_list(f"{role} = “{table.header[found[role]]}”" for role in ROLES if role in found)
            tagging = _collect(table, table.rows(places), found, note)
    if bare:
        with open_table(path) as table:
            message = _(
                "No header was recognised, so each row is read as learner, resource and tag, from “%(first)s” on."
            )
            rows = chain([] if headed else [(1, [*table.header, ""])], table.rows([0, 1, 2, None]))
            if headed:
                message = _(
                    "“%(first)s” is taken for a header, since its names do not recur. "
                    "Rows are learner, resource and tag."
                )
            note = message % {"first": shorten(comma_list(table.header))}
            tagging = _collect(table, rows, {"learner": 0, "resource": 1, "tag": 2}, note)
    return _with_subjects(tagging, subjects_path, columns) if subjects_path else tagging


def _stands_apart(table: Table) -> bool:
    """Whether no cell of the first row recurs in its column, though learners mostly do."""
    learners, count = set(), 0
    for _row, cells in table.rows():
        if any(cell == top for cell, top in zip(cells, table.header, strict=True)):
            return False
        learners.add(cells[0])
        count += 1
    return count > 2 * len(learners)


def _collect(table: Table, rows: Rows, found: Mapping[str, int], note: str) -> Tagging:
    learners, resources, spellings, omissions = Ids(table), Ids(table), Ids(table), Omissions()
    listed, cells = "tags" in found, array("i")
    tag_at, subjects, split_subjects = found["tags" if listed else "tag"], defaultdict(set), cache(_subjects)
    for row, (learner_text, resource_text, tag_text, subject_text) in rows:
        learner = learners.code(learner_text, row, found["learner"])
        resource = resources.code(resource_text, row, found["resource"])
        if MISSING in (learner, resource):
            omissions.add(_("Left out for want of a learner or a resource"), row)
            continue
        parts = _parts(tag_text, _TAG_MARKS) if listed else [tag_text]
        tags = [code for part in parts if (code := spellings.code(part, row, tag_at)) != MISSING]
        if not tags:
            omissions.add(_("Rows without a tag, which count under one blank tag"), row)
        elif not listed and _TAG_MARKS.search(tag_text):
            omissions.add(_("Cells that look like lists but are read as one tag (the role “tags” splits them)"), row)
        for tag in tags or [MISSING]:
            cells.extend((learner, resource, tag))
        limits.check_row_count(len(cells) // 3, table.name)
        if subject_text:
            subjects[resource].update(split_subjects(subject_text))
    if not cells:
        raise InputError(" ".join([_("%(file)s has no records.") % {"file": table.name}, *omissions.lines()]))

    coded, names = np.frombuffer(cells, np.intc).reshape(-1, 3).astype(np.int64), resources.names
    folded: dict[str, int] = {}
    same = [folded.setdefault(name.casefold(), len(folded)) for name in (*spellings.names, "")]  # MISSING is the last
    coded[:, 2] = np.array(same)[coded[:, 2]]
    records = Records.coded([learners.names, names, list(folded)], coded)
    notes = [note, *table.left_out, *omissions.lines(), *chain(*map(_look_alikes, records.names))]
    if repeats := len(coded) - len(records):
        notes.append(_("Repeats of a record, which count once: %(count)s.") % {"count": f"{repeats:,}"})
    by_name = {names[code]: sorted(own) for code, own in subjects.items() if own}
    return Tagging(table.name, records, by_name, [f"{table.name}: {line}" for line in notes])


def _with_subjects(tagging: Tagging, path: Path, columns: Mapping[str, str]) -> Tagging:
    usual = {"resource": (*filter(None, [columns.get("resource")]), *_NAMES["resource"], "id", "key")}
    roles = Roles(usual | {"subject": _NAMES["subject"]}, {k: v for k, v in columns.items() if k == "subject"})
    subjects = defaultdict(set)
    known, notes = set(tagging.records.names[RESOURCE]), []
    with open_table(path, known=roles.knows) as table:
        found = roles.find(table)
        bare = len(table.header) == 2 and len(found) < 2 and not roles.chosen and found.get("subject") != 0
    with open_table(path, known=None if bare else roles.knows) as table:
        ids, first = Ids(table), []
        if bare:
            found, first = {"resource": 0, "subject": 1}, [(1, table.header)]  # a header names no resource
            notes.append(_("No header was recognised, so each row is read as resource and subject."))
        elif "resource" not in found:  # no option names this file's column for it
            message = _("%(file)s needs the header “resource,subject”. Its first row is: %(columns)s.")
            raise InputError(message % {"file": table.name, "columns": table.list_columns()})
        require(table, ("resource", "subject"), found)
        for row, (resource, text) in chain(first, table.rows([found["resource"], found["subject"]])):
            subjects[ids.code(resource, row, found["resource"])].update(_subjects(text))
    by_name = {name: sorted(subjects[code]) for code, name in enumerate(ids.names) if name in known and subjects[code]}
    if not by_name:
        message = _("%(subjects)s gives no resource of %(file)s a subject. Ids are compared as text.")
        raise InputError(message % {"subjects": table.name, "file": tagging.name})
    note = _("Resources with a subject: %(some)s of %(all)s.") % {"some": f"{len(by_name):,}", "all": f"{len(known):,}"}
    reading = [*tagging.reading, *(f"{table.name}: {line}" for line in (*notes, note, *table.left_out))]
    return Tagging(tagging.name, tagging.records, by_name, reading)


def _look_alikes(names: Iterable[str]) -> list[str]:
    spellings = defaultdict(list)
    for name in names:
        spellings[column_key(name) or name].append(name)
    alike = [comma_list(f"“{shorten(name)}”" for name in own[:3]) for own in spellings.values() if len(own) > 1]
    return [
        _("These are spelled differently, so they are kept apart: %(names)s.") % {"names": own} for own in alike[:3]
    ]


def _parts(text: str, marks: re.Pattern[str]) -> list[str]:
    if text.startswith("[") and text.endswith("]"):  # as Python and JSON write a list
        return [part.strip(" '\"") for part in text[1:-1].split(",")]
    return marks.split(text)


def _subjects(text: str) -> list[str]:
    return [name.casefold() for name in map(clean_text, _parts(text, _SUBJECT_MARKS)) if not is_missing(name)]
