"""Grades, activities and internships. They may be many, so they are written out of sight and then shown at once."""

import re
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.advising.catalogue import Result
from pathloom.engine.careers.vocabulary import suggest_skills
from pathloom.errors import InputError
from pathloom.formats.registry.cells import read_amount, skill_names
from pathloom.formats.registry.marks import SCALES, Scale, choose_scale, read_grade, read_mark
from pathloom.formats.registry.prerequisites import Codes
from pathloom.formats.registry.sheets import Column, Row
from pathloom.formats.registry.terms import TermName, read_term
from pathloom.translation import comma_list
from pathloom.web.registry.catalogue import add_terms, read_calendar
from pathloom.web.registry.kinds import SHOWN, STUDENT, Plan, RecordKind
from pathloom.web.registry.models import Kind, Record
from pathloom.web.registry.records import key_today, record_key
from pathloom.web.registry.tables.courses import CODE_NAMES, SKILLS
from pathloom.web.registry.tables.merging import count, named_skills
from pathloom.web.registry.wording import RESULTS, SCALE_NAMES

AT_ONCE = 500  # rows in one transaction
MOST_HOURS = 10_000
MONTHS_AHEAD = 12  # a mistyped year would move everybody's next term
LISTED = 20  # codes in a note

Values = dict[str, Any]


def plan_grades(plan: Plan) -> None:
    listings = read_calendar().listings
    codes, scale = Codes((code, "") for code in listings), _scale(plan, "grade")
    pass_mark = scale.pass_mark if plan.upload.pass_mark is None else plan.upload.pass_mark
    try:
        scale.share(pass_mark)
    except ValueError as cause:
        raise InputError(_("The pass mark: %s.") % cause) from None
    terms: dict[int, TermName] = {}
    unknown: set[str] = set()

    def read(row: Row) -> tuple[str, Values]:
        named = row["term"] if re.search(r"\d{4}", row["term"]) else f"{row['year']} {row['term']}".strip()
        code, term = codes.spelling(row["course"]), read_term(named)
        if not code:
            raise ValueError(_("it names no course"))
        if term.start > plan.upload.made.year * 12 + plan.upload.made.month + MONTHS_AHEAD:
            raise ValueError(_("the term “%(term)s” is too far in the future") % {"term": term.name})
        score, result = read_grade(row["grade"], row["result"], scale, pass_mark)
        terms.setdefault(term.start, term)
        unknown.update(() if code in listings else (code,))
        values = {"code": code, "term": term.start, "result": result.value}
        if row["grade"] or result not in (Result.PASSED, Result.FAILED):
            values |= {"score": score, "mark": row["grade"]}
        return record_key(Kind.COURSE, code, term.start), values

    def show(each: Record) -> list[object]:
        return [each.code, terms[each.term or 0].name, each.mark, _share(each), RESULTS[each.result]]

    plan.header = [_("Student"), _("Course"), _("Term"), _("Grade"), _("Counts as"), _("Result")]
    used = {each.term for each in _plan(plan, Kind.COURSE, read, show)}
    plan.notes.append(_("Where a row gives no result, %g passes.") % pass_mark)
    plan.notes.append(_("Terms, earliest first: %s.") % comma_list(terms[start].name for start in sorted(terms)))
    if terms and max(terms) > max(read_calendar().terms, default=0):
        plan.notes.append(_("Course advice will be for the term after %s.") % terms[max(terms)].name)
    if unknown:
        listed = comma_list(sorted(unknown)[:LISTED]) + (", …" if len(unknown) > LISTED else "")
        plan.notes.append(_("Not in the catalogue, so kept but showing no skills: %s.") % listed)
    plan.write = lambda now: add_terms(term for start, term in terms.items() if start in used)


def plan_activities(plan: Plan) -> None:
    def read(row: Row) -> tuple[str, Values]:
        if not row["activity"]:
            raise ValueError(_("it names no activity"))
        values = {"title": row["activity"], **_common(plan, row, f"{row['activity']} . {row['role']}")}
        return record_key(Kind.ACTIVITY, row["activity"], row["when"]), values

    plan.header = [_("Student"), _("Activity"), _("When"), _("Hours"), _("Skills")]
    _plan(plan, Kind.ACTIVITY, read, lambda each: [each.title, each.when, each.hours, skill_names(each.skills)])


def plan_internships(plan: Plan) -> None:
    scale = _scale(plan, "rating")

    def read(row: Row) -> tuple[str, Values]:
        if not row["organisation"]:
            raise ValueError(_("it names no organisation"))
        values = {"organisation": row["organisation"], "title": row["position"], **_common(plan, row, row["position"])}
        if row["rating"]:
            score, result = read_mark(row["rating"], scale)
            values |= {"score": 0 if score is None and result == "failed" else score, "mark": row["rating"]}
        return record_key(Kind.INTERNSHIP, row["organisation"], row["position"], row["when"]), values

    plan.header = [_("Student"), _("Organisation"), _("Position"), _("Counts as"), _("Skills")]
    _plan(plan, Kind.INTERNSHIP, read, lambda e: [e.organisation, e.title, _share(e), skill_names(e.skills)])


def _common(plan: Plan, row: Row, words: str) -> Values:
    """Skills are not suggested from a comment, which may name what she lacks."""
    values: Values = {name: row[name] for name in ("role", "when", "comment") if name in row.cells}
    if "hours" in row.cells:
        values["hours"] = read_amount(row["hours"], MOST_HOURS, "hours")
    return values | {"skills": named_skills(plan, row) or suggest_skills(words)}


def _scale(plan: Plan, column: str) -> Scale:
    scale = choose_scale((row[column] for row in plan.sheet.rows), plan.upload.scale, plan.sheet.name)
    plan.notes.append(_("Numbers are read as: %s.") % SCALE_NAMES[plan.upload.scale or "percent"])
    return scale


def _share(record: Record) -> str:
    return "" if record.score is None else f"{record.score:.0%}"


def _verdict(record: Record) -> str:
    return " ".join(filter(None, (_share(record), str(RESULTS.get(record.result, ""))))) or record.mark


def _over(old: Values, values: Values, row: Row) -> Values:
    """What a row leaves unsaid stays as it was, but for a grade that belonged to another result."""
    if old.get("skills") and not row["skills"]:
        return values | {"skills": old["skills"]}
    if "result" in values and values["result"] != old.get("result"):
        return {"score": None, "mark": ""} | values
    return values


def _plan(
    plan: Plan, kind: Kind, read: Callable[[Row], tuple[str, Values]], show: Callable[[Record], list]
) -> list[Record]:
    """Gives the records that would be written."""

    def keyed(row: Row) -> tuple[tuple[int, str], tuple[int, str, Values]]:
        student = plan.student(row).pk
        key, values = read(row)
        return (student, key), (student, key, values)

    rows = list(plan.read(keyed))
    wanted = {(student, key) for _row, (student, key, _values) in rows}
    written = Record.objects.written().filter(kind=kind).values()
    saved = {pair: each for each in written.iterator() if (pair := (each["student_id"], each["key"])) in wanted}
    for each in written.filter(corrected=True, removed=False):  # the registry's own table may be corrected too
        saved.setdefault((each["student_id"], key_today(each)), each)
    fresh, replaced = [], []
    for row, (student, key, values) in rows:
        old: Values = dict(saved.get((student, key), {}))
        values = _over(old, values, row)
        changed = any(old.get(name) != value for name, value in values.items())
        identity = {"id": None, "replaced_id": None, "student_id": student, "kind": kind, "key": key}
        record = Record(**old | values | identity)
        if old.get("corrected") and (changed or old["removed"]):
            plan.leave_out(row, _("staff have corrected or removed this record, and that is kept"))
            continue
        if old.get("result", "enrolled") != "enrolled" == values.get("result"):
            plan.leave_out(row, _("it has no grade, and the result that is on record is kept"))
            continue
        if count(plan, new=not old, changed=changed):
            record.added_id = plan.upload.pk
            fresh.append(record)
            replaced += [old["id"]] if old else []
            if old.get("mark") and (old["score"], old["result"]) != (record.score, record.result):
                change = {"row": row.number, "old": _verdict(Record(**old)), "new": _verdict(record)}
                plan.overwritten.append(_("Row %(row)d: %(old)s becomes %(new)s.") % change)
        if len(plan.shown) < SHOWN:
            plan.show(row["student"], *show(record))

    def stage() -> None:
        for start in range(0, len(fresh), AT_ONCE):
            Record.objects.bulk_create(fresh[start : start + AT_ONCE])
            Record.objects.filter(pk__in=replaced[start : start + AT_ONCE]).update(replaced=plan.upload)

    plan.stage = stage
    return fresh


_WHEN = Column("when", ("date", "term", "start", "start date", "period", "时间", "日期", "学期"))
_HOURS = Column("hours", ("时长", "学时"))
GRADES = RecordKind(
    "grades",
    gettext_lazy("Enrolments and grades"),
    gettext_lazy("A row for each course that a student took or is taking."),
    (
        STUDENT,
        Column("course", (), True, gettext_lazy("Its code."), 40, first=(*CODE_NAMES, "code")),
        Column(
            "term",
            ("semester", "学年学期", "学期", "开课学期"),
            True,
            gettext_lazy("Such as “2024 Autumn”, “2024-2025-1” or “2024-09”."),
            90,
        ),
        Column(
            "grade",
            ("final grade", "mark", "score", "letter grade", "总评成绩", "成绩", "总评", "grade points", "绩点"),
            about=gettext_lazy("A number or a letter, P, F or W. Empty while she is taking it."),
            longest=40,
        ),
        Column(
            "result",
            ("status", "outcome", "final result", "状态"),
            about=gettext_lazy("Passed, failed, withdrawn or enrolled. Without it, the grade decides."),
        ),
        Column("year", ("academic year", "学年"), about=gettext_lazy("Where “term” lacks it."), longest=90),
    ),
    (
        ("0024001", "BUS101", "2024 Autumn", "82", "", ""),
        ("0024001", "ACC101", "2025 Spring", "", "", ""),
        ("0019002", "ECO101", "2019 Autumn", "B+", "", ""),
    ),
    plan_grades,
    order=30,
    most_rows=50_000,
    scales=tuple(SCALES),
    undoable=True,
)
ACTIVITIES = RecordKind(
    "activities",
    gettext_lazy("Practical activities"),
    gettext_lazy("Competitions, societies, volunteering and projects."),
    (
        STUDENT,
        Column("activity", ("activity name", "title", "活动名称", "活动", "项目名称"), True),
        Column("role", ("position", "角色", "职务")),
        _WHEN,
        _HOURS,
        Column("comment", ("description", "award", "备注", "获奖情况"), longest=5000),
        SKILLS,
    ),
    (("0024001", "Business plan competition", "Team lead", "2025-03", "30", "Finalist", "Speaking; Persuasion"),),
    plan_activities,
    order=40,
    undoable=True,
)
INTERNSHIPS = RecordKind(
    "internships",
    gettext_lazy("Internship feedback"),
    gettext_lazy("Where she worked, and what her supervisor said. She reads it too."),
    (
        STUDENT,
        Column("organisation", ("organization", "company", "employer", "实习单位", "单位"), True),
        Column("position", ("role", "title", "job title", "实习岗位", "岗位")),
        _WHEN,
        _HOURS,
        Column("rating", ("score", "grade", "评分", "成绩"), about=gettext_lazy("Such as 4/5 or Good."), longest=40),
        Column("comment", ("feedback", "comments", "评语", "评价"), longest=5000),
        SKILLS,
    ),
    (("0019002", "Sample Ltd", "Marketing intern", "2022-07", "240", "4/5", "Clear reports.", "Writing"),),
    plan_internships,
    order=50,
    scales=("percent", "1", "5", "10", "20"),
    undoable=True,
)
