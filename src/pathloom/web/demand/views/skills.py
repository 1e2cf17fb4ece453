"""The Skills tab, and the card on the portal's home."""

from collections import Counter

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.courses.api import courses_of
from pathloom.web.demand.census import ask_for_census
from pathloom.web.demand.comparing import Row, compare_skills, smallest_group
from pathloom.web.demand.models import Census
from pathloom.web.demand.outlines import open_courses
from pathloom.web.demand.suggesting import suggestions_of, waiting_for
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.ui.api import paginate, table_download

READERS = frozenset({Side.PARTNER, Side.STAFF, Side.TEACHER})
ON_HOME = 5


@portal_view(*READERS)
def skills(request: PortalRequest) -> HttpResponseBase:
    user, now = request.user, timezone.now()
    if user.is_partner and (request.method == "POST" or "export" in request.GET):
        raise PermissionDenied
    if request.method == "POST":
        ask_for_census(now=now)
        messages.success(request, _("Counting has begun. Reload this page in a minute."))
        return redirect("demand:skills")
    census = Census.objects.first() or Census(asked=now)
    rows = compare_skills(user, census, now)
    if "export" in request.GET and census.taken:
        return _export(request, rows)
    opened = dict(open_courses())
    own = dict(courses_of(user).values_list("pk", "title"))
    context = {
        "title": _("Skills in demand"),
        "rows": rows,
        "findings": Counter(str(each.finding) for each in rows),
        "census": census,
        "smallest": smallest_group(user),
        "courses": [(pk, title, pk in own, pk in opened) for pk, title in (own | opened | own).items()],
        "page": paginate(request, suggestions_of(user), 10) if user.is_partner else None,
        "waiting": None if user.is_partner else waiting_for(user)[:ON_HOME],
    }
    return render(request, "demand/skills.html", context)


def _export(request: PortalRequest, rows: list[Row]) -> HttpResponseBase:
    header = [_("Skill"), _("Companies"), _("Posts"), _("Courses on this site"), _("Courses in the catalogue")]
    header += [_("Students with a level"), _("Capable or advanced"), _("Finding")]
    lines = (
        [
            *(SKILLS[each.skill].label, each.companies, each.posts, each.courses, each.listings),
            *((each.mastery.measured, each.mastery.capable) if each.mastery else (None, None)),
            str(each.finding.label),
        ]
        for each in rows
    )
    return table_download(request, pgettext("name of a file", "skills-in-demand"), header, lines)


def home_card(request: PortalRequest) -> str:
    if request.user.is_partner:
        count = len(open_courses()) if request.sides else 0
        return render_to_string("demand/invitation.html", {"count": count}) if count else ""
    waiting = waiting_for(request.user)[:ON_HOME]
    return render_to_string("demand/waiting.html", {"waiting": waiting}, request) if waiting else ""
