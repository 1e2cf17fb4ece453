"""One project's page."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.careers.levels import SkillLevel
from pathloom.web.careers.api import Offer, Openings, Outlook
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.projects.finding import is_involved, overseen_by
from pathloom.web.projects.models import Project
from pathloom.web.projects.ranking import match_of


@dataclass(frozen=True)
class Asked:
    """One of a project's skills, for one student."""

    level: SkillLevel
    is_shown: bool
    for_goal: bool
    preparation: list[Offer]


@portal_view(*Side)
def page(request: PortalRequest, project_id: int) -> HttpResponse:
    project = get_object_or_404(Project.objects.select_related("company", "capacity", "supervisor"), pk=project_id)
    oversees = overseen_by(request.user).filter(pk=project_id).exists()
    if not oversees and (request.company or not (project.is_published or is_involved(request.user, project))):
        raise Http404
    readable = oversees or project.is_published
    context = {
        "title": project.title if readable else _("A hidden project"),  # staff may not have read its title
        "project": project,
        "today": timezone.localdate(),
        "readable": readable,
    }
    if project.is_published and Side.STUDENT in request.sides:
        context |= _her_fit(Outlook(request.user, timezone.now()), project)
    return render(request, "projects/page.html", context)


def _her_fit(outlook: Outlook, project: Project) -> dict[str, Any]:
    match, openings = match_of(outlook, project), Openings(outlook, project.skills)
    asked = [
        Asked(
            outlook.levels.get(skill) or SkillLevel(skill),
            is_shown=skill in match.fit.shown,
            for_goal=skill in match.gaps,
            preparation=[] if skill in match.fit.shown else openings.preparation(skill),
        )
        for skill in project.skills
    ]
    return {"match": match, "asked": asked}
