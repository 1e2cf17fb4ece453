"""What placements add to other apps' pages."""

from datetime import datetime

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.partners.api import PortalRequest
from pathloom.web.placements.evidence import completed_places
from pathloom.web.placements.parties import placements_of
from pathloom.web.placements.rubric import skill_lines
from pathloom.web.placements.steps import awaiting, steps_of, unsupervised
from pathloom.web.placements.viewing import in_full, sights_of
from pathloom.web.projects.api import Project

SHOWN = 8  # the rest are on the Work tab


def home_card(request: PortalRequest) -> str:
    rows = awaiting(request.user, timezone.now())
    wanting = unsupervised().count() if request.user.is_teacher and not request.user.is_staff_member else 0
    if not rows and not wanting:
        return ""
    context = {"rows": rows[:SHOWN], "more": len(rows[SHOWN:]), "wanting": wanting}
    return render_to_string("placements/home_card.html", context)


def project_card(request: PortalRequest, project: Project) -> str:
    found = in_full(placements_of(request.user).filter(project=project))[: SHOWN + 1]
    rows = [(each, next(steps_of(each, timezone.localdate()), None)) for each in sights_of(request.user, found)]
    context = {"rows": rows[:SHOWN], "more": len(rows) > SHOWN, "project": project}
    return render_to_string("placements/project_card.html", context) if rows else ""


def profile_card(request: HttpRequest, student: User, _now: datetime) -> str:
    places = completed_places(student).select_related("project__company", "placement").prefetch_related("feedback")
    counted = ((each, each.assessment) for each in places)
    rows = [(place, skill_lines(given) if given and not given.set_aside else []) for place, given in counted]
    context = {"rows": rows, "hers": request.user.pk == student.pk, "request": request}
    return render_to_string("placements/profile_card.html", context)
