"""The catalogue."""

from datetime import datetime
from graphlib import CycleError, TopologicalSorter
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.careers.vocabulary import suggest_skills
from pathloom.formats.registry.cells import read_amount, read_level, skill_names
from pathloom.formats.registry.prerequisites import Codes, read_prerequisites, write_prerequisites
from pathloom.formats.registry.sheets import Column, Row
from pathloom.formats.registry.terms import read_seasons
from pathloom.formats.tables.cells import is_summary
from pathloom.web.registry.catalogue import new_edition
from pathloom.web.registry.kinds import Plan, RecordKind
from pathloom.web.registry.models import Entry
from pathloom.web.registry.tables.merging import count, merge, named_skills

CODE_NAMES = ("course code", "module code", "course id", "course number", "课程代码", "课程编号", "课程号", "课程编码")
SKILLS = Column(
    "skills",
    ("技能",),
    about=gettext_lazy("Names of skills, with semicolons between. Without them, skills are suggested from the text."),
    longest=1000,
)
MOST_CREDITS = 1000
_FIELDS = [each.name for each in Entry._meta.concrete_fields if each.name not in ("id", "code")]


def suggested_for(entry: Entry) -> dict[str, float]:
    return suggest_skills(f"{entry.title} . {entry.subject} . {entry.description}")


def plan_catalogue(plan: Plan) -> None:
    saved = {each.code: each for each in Entry.objects.all()}
    old = Codes((code, "") for code in saved)
    titles = {code: each.title for code, each in saved.items()}
    titles |= dict(each for _row, each in Plan(plan.sheet, plan.upload).read(lambda row: _name(row, old)))
    codes, entries = Codes(titles.items()), []
    plan.header = [_("Code"), _("Title"), _("Prerequisites"), _("Skills")]
    for row, (code, values) in plan.read(lambda row: _read(plan, row, old, codes)):
        entry = saved.setdefault(code, Entry(code=code))
        changed = merge(plan, row, entry, values, entry.edited)
        entry.skills_checked |= "skills" in values
        if not entry.skills_checked:
            entry.skills = suggested_for(entry)
        if count(plan, new=entry.pk is None, changed=changed):
            entries.append(entry)
        plan.show(code, entry.title, write_prerequisites(entry.prerequisites), skill_names(entry.skills))
    try:
        needed = {code: [each[0] for each in e.prerequisites if len(each) == 1] for code, e in saved.items()}
        TopologicalSorter(needed).prepare()
    except CycleError as cycle:
        circle = " → ".join(cycle.args[1])
        plan.notes.append(_("These courses require each other, so none can be advised: %s.") % circle)

    def write(now: datetime) -> None:
        for each in entries:
            each.pk = None  # the code finds the row
        Entry.objects.bulk_create(entries, update_conflicts=True, unique_fields=["code"], update_fields=_FIELDS)
        new_edition()

    plan.write = write


def _name(row: Row, old: Codes) -> tuple[str, tuple[str, str]]:
    code = old.spelling(row["code"])
    if not code or not row["title"] or is_summary(code):
        raise ValueError(_("a course needs a code and a title"))
    return code, (code, row["title"])


def _read(plan: Plan, row: Row, old: Codes, codes: Codes) -> tuple[str, tuple[str, dict[str, Any]]]:
    code = _name(row, old)[0]
    needs, repeats = (read_prerequisites(row[name], codes) for name in ("prerequisites", "excludes"))
    values: dict[str, Any] = {
        **{name: row[name] for name in ("title", "description", "subject")},
        "credits": read_amount(row["credits"], MOST_CREDITS, "credits") or 0,
        "level": read_level(row["level"]),
        "prerequisites": [list(each) for each in needs.groups],
        "excludes": [other for each in repeats.groups for other in each],
        "terms": list(read_seasons(row["terms"])),
    }
    values = {name: value for name, value in values.items() if name in row.cells}
    if skills := named_skills(plan, row):
        values["skills"] = skills
    for words in needs.prose + repeats.prose:
        plan.leave_out(row, _("“%(text)s” names no course, so it is not checked; the rest is kept") % {"text": words})
    for other in needs.unknown:
        plan.note(row, _("it requires %(code)s, which is not in the catalogue") % {"code": other})
    return code, (code, values)


CATALOGUE = RecordKind(
    "catalogue",
    gettext_lazy("Catalogue"),
    gettext_lazy("The courses on offer, with their prerequisites."),
    (
        Column("code", (*CODE_NAMES, "course", "id"), True, gettext_lazy("Spaces and letter case do not matter."), 40),
        Column("title", ("course title", "course name", "module title", "name", "课程名称", "课程名"), True),
        Column("description", ("course description", "summary", "课程简介", "简介"), longest=5000),
        Column("subject", ("department", "school", "学科", "开课院系", "开课单位")),
        Column("credits", ("credit", "credit hours", "units", "ects", "学分")),
        Column("level", ("year of study", "建议年级", "年级"), about=gettext_lazy("The year of study, such as 2.")),
        Column(
            "prerequisites",
            ("prerequisite", "prereqs", "prereq", "requires", "先修课程", "先修课", "先修要求"),
            about=gettext_lazy("Codes or titles, such as “A and (B or C)”."),
            longest=500,
        ),
        Column(
            "excludes",
            ("exclusions", "antirequisites", "互斥课程"),
            about=gettext_lazy("Courses that it repeats."),
            longest=500,
        ),
        Column(
            "terms",
            ("term", "semester", "offered", "开课学期"),
            about=gettext_lazy("When it runs, such as “Autumn, Spring”. Empty means every term."),
        ),
        SKILLS,
    ),
    (
        ("BUS101", "Introduction to Management", "Leading a firm.", "Business", "3", "1", "", "", "Autumn", ""),
        ("ACC101", "Financial Accounting", "Reading accounts.", "Business", "3", "1", "", "", "Autumn, Spring", ""),
        ("ECO101", "Microeconomics", "Markets and prices.", "Economics", "3", "1", "", "", "", ""),
        (
            *("ENT201", "New Ventures", "From an idea to a pitch.", "Business", "4", "2"),
            *("BUS101 and (ACC101 or ECO101)", "", "Spring", "Persuasion; Sales and Marketing"),
        ),
    ),
    plan_catalogue,
    order=10,
    most_rows=5000,
)
