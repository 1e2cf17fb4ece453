"""An allocation's tables: preferences and projects, and perhaps students' skills and pins."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pathloom.engine.matching import problem as limits
from pathloom.engine.matching.problem import Project, Student
from pathloom.errors import InputError
from pathloom.formats.tables.cells import clean_text, is_missing, is_summary, read_id, read_number, shorten
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import Table, open_table
from pathloom.formats.tables.roles import Roles, require
from pathloom.translation import gettext as _

COLUMNS = {
    "student": ("student", "student_id", "student_number", "student_name", "username", "学生", "学号"),
    "project": ("project", "project_id", "project_name", "项目"),
    "rank": ("rank", "ranking", "preference", "choice", "priority", "志愿"),
    "min": ("min", "minimum", "min_students", "最少人数"),
    "max": ("max", "maximum", "max_students", "capacity", "places", "最多人数"),
    "min_team": ("min_team", "smallest_team"),
    "max_team": ("max_team", "largest_team"),
    "skills": ("skills", "skill", "技能"),
}
MAX_COUNT = 1_000_000
_BETWEEN_SKILLS = re.compile(r"[;,|；，、]")


@dataclass(frozen=True)
class _Row:
    table: Table
    positions: Mapping[str, int]
    number: int
    cells: Mapping[str, str]

    def error(self, role: str, cause: object) -> InputError:
        return self.table.cell_error(self.number, self.positions[role], self.cells[role], cause)

    def lacks(self, role: str) -> bool:
        return is_missing(clean_text(self.cells.get(role, "")))

    def id(self, role: str) -> str:
        try:
            if name := read_id(self.cells[role]):
                return name
        except ValueError as cause:
            raise self.error(role, cause) from None
        raise self.error(role, _("it is empty"))

    def known(self, role: str, among: Mapping[str, object]) -> str:
        if (name := self.id(role)) in among:
            return name
        cause = _("it is not in the table of projects") if role == "project" else _("she is not in the preferences")
        if alike := next((each for each in among if each.casefold().lstrip("0") == name.casefold().lstrip("0")), None):
            cause = _("%(cause)s, where “%(other)s” is") % {"cause": cause, "other": shorten(alike)}
        raise self.error(role, cause)

    def figure(self, role: str, lowest: int, highest: int) -> float:
        try:
            value = read_number(clean_text(self.cells[role]))
        except ValueError as cause:
            raise self.error(role, cause) from None
        if not lowest <= value <= highest:
            raise self.error(role, _("it must be from %(low)d to %(high)d") % {"low": lowest, "high": highest})
        return int(value) if value.is_integer() else value

    def count(self, role: str, lowest: int) -> int:
        if not isinstance(value := self.figure(role, lowest, MAX_COUNT), int):
            raise self.error(role, _("it must be a whole number"))
        return value

    def skills(self) -> frozenset[str]:
        names = _BETWEEN_SKILLS.split(self.cells.get("skills", ""))
        return frozenset(name.casefold() for name in map(clean_text, names) if not is_missing(name))


def read_projects(path: Path, notes: list[str]) -> dict[str, Project]:
    """Each reader adds to `notes` what it left out."""
    projects: dict[str, Project] = {}
    left_out = Omissions()
    for row in _rows(path, ("project", "max"), ("min", "min_team", "max_team", "skills"), notes):
        key = row.id("project")
        if is_summary(key):
            left_out.add(_("Rows of totals"), row.number)
            continue
        if "min" not in row.positions and not projects:
            notes.append(_("%(file)s has no column “min”, so no project has a minimum.") % {"file": path.name})
        least, most = 0 if row.lacks("min") else row.count("min", 0), row.count("max", 0)
        if least > most:
            raise row.error("min", _("it is above the maximum, %(most)d") % {"most": most})
        smallest = 1 if row.lacks("min_team") else row.count("min_team", 1)
        largest = None if row.lacks("max_team") else row.count("max_team", smallest)
        project = Project(least, most, smallest, largest, row.skills())
        if key in projects:
            if projects[key] != project:
                raise row.error("project", _("an earlier row gives this project other figures"))
            left_out.add(_("Rows that repeat an earlier one"), row.number)
        projects[key] = project
        _check_limit(row, len(projects), limits.MAX_PROJECTS, _("projects"))
    notes.extend(f"{path.name}: {line}" for line in left_out.lines())
    return projects


def read_preferences(path: Path, projects: Mapping[str, Project], notes: list[str]) -> dict[str, Student]:
    """A row with no rank keeps its student, and ranks nothing."""
    ranks: dict[str, dict[str, float]] = defaultdict(dict)
    spellings: dict[str, str] = {}
    left_out = Omissions()
    for count, row in enumerate(_rows(path, ("student", "project", "rank"), (), notes), start=1):
        key = row.id("student")
        if is_summary(key) and row.cells["project"].strip() not in projects:
            left_out.add(_("Rows of totals"), row.number)
            continue
        if (first := spellings.setdefault(key.casefold(), key)) != key:
            cause = _("an earlier row has “%(other)s”. Write one student alike, or give two clearly different names")
            raise row.error("student", cause % {"other": shorten(first)})
        hers = ranks[key]
        _check_limit(row, count, limits.MAX_CHOICES, _("rows"))
        _check_limit(row, len(ranks), limits.MAX_STUDENTS, _("students"))
        if row.lacks("rank") or (row.lacks("project") and row.cells["project"] not in projects):
            left_out.add(_("Rows with no project or no rank"), row.number)
            continue
        project, rank = row.known("project", projects), row.figure("rank", 1, limits.MAX_RANK)
        if project in hers:
            if hers[project] != rank:
                cause = _("an earlier row has this student give “%(project)s” the rank %(rank)g")
                raise row.error("rank", cause % {"project": shorten(project), "rank": hers[project]})
            left_out.add(_("Rows that repeat an earlier one"), row.number)
        hers[project] = rank
    notes.extend(f"{path.name}: {line}" for line in left_out.lines())
    return {key: Student(hers) for key, hers in ranks.items()}


def with_skills(path: Path, students: Mapping[str, Student], notes: list[str]) -> dict[str, Student]:
    changed = dict(students)
    left_out = Omissions()
    for row in _rows(path, ("student", "skills"), (), notes):
        if (key := row.id("student")) in changed:
            changed[key] = replace(changed[key], skills=changed[key].skills | row.skills())
        else:
            left_out.add(_("Rows of students who are not in the preferences"), row.number)
    notes.extend(f"{path.name}: {line}" for line in left_out.lines())
    return changed


def with_pins(
    path: Path, students: Mapping[str, Student], projects: Mapping[str, Project], notes: list[str]
) -> dict[str, Student]:
    changed = dict(students)
    for row in _rows(path, ("student", "project"), (), notes):
        key, project = row.known("student", students), row.known("project", projects)
        if changed[key].pin not in (None, project):
            raise row.error("student", _("an earlier row pins this student to another project"))
        changed[key] = replace(changed[key], pin=project)
    return changed


def _rows(path: Path, needed: Sequence[str], optional: Sequence[str], notes: list[str]) -> Iterator[_Row]:
    roles, empty = Roles({role: COLUMNS[role] for role in (*needed, *optional)}, {}), True
    with open_table(path, known=roles.knows) as table:
        positions = roles.find(table)
        require(table, needed, positions)
        for number, cells in table.rows(list(positions.values())):
            empty = False
            yield _Row(table, positions, number, dict(zip(positions, cells, strict=True)))
        notes.extend(table.left_out)
    if empty:
        raise InputError(_("%(file)s has no rows below its header.") % {"file": path.name})


def _check_limit(row: _Row, count: int, limit: int, things: str) -> None:
    if count > limit:
        details = {"file": row.table.name, "limit": f"{limit:,}", "things": things}
        raise InputError(_("%(file)s has more than the limit of %(limit)s %(things)s.") % details)
