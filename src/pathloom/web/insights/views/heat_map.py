"""Students by concepts."""

from dataclasses import dataclass
from itertools import groupby

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.engine.course import Unit
from pathloom.engine.insights.grid import COMPLETE, Column
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.courses.api import Content
from pathloom.web.insights.snapshot import Snapshot, snapshot_of
from pathloom.web.ui.api import paginate, table_download

COLUMNS_SHOWN = 80
ROLL_UPS = "*"  # in place of a unit's key
COMPLETE_SIGN = "✓"


@dataclass(frozen=True)
class Heading:
    """A concept's column or, without one, its unit's roll-up."""

    unit: Unit
    concept: str = ""

    @property
    def name(self) -> str:
        """For sorting by. A unit and a concept may share a key."""
        return f"concept:{self.concept}" if self.concept else f"unit:{self.unit.key}"

    def column(self, snapshot: Snapshot) -> Column:
        return snapshot.grid.concept(self.concept) if self.concept else snapshot.grid.unit(self.unit.key)


@class_view(STAFF)
def heat_map(request: ClassRequest) -> HttpResponse:
    snapshot, content = snapshot_of(request), request.klass.content
    chosen, sort = request.GET.get("unit", ""), request.GET.get("sort", "")
    headings = _headings(content, chosen)
    shown = Paginator(headings, COLUMNS_SHOWN).get_page(request.GET.get("columns"))
    page = paginate(request, _places(snapshot, headings, sort, request.GET.get("q", "")))
    context = {
        "title": _("Heat map"),
        "snapshot": snapshot,
        "units": [unit for unit in content.units if content.concepts_by_unit[unit.key]],
        "chosen": chosen,
        "sort": sort,
        "shown": shown,
        "groups": []
        if chosen == ROLL_UPS
        else [(unit, len(list(its))) for unit, its in groupby(shown, lambda h: h.unit)],
        "columns": [(heading, heading.column(snapshot)) for heading in shown],
        "page": page,
        "rows": list(zip(page, snapshot.students_at(page), strict=True)),
    }
    return render(request, "insights/heat_map.html", context)


@class_view(STAFF)
def export(request: ClassRequest) -> HttpResponseBase:
    """Every student that the page would show, not just its first fifty."""
    snapshot = snapshot_of(request)
    headings = _headings(request.klass.content, request.GET.get("unit", ""))
    columns = [heading.column(snapshot) for heading in headings]
    titles = [
        title if heading.concept else _("Unit: %(title)s") % {"title": title}
        for heading, title in zip(headings, (request.reader.plain(column.title) for column in columns), strict=True)
    ]
    places = _places(snapshot, headings, request.GET.get("sort", ""), request.GET.get("q", ""))
    rows = (
        [
            student.user.name,
            student.user.username if student.user.is_active else None,
            student.section,
            *(_exported(column, place) for column in columns),
        ]
        for place, student in zip(places, snapshot.students_at(places), strict=True)
    )
    name = _("%(name)s mastery") % {"name": request.klass.name}
    return table_download(request, name, [_("Name"), _("Username"), _("Section"), *titles], rows)


def _exported(column: Column, place: int) -> float | str | None:
    if column.judged[place]:
        return round(float(column.mastery[place]), 3)
    return COMPLETE_SIGN if column.mark_at(place) == COMPLETE else None


def _headings(content: Content, chosen: str) -> list[Heading]:
    headings = []
    for unit in [content.unit_by_key[chosen]] if chosen in content.unit_by_key else content.units:
        if concepts := content.concepts_by_unit[unit.key]:
            headings.append(Heading(unit))
            headings += [Heading(unit, concept.key) for concept in concepts if chosen != ROLL_UPS]
    return headings


def _places(snapshot: Snapshot, headings: list[Heading], sort: str, words: str) -> list[int]:
    """By name, by the number of weak concepts, or by a column: the weakest first, unless `sort` starts with a minus."""
    students, name, reverse = snapshot.cohort.students, sort.removeprefix("-"), sort.startswith("-")
    if heading := next((each for each in headings if each.name == name), None):
        places = heading.column(snapshot).ranking(weakest_first=not reverse)
    elif name == "weak":
        weak = snapshot.grid.weak.sum(axis=0).tolist()
        places = sorted(range(len(students)), key=weak.__getitem__, reverse=not reverse)
    else:
        places = list(range(len(students)))[:: -1 if reverse else 1]
    wanted = words.strip().casefold()
    return [place for place in places if wanted in f"{students[place].user} {students[place].user.username}".casefold()]
