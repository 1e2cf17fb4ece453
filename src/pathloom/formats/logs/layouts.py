"""Which column plays which role, in the layouts that we recognise and in any other."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pathloom.errors import InputError
from pathloom.formats.logs.times import Numbers
from pathloom.formats.roster import EMAIL_NAMES, FIRST_NAMES, LAST_NAMES, LOGIN_NAMES
from pathloom.formats.tables.cells import column_key, read_number
from pathloom.formats.tables.reading import Table
from pathloom.translation import comma_list, gettext_noop
from pathloom.translation import gettext as _

ROLES = ("learner", "task", "concept", "correct", "time", "attempts", "hints", "help")
NO_COLUMN = "none"

# Within each list, an earlier name wins.
_ORDER_NAMES = ("order id", "order", "log id", "problem log id")
_NAMES = {
    "learner": (
        *("learner", "learner id", "student id", "user id", "Anon Student Id", "username", "student number"),
        *("id number", "student", "user", "login", "email", "email address", "学号", "学生", "用户"),
    ),
    "task": ("task", "task id", "item id", "problem id", "question id", "qid", "item", "problem", "question", "题目"),
    "concept": ("concept", "concept id", "skill name", "skill", "skill id", "kc", "kc id", "topic", "知识点"),
    "correct": ("correct", "is correct", "Correct First Attempt", "score", "outcome", "result", "是否正确", "得分"),
    "time": (
        *("timestamp", "date time", "time", "answered at", "submitted at", "date", "start time", "end time", "时间"),
        *_ORDER_NAMES,
    ),
    "attempts": ("attempts", "attempt count", "tries", "尝试次数"),
    "hints": ("hints", "hint count", "hints used", "提示次数"),
    "help": ("help", "help seeking", "求助"),
    "level": ("difficulty", "level", "难度"),
}


@dataclass(frozen=True)
class Layout:
    name: str
    signature: tuple[str, ...] = ()  # the columns that give it away
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # tried before the general names
    elapsed: bool = False  # its times are seconds from an unknown start


_GENERAL = Layout(gettext_noop("Table of answers"))
_MOODLE = Layout(
    gettext_noop("Moodle quiz"), names={"time": ("completed", "started on", "started", "完成时间", "开始于")}
)
_LAYOUTS = (
    Layout(
        gettext_noop("DataShop transactions"),
        ("Anon Student Id", "Attempt At Step", "Outcome"),
        {"task": ("Problem Name",), "time": ("Time",), "correct": ("Outcome",), "try": ("Attempt At Step",)},
    ),
    Layout(
        gettext_noop("DataShop student steps"),
        ("Anon Student Id",),
        {
            "task": ("Problem Name",),
            "time": ("First Transaction Time", "Step Start Time", "Step End Time"),
            "correct": ("First Attempt",),
        },
    ),
    Layout("ASSISTments", ("user_id", "order_id", "problem_id")),
    Layout("ASSISTments", ("user_id", "problem_log_id", "problem_id")),
    Layout("FORGET-SE", ("user_id", "qid", "sequence_id", "log_id"), {"concept": ("sequence_id",)}, elapsed=True),
    Layout("ASSISTments", ("user_id", "sequence_id", "log_id"), {"concept": ("sequence_id",)}),
    Layout(gettext_noop("Knowledge-tracing benchmark"), ("user_id", "item_id", "timestamp", "skill_id"), elapsed=True),
    Layout(gettext_noop("Student and task table"), ("StudentID", "TaskID", "HelpSeeking")),
)
_KNOWN = {
    column_key(name)
    for names in (_NAMES, *(layout.names for layout in (_MOODLE, *_LAYOUTS)))
    for role_names in names.values()
    for name in role_names
}
_QUESTION = re.compile(r"(\D{1,12}\d{1,4}) ?/ ?(\d{1,9}(?:[.,]\d{1,9})?)")  # Moodle's "Q. 1 /1.00"
_KC_MODEL = re.compile(r"KC ?\((.*)\)", re.IGNORECASE)


class MissingColumnError(InputError):
    def __init__(self, message: str, header: list[str], missing: list[str], found: dict[str, str]) -> None:
        super().__init__(message)
        self.header = header
        self.missing = missing
        self.found = found


@dataclass(frozen=True)
class Question:
    """A column that holds one task's marks."""

    position: int
    task: str
    maximum: float


@dataclass(frozen=True)
class Plan:
    layout: Layout
    positions: dict[str, int]  # by role, and for "level", "try" and "step"
    extra: dict[str, list[int]]  # further columns that help to fill a role
    questions: list[Question]  # only where a row holds a whole quiz
    columns: dict[str, str]
    numbers: Numbers
    notes: list[str]


def is_known(column: str) -> bool:
    return len(column) < 100 and (column_key(column) in _KNOWN or bool(_QUESTION.fullmatch(column.strip())))


def is_quiz(table: Table) -> bool:
    """Whether a row holds a whole attempt, with a column for each question."""
    scores = set(map(column_key, _NAMES["correct"]))
    return not scores.intersection(map(column_key, table.header)) and bool(_questions(table))


def check_roles(chosen: Mapping[str, str], roles: tuple[str, ...] = ROLES) -> None:
    for role in chosen:
        if role not in roles:
            raise InputError(
                _("“%(role)s” is not a role. The roles are: %(roles)s.") % {"role": role, "roles": comma_list(roles)}
            )


def plan_columns(table: Table, chosen: Mapping[str, str], *, scored: bool = True) -> Plan:
    """`chosen` names columns by role, and wins over what is recognised. Only a `scored` log needs results."""
    keys = {column_key(column) for column in table.header}
    layout = next((each for each in _LAYOUTS if keys >= set(map(column_key, each.signature))), _GENERAL)
    questions = _questions(table) if "correct" not in chosen and is_quiz(table) else []
    if questions:
        layout = _MOODLE

    named = {role: _find_chosen(table, column) for role, column in chosen.items()}
    positions = {role: at for role, at in named.items() if at is not None}
    extra: dict[str, list[int]] = {}
    notes: list[str] = []
    for role in ("learner", "time") if questions else {**_NAMES, **layout.names}:
        if role not in chosen:
            at = table.find(*layout.names.get(role, ()), *_NAMES.get(role, ()))
            if at is not None and at not in positions.values():
                positions[role] = at
    if questions and "learner" not in chosen:
        _plan_moodle_learner(table, positions, extra)
    if not questions:
        _plan_concept(table, chosen, positions, extra, notes)
        step = table.find("Step Name")
        if step is not None and positions.get("task", -1) == table.find("Problem Name"):
            positions["step"] = step

    columns = {role: table.header[positions[role]] for role in ROLES if role in positions}
    absent = {role: chosen[role] for role, at in named.items() if at is None and chosen[role].lower() != NO_COLUMN}
    if not scored:
        absent.pop("correct", None)
    _check_complete(table, columns, absent, bool(questions), scored)
    numbers = Numbers.ELAPSED if layout.elapsed else Numbers.UNKNOWN
    if not layout.elapsed and column_key(columns.get("time", "")) in map(column_key, _ORDER_NAMES):
        numbers = Numbers.ORDER
    return Plan(layout, positions, extra, questions, columns, numbers, notes)


def _find_chosen(table: Table, column: str) -> int | None:
    if _KC_MODEL.fullmatch(column) and column in table.header:
        return table.header.index(column)  # it may stand several times
    return table.find(column)


def _questions(table: Table) -> list[Question]:
    matches = ((at, _QUESTION.fullmatch(column)) for at, column in enumerate(table.header))
    questions = [Question(at, match[1].capitalize(), read_number(match[2])) for at, match in matches if match]
    return sorted(questions, key=lambda question: (len(question.task), question.task))


def _plan_moodle_learner(table: Table, positions: dict[str, int], extra: dict[str, list[int]]) -> None:
    """As in a roster: the login or id, else the email address; names only where the export has neither."""
    ids = [at for at in (table.find(*LOGIN_NAMES), table.find(*EMAIL_NAMES)) if at is not None]
    names = [at for at in (table.find(*FIRST_NAMES), table.find(*LAST_NAMES)) if at is not None]
    if ids:
        positions["learner"], *extra["learner"] = ids
    elif names and "learner" not in positions:
        positions["learner"], *extra["name"] = names


def _plan_concept(
    table: Table, chosen: Mapping[str, str], positions: dict[str, int], extra: dict[str, list[int]], notes: list[str]
) -> None:
    models = list(dict.fromkeys(column for column in table.header if _KC_MODEL.fullmatch(column)))
    if models and "concept" not in chosen:
        # DataShop adds two models of its own that say nothing about skills.
        rank = {"kcdefault": 0, "kcuniquestep": 2, "kcsinglekc": 3}
        model = min(models, key=lambda column: rank.get(column_key(column), 1))
        positions["concept"] = table.header.index(model)
        if len(models) > 1:
            notes.append(
                _("Concepts come from “%(column)s”. The file also has: %(others)s.")
                % {"column": model, "others": comma_list(other for other in models if other != model)}
            )
    if "concept" not in positions:
        return
    column = table.header[positions["concept"]]
    if column in models:  # a transaction with several skills repeats the column
        extra["concepts"] = [at for at, other in enumerate(table.header) if other == column][1:]
    elif "concept" not in chosen and (skill_id := table.find("skill id")) not in (None, positions["concept"]):
        extra["concept"] = [skill_id]  # ASSISTments has skills without a name


def _check_complete(table: Table, columns: dict[str, str], absent: dict[str, str], wide: bool, scored: bool) -> None:
    missing = [
        role for role in (("learner", "correct") if scored and not wide else ("learner",)) if role not in columns
    ]
    if not wide and not {"task", "concept"} & {*columns, *absent}:
        missing.append("concept")
    if absent:
        message = _("%(file)s has no column named %(names)s. Its columns are: %(columns)s.")
        names = comma_list(f"“{column}”" for column in absent.values())
    elif missing:
        message = _("%(file)s has no column for: %(names)s. Its columns are: %(columns)s.")
        names = comma_list(missing)
    else:
        return
    raise MissingColumnError(
        message % {"file": table.name, "names": names, "columns": table.list_columns()},
        table.header,
        list(dict.fromkeys([*absent, *missing])),
        columns,
    )
