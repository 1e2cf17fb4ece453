"""Careers on other apps' pages."""

from datetime import datetime

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, User
from pathloom.web.careers.goals import kept_goal
from pathloom.web.careers.models import Release, Status
from pathloom.web.careers.outlook import Outlook
from pathloom.web.careers.plans import Plan
from pathloom.web.profiles.api import parts_seen


def today_card(request: Request) -> str:
    return render_to_string("careers/today.html", {"goal": kept_goal(request.user), "user": request.user})


def questionnaire_link(_request: Request) -> str:
    return format_html('<p><a href="{}">{}</a></p>', reverse("careers:interests"), _("The interest questionnaire"))


def profile_card(request: HttpRequest, student: User, now: datetime) -> str:
    """For anybody else, her gaps and finished steps rest only on the parts of her profile that she shares too."""
    viewer = request.user
    assert isinstance(viewer, User)
    hers = viewer.pk == student.pk
    outlook = Outlook(student, now, None if hers else parts_seen(viewer, student))
    plan = Plan(outlook, outlook.goal) if outlook.goal else None
    return render_to_string("careers/part.html", {"plan": plan, "hers": hers, "user": viewer})


def staff_card(request: Request) -> str:
    if not request.user.is_staff_member:
        return ""
    live = Release.objects.filter(status=Status.LIVE).values_list("summary", flat=True).first()
    return render_to_string("careers/staff_card.html", {"live": live})
