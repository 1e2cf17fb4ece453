"""The coverage report, in which a teacher also corrects her standards."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pathloom.engine.course import Cognition
from pathloom.engine.extraction.coverage import Covered, Status, coverage_of, totals_of
from pathloom.engine.extraction.frameworks import StandardFinder
from pathloom.engine.extraction.levels import level_name
from pathloom.errors import InputError
from pathloom.web.authoring.api import CourseRequest
from pathloom.web.studio.models import ProposalKind
from pathloom.web.studio.standards import link_standard, remove_framework, set_level
from pathloom.web.studio.views.pages import ConceptNames, back, studio_page, studio_view
from pathloom.web.studio.waiting import count_waiting
from pathloom.web.ui.api import paginate, table_download

PAGE = 30

_STATES = {
    "assessed": gettext_lazy("Assessed"),
    "below": gettext_lazy("Assessed below its level"),
    "taught": gettext_lazy("Taught, not assessed"),
    "missing": gettext_lazy("Missing"),
}


@studio_view
def standards(request: CourseRequest) -> HttpResponseBase:
    draft, asked, names = request.draft, request.GET, ConceptNames(request.draft)
    error = ""
    if request.method == "POST":
        try:
            return _act(request, names)
        except InputError as refusal:
            error = str(refusal)
    coverage = coverage_of(draft)
    scope = [
        row
        for row in coverage.rows
        if asked.get("framework", "") in ("", row.standard.framework)
        and asked.get("grade", "") in ("", *row.standard.grades)
    ]
    listed = [
        row for row in scope if _matches(row, asked.get("status", ""), asked.get("level", ""), asked.get("q", ""))
    ]
    if "format" in asked:
        return _download(request, listed, names)
    page, finder = paginate(request, listed, PAGE), StandardFinder(draft.standards)
    levels = [(level_name(each), totals_of([row for row in scope if row.standard.level == each])) for each in Cognition]
    context = {
        "error": error,
        "totals": totals_of(scope),
        "by_level": [
            (name, totals, totals.assessed / totals.statements) for name, totals in levels if totals.statements
        ],
        "frameworks": coverage.by_framework.items(),
        "grades": sorted({grade for each in draft.standards for grade in each.grades}, key=_grade_order),
        "states": _STATES.items(),
        "levels": [(str(each.value), level_name(each)) for each in Cognition],
        "unaligned": len(coverage.unaligned),
        "proposed": count_waiting(request.course, draft)[ProposalKind.ALIGNMENT],
        "page": page,
        "rows": [_shown(row, names, finder) for row in page],
        "names": names.labels.values(),
    }
    return studio_page(request, "standards", _("Standards"), context)


def _act(request: CourseRequest, names: ConceptNames) -> HttpResponse:
    course, posted, now = request.course, request.POST, timezone.now()
    if "remove" in posted:
        remove_framework(course, posted["remove"], now=now)
        messages.success(request, _("The framework is removed from the draft."))
        return back(request)
    key = posted.get("standard", "")
    if key not in request.draft.standard_by_key:
        raise InputError(_("That statement is no longer in the draft."))
    if "unlink" in posted:
        link_standard(course, key, posted["unlink"], linked=False, now=now)
        return back(request, f"standard-{key}")
    if typed := posted.get("concept", "").strip():
        link_standard(course, key, names.key_of(typed), linked=True, now=now)
    for level in Cognition:
        if posted.get("level") == str(level.value):
            set_level(course, key, level, now=now)
    return back(request, f"standard-{key}")


def _state(row: Covered) -> str:
    return "below" if row.below_level else row.status.value


def _matches(row: Covered, status: str, level: str, search: str) -> bool:
    if row.status is Status.HEADING and (status or level):
        return False
    text = f"{row.standard.code} {row.standard.statement}".casefold()
    return (
        status in ("", row.status, _state(row))
        and level in ("", str(row.standard.level.value))
        and all(word in text for word in search.casefold().split()[:10])
    )


def _grade_order(grade: str) -> tuple[int, str]:
    """Kindergarten, then the numbers, then the rest."""
    return int(grade[:9]) if grade.isdecimal() else -1 if grade.upper() in ("K", "KG", "PK") else 10**9, grade


def _shown(row: Covered, names: ConceptNames, finder: StandardFinder) -> dict[str, Any]:
    return {
        "covered": row,
        "standard": row.standard,
        "state": _state(row),
        "status": _STATES.get(_state(row)),
        "level": level_name(row.standard.level),
        "reached": level_name(row.reached),
        "concepts": [(key, names.labels[key]) for key in row.concepts],
        "links": [(link, next(iter(finder.find(link.target)), None)) for link in row.standard.links],
    }


def _download(request: CourseRequest, listed: Sequence[Covered], names: ConceptNames) -> HttpResponseBase:
    header = [
        _("Framework"),
        _("Code"),
        _("Statement"),
        _("Subject"),
        pgettext("years of school", "Grades"),
        _("Level asked"),
        _("Status"),
    ]
    header += [_("Taught"), _("Tasks"), _("Level reached"), _("Concepts"), _("Cross-links")]
    rows = [
        [
            each.framework,
            each.code,
            each.statement,
            each.subject,
            "; ".join(each.grades),
            level_name(each.level),
            str(_STATES[_state(row)]),
            _("Yes") if row.taught else _("No"),
            row.tasks,
            level_name(row.reached) if row.tasks else "",
            "; ".join(names.labels[key] for key in row.concepts),
            "; ".join(link.target for link in each.links),
        ]
        for row in listed
        if not row.heading and (each := row.standard)
    ]
    return table_download(request, _("Coverage of the standards"), header, rows)
