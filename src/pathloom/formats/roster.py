"""A class list, as a registrar or Moodle exports it."""

import re
from dataclasses import dataclass
from pathlib import Path

from pathloom.errors import InputError
from pathloom.formats.tables.cells import clean_text, column_key, is_missing, is_summary, read_id, shorten
from pathloom.formats.tables.reading import open_table
from pathloom.translation import gettext as _

MAX_STUDENTS = 20_000
MAX_LENGTH = 150  # of an id, a name or a section
MAX_EMAIL_LENGTH = 254

# Within each list, an earlier name wins.
LOGIN_NAMES = (
    *("username", "login", "login id", "SIS login id", "netid", "用户名", "账号", "登录名"),
    *("student id", "student number", "student no", "student id number", "id number", "SIS user id", "学号", "學號"),
    *(
        "学生学号",
        "学生编号",
        "matriculation number",
        "matric no",
        "Matrikelnummer",
        "registration number",
        "roll number",
    ),
    *("roll no", "learner id", "learner", "user id", "sid", "id"),
)
EMAIL_NAMES = (
    *("email", "email address", "student email", "mail", "E-Mail-Adresse"),
    *("邮箱", "电子邮箱", "电子邮件", "电子邮件地址", "Email地址", "邮箱地址", "電子郵件"),
)
FULL_NAMES = ("full name", "student name", "name", "display name", "student", "姓名", "学生姓名", "全名")
FIRST_NAMES = ("first name", "given name", "given names", "forename", "first", "Vorname", "名", "名字")
LAST_NAMES = ("last name", "surname", "family name", "last", "Nachname", "姓", "姓氏")
SECTION_NAMES = (
    *("section", "sections", "class section", "section name", "group", "groups", "group1", "tutorial group", "class"),
    *("Gruppe", "Gruppen", "教学班", "班级", "行政班", "班級", "小组", "分组"),
)
_FIELDS = (LOGIN_NAMES, EMAIL_NAMES, FULL_NAMES, FIRST_NAMES, LAST_NAMES, SECTION_NAMES)
_KNOWN = {column_key(name) for names in _FIELDS for name in names}
_EMAIL = re.compile(r"[^@\s,;<>]+@[^@\s,;<>.]+(\.[^@\s,;<>.]+)+")
_CHINESE = re.compile(r"[\u3400-\u9fff]+")


@dataclass(frozen=True)
class RosterEntry:
    row: int
    username: str
    name: str
    email: str
    section: str


@dataclass(frozen=True)
class Roster:
    entries: list[RosterEntry]
    left_out: list[str]


def read_roster(path: str | Path, *, name: str = "") -> Roster:
    """The username is the login or id column, or else the email address. `name` stands for the file in messages."""
    entries: list[RosterEntry] = []
    left_out: list[str] = []
    first_rows: dict[str, int] = {}
    with open_table(path, name=name, known=lambda column: column_key(column) in _KNOWN) as table:
        positions = [table.find(*names) for names in _FIELDS]
        if positions[0] is None and positions[1] is None:
            raise InputError(
                _("%(file)s needs a column named “student id”, “username” or “email”. Its columns are: %(columns)s.")
                % {"file": table.name, "columns": table.list_columns()}
            )
        for count, (row, cells) in enumerate(table.rows(positions), start=1):
            if count > MAX_STUDENTS:
                raise InputError(
                    _("%(file)s has more than the limit of %(limit)s students.")
                    % {"file": table.name, "limit": f"{MAX_STUDENTS:,}"}
                )
            try:
                entry = _read_entry(row, cells)
                _check_new(entry, first_rows)
            except ValueError as cause:
                left_out.append(_("Row %(row)d: %(cause)s.") % {"row": row, "cause": cause})
            else:
                entries.append(entry)
    if not entries:
        raise InputError(" ".join([_("%(file)s lists no students.") % {"file": table.name}, *left_out[:3]]))
    return Roster(entries, table.left_out + left_out)


def _read_entry(row: int, cells: list[str]) -> RosterEntry:
    login, email, full, first, last, section = (clean_text(cell) for cell in cells)
    email = "" if is_missing(email) else email.removeprefix("mailto:")
    username = email.lower() if is_missing(login) else read_id(login)
    name = full_name(full, first, last)
    if not username:
        raise ValueError(_("it has no id or email address"))
    if is_summary(username):
        raise ValueError(_("“%(id)s” is a summary, not a student") % {"id": username})
    if max(len(username), len(name), len(section)) > MAX_LENGTH or len(email) > MAX_EMAIL_LENGTH:
        raise ValueError(_("a cell is longer than %(limit)d characters") % {"limit": MAX_LENGTH})
    if " " in username or username.startswith("#") or not column_key(username):
        raise ValueError(_("“%(id)s” is not an id") % {"id": shorten(username)})
    if email and not _EMAIL.fullmatch(email):
        raise ValueError(_("“%(email)s” is not an email address") % {"email": shorten(email)})
    return RosterEntry(row, username, name, email, "" if is_missing(section) else section)


def full_name(full: str, first: str, last: str) -> str:
    if full and not (first and last):
        # Beside only a first or only a last name, a column called "name" holds the other part.
        if not (first or last) or (first or last).casefold() in full.casefold():
            return full
        first, last = first or full, last or full
    if _CHINESE.fullmatch(last + first):
        return last + first
    return f"{first} {last}".strip()


def _check_new(entry: RosterEntry, first_rows: dict[str, int]) -> None:
    """Two students cannot share an id or an address."""
    labels = {label.casefold(): label for label in (entry.username, entry.email) if label}
    for key, label in labels.items():
        if key in first_rows:
            raise ValueError(_("“%(id)s” is already on row %(row)d") % {"id": label, "row": first_rows[key]})
    first_rows.update(dict.fromkeys(labels, entry.row))
