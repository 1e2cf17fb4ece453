"""Each side's list of projects, and the short ones on other pages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.careers.api import Outlook
from pathloom.web.partners.api import Company, PortalRequest, Side, portal_view
from pathloom.web.projects.finding import badges_for, open_projects, overseen_by
from pathloom.web.projects.forms import FilterForm
from pathloom.web.projects.models import Project
from pathloom.web.projects.ranking import Match, rank_projects
from pathloom.web.ui.api import paginate

PAGE, AT_HOME, AT_COMPANY = 20, 3, 10


@dataclass(frozen=True)
class Row:
    project: Project
    match: Match | None
    badges: list[str]


@portal_view(*Side)
def projects(request: PortalRequest) -> HttpResponse:
    shelves = _shelves(request)
    shelf = request.GET.get("show", "")
    shelf = shelf if shelf in shelves else next(iter(shelves))
    among, is_student = shelves[shelf][1], Side.STUDENT in request.sides
    form = FilterForm(request.GET, among, personal=is_student)
    context: dict[str, Any] = {"title": _("Projects and internships"), "form": form, "is_student": is_student}
    found: list[Any] = form.found()
    if is_student:
        outlook = Outlook(request.user, timezone.now())
        ranking = rank_projects(outlook, found)
        found = [each for each in ranking.matches if _suits(each, form.chosen.get("only", ""))]
        context |= {"outlook": outlook, "by_outcomes": ranking.by_outcomes}
        context["no_evidence"] = found and not any(level.shown for level in outlook.levels.values())
    page = paginate(request, found, PAGE)
    context |= {"page": page, "shelf": shelf, "shelves": [(key, label) for key, (label, _among) in shelves.items()]}
    return render(request, "projects/list.html", context | _rows(request, page))


def _shelves(request: PortalRequest) -> dict[str, tuple[str, QuerySet[Project]]]:
    """The first is shown unless she asks for another."""
    if request.company:
        return {"mine": (_("Yours"), overseen_by(request.user))}
    shelves = {"open": (_("Open now"), open_projects(timezone.now()).order_by("apply_by", "pk"))}
    if Side.STUDENT not in request.sides:
        managed = Project.objects.managed_by(request.user)
        supervised = Project.objects.published().filter(supervisor=request.user)
        hers = Project.objects.filter(Q(pk__in=managed) | Q(pk__in=supervised)).select_related("company", "capacity")
        shelves["mine"] = (_("The university's") if Side.STAFF in request.sides else _("Yours"), hers)
    if Side.STAFF in request.sides:
        shelves["all"] = (_("All"), overseen_by(request.user))
    return shelves


def _suits(match: Match, only: str) -> bool:
    return {"fit": match.fit.is_good, "goal": bool(match.gaps)}.get(only, True)


def _rows(request: PortalRequest, found: Iterable[Project | Match]) -> dict[str, Any]:
    pairs = [(each.project, each) if isinstance(each, Match) else (each, None) for each in found]
    badges = badges_for(request.user, [project.pk for project, _match in pairs])
    return {
        "rows": [Row(project, match, badges[project.pk]) for project, match in pairs],
        "today": timezone.localdate(),
    }


def at_home(request: PortalRequest) -> str:
    """A student's best projects, or a company's latest."""
    now = timezone.now()
    if request.company:
        latest = _short(request, _("Your latest projects"), overseen_by(request.user)[:AT_HOME])
        return latest or render_to_string("projects/first.html", request=request)
    if Side.STUDENT not in request.sides:
        return ""
    best = rank_projects(Outlook(request.user, now), open_projects(now).defer("terms")).matches[:AT_HOME]
    return _short(request, _("Projects for you"), best)


def at_company(request: PortalRequest, company: Company) -> str:
    if request.user.is_partner and request.company != company:
        return ""
    found = open_projects(timezone.now()).filter(company=company).order_by("apply_by", "pk")
    return _short(request, _("Open projects"), found[:AT_COMPANY])


def _short(request: PortalRequest, heading: str, found: Iterable[Project | Match]) -> str:
    context = {"heading": heading, **_rows(request, found)}
    return render_to_string("projects/short.html", context, request) if context["rows"] else ""


def for_review(request: HttpRequest, project_id: int) -> str:
    return render_to_string("projects/review.html", {"project": Project.objects.get(pk=project_id)}, request)
