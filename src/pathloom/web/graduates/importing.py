"""Destinations as one of the registry's tables."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.formats.tables.cells import column_key, read_number, shorten
from pathloom.web.careers.api import occupations
from pathloom.web.graduates.destinations import OUTCOME
from pathloom.web.graduates.models import WORKING, Activity, Destination, Progression
from pathloom.web.graduates.questions import directions, job_titles
from pathloom.web.outcomes.api import request_refit
from pathloom.web.registry.api import STUDENT, Column, Plan, RecordKind, Row, Status

POINTS = 5
FIELDS = ("graduated", "status", "title", "occupation", "direction", "satisfaction", "progression")


def _spellings(lists: Mapping[Any, str]) -> dict[str, Any]:
    return {column_key(word): meaning for meaning, listed in lists.items() for word in listed.split(",")}


STATUSES = _spellings(
    {
        Activity.EMPLOYED: "employed,employment,working,work,in work,placed,full-time,part-time,employed full-time,"
        "employed part-time,full-time employment,part-time employment,就业,已就业,签约,已签约,签约就业,受雇工作",
        Activity.SELF_EMPLOYED: "self-employed,self-employment,own business,freelance,freelancer,founder,"
        "创业,自主创业,自由职业,灵活就业",
        Activity.STUDYING: "studying,study,further study,graduate school,postgraduate study,"
        "升学,深造,继续深造,读研,境内升学,境外留学,出国留学",
        Activity.SEEKING: "seeking,seeking work,looking for work,unemployed,not placed,待就业,未就业,待业,求职中",
        Activity.OTHER: "other,not seeking,not looking,not looking for work,inactive,caring,travelling,暂不就业,其他",
    }
)
NOT_JOBS = {word: status for word, status in STATUSES.items() if status not in WORKING} | _spellings(
    {
        "": "none,nil,no,other,unknown,not known,not applicable,no job,无,暂无,未知,不详,其他",
        Activity.STUDYING: "student,graduate student,postgraduate student,masters student,phd student,学生,研究生",
    }
)
PROGRESSIONS = _spellings(
    {
        Progression.MORE: "promoted,promotion,more,more responsibility,up,yes,y,true,晋升,已晋升,升职,是",
        Progression.SAME: "same,about the same,unchanged,not promoted,no,n,false,不变,基本不变,未晋升,否",
        Progression.LESS: "less,less responsibility,down,demoted,降职",
    }
)
SATISFACTIONS = _spellings(
    {
        1: "very dissatisfied,很不满意,非常不满意",
        2: "dissatisfied,不满意,不太满意",
        3: "neutral,neither,in between,一般",
        4: "satisfied,满意,比较满意",
        5: "very satisfied,很满意,非常满意",
    }
)


def plan_destinations(plan: Plan) -> None:
    """A column that the file lacks keeps what an earlier import gave."""
    _check_scale(plan)
    held = {(each.student_id, each.year): each for each in Destination.objects.filter(follow_up=None)}
    named = {column_key(name): each.en for each in directions() for name in (each.en, each.zh)}
    match, titles, this_year = cache(job_titles().match), occupations(), timezone.localdate().year

    def read(row: Row) -> tuple[tuple[int, int], tuple[tuple[int, int], dict[str, Any]]]:
        student = plan.student(row)
        if student.status != Status.GRADUATED:
            raise ValueError(_("“%(id)s” is not marked as graduated among the students") % {"id": student.number})
        key = student.pk, _year(row["year"], this_year)
        values = {name: getattr(held.get(key) or Destination(), name) for name in FIELDS}
        if "graduated" in row.cells:
            values["graduated"] = _year(row["graduated"], key[1]) if row["graduated"] else None
        # Registries write "None" or "Unemployed" where a title would be.
        implied = NOT_JOBS.get(column_key(row["job title"]))
        title = row["job title"] if implied is None else ""
        if "job title" in row.cells:
            found, is_same = match(title), title == values["title"]
            kept = values["direction"] if is_same and (not found or "direction" not in row.cells) else ""
            if found or not is_same:
                values |= {"occupation": found.key if found else "", "direction": found.direction if found else ""}
            values |= {"title": title, "direction": kept or values["direction"]}
        if row["status"]:
            values["status"] = _word(row["status"], STATUSES, ", ".join(Activity.values))
        elif implied:
            values["status"] = implied
        elif title and values["status"] not in WORKING:
            values["status"] = Activity.EMPLOYED
        elif not values["status"]:
            raise ValueError(_("it has neither a status nor a job title"))
        if values["status"] not in WORKING:
            values |= {"title": "", "occupation": "", "direction": "", "satisfaction": None, "progression": None}
            return key, (key, values)
        if row["direction"]:
            values["direction"] = _word(row["direction"], named, ", ".join(each.en for each in directions()))
        if "satisfaction" in row.cells:
            values["satisfaction"] = _satisfaction(row["satisfaction"])
        if "progression" in row.cells:
            said = row["progression"]
            values["progression"] = _word(said, PROGRESSIONS, "promoted, same, less") if said else None
        return key, (key, values)

    plan.header = [_("Student"), _("Year"), _("Status"), _("Job title"), _("Occupation"), _("Direction")]
    rows, replaced, unmatched = [], [], Counter[str]()
    for row, (key, values) in plan.read(read):
        new, old = Destination(student_id=key[0], year=key[1], **values), held.get(key)
        occupation = titles[new.occupation].title if new.occupation in titles else ""
        plan.show(row[STUDENT.key], new.year, new.get_status_display(), new.title, occupation, new.direction)
        if new.title and not new.direction:
            unmatched[new.title] += 1
        if old and all(getattr(old, name) == value for name, value in values.items()):
            plan.same += 1
            continue
        rows.append(new)
        replaced += [old.pk] if old else []
    plan.new, plan.changed = len(rows) - len(replaced), len(replaced)
    message = _("“%(title)s” matches no occupation (rows: %(count)d). It counts as work; give it a “direction” too.")
    plan.notes += [message % {"title": shorten(title), "count": count} for title, count in unmatched.most_common()]

    def write(now: datetime) -> None:
        Destination.objects.filter(pk__in=replaced).delete()
        Destination.objects.bulk_create(rows)
        if rows:
            request_refit(OUTCOME, now=now)

    plan.write = write


def _check_scale(plan: Plan) -> None:
    """On a scale of ten, the rows up to five would pass for contented ones."""
    for row in plan.sheet.rows:
        with suppress(ValueError):
            plan.student(row)  # a row of totals has none
            if read_number(row["satisfaction"]) <= POINTS:
                continue
            break
    else:
        return
    message = _("%(file)s, row %(row)d: a satisfaction of %(value)s is off the scale. Give the column from 1 to 5.")
    raise InputError(message % {"file": plan.sheet.name, "row": row.number, "value": row["satisfaction"]})


def _word(text: str, meanings: Mapping[str, Any], choices: str) -> Any:
    if column_key(text) not in meanings:
        raise ValueError(_("“%(text)s” is none of: %(choices)s") % {"text": shorten(text), "choices": choices})
    return meanings[column_key(text)]


def _satisfaction(text: str) -> int | None:
    with suppress(ValueError):
        if (number := read_number(text)) in range(1, POINTS + 1):
            return int(number)
    return _word(text, SATISFACTIONS, "1, 2, 3, 4, 5") if text else None


def _year(text: str, latest: int) -> int:
    """Alone or in a date. "2023/24" could be either."""
    plain = unicodedata.normalize("NFKC", text)
    years = [int(each) for each in re.findall(r"(?<!\d)((?:19|20)\d\d)(?:[01]\d[0-3]\d)?(?!\d)", plain)]
    if len(years) != 1 or re.fullmatch(rf"{years[0]} ?[-–/] ?{(years[0] + 1) % 100:02}", plain):
        raise ValueError(_("“%(text)s” is not one year, such as 2025") % {"text": shorten(text)})
    if years[0] > latest:
        raise ValueError(_("%(year)d is later than %(latest)d") % {"year": years[0], "latest": latest})
    return years[0]


DESTINATIONS = RecordKind(
    "destinations",
    gettext_lazy("Graduates' destinations"),
    gettext_lazy("What each graduate was doing in a given year. Job titles are matched to occupations."),
    (
        STUDENT,
        Column(
            "year",
            ("survey year", "survey date", "as of", "date", "调查年份", "统计年份", "年份", "调查日期"),
            required=True,
            about=gettext_lazy("The year or date at which this was true."),
        ),
        Column(
            "status",
            ("employment status", "destination", "activity", "outcome", "毕业去向", "就业状态", "去向", "状态"),
            about=gettext_lazy("employed, self-employed, studying, seeking or other. A job title implies employed."),
        ),
        Column(
            "job title",
            ("job", "occupation", "position", "role", "职位", "职位名称", "岗位", "岗位名称", "职业"),
            about=gettext_lazy("In English or Chinese, or an O*NET-SOC code."),
        ),
        Column(
            "direction",
            ("career direction", "职业方向"),
            about=gettext_lazy("A family of careers, such as Engineering. It overrules the job title's."),
        ),
        Column(
            "satisfaction",
            ("job satisfaction", "满意度", "工作满意度", "就业满意度"),
            about=gettext_lazy("From 1 to 5, where 5 is very satisfied."),
        ),
        Column(
            "progression",
            ("promoted", "promotion", "career progression", "晋升", "是否晋升", "晋升情况"),
            about=gettext_lazy("promoted, same or less."),
        ),
        Column(
            "graduated",
            ("graduation year", "graduation date", "year of graduation", "毕业年份", "毕业时间"),
            about=gettext_lazy("The year in which she graduated. Later records are kept out of the model."),
        ),
    ),
    (
        ("s1001", "2025", "employed", "Junior data analyst", "", "4", "same", "2024"),
        ("s1002", "2025", "studying", "", "", "", "", "2024"),
    ),
    plan_destinations,
)
