"""A student's profile, for staff, her teachers and her adviser."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, User
from pathloom.web.classes.api import ClassRequest, Enrolment
from pathloom.web.profiles.sharing import Audience, audiences_of, choices_of, shared_with
from pathloom.web.profiles.showing import profile_context
from pathloom.web.registry.api import advisees_of, student_of
from pathloom.web.ui.api import paginate


def student(request: Request, user_id: int) -> HttpResponse:
    her = get_object_or_404(User, pk=user_id)
    audiences = audiences_of(request.user, her)
    if not audiences or (audiences == {Audience.STAFF} and not student_of(her)):
        raise Http404
    context = profile_context(request, her, shared_with(audiences, choices_of(her)), timezone.now())
    return render(request, "profiles/student.html", {**context, "title": her.name})


def advisees_card(request: Request) -> str:
    if not request.user.is_adviser:
        return ""
    page = paginate(request, advisees_of(request.user), 25)
    return render_to_string("profiles/advisees.html", {"page": page}, request)


def profile_button(request: ClassRequest, enrolment: Enrolment) -> str:
    if not request.me.is_teacher or enrolment.dropped or request.klass.archived:
        return ""
    url = reverse("profiles:student", args=[enrolment.user_id])
    return format_html('<a class="button" href="{}">{}</a>', url, _("Profile"))


def menu_link(request: Request) -> str:
    """Somebody with an office may study too, and her top menu is full."""
    if request.user.has_no_office or request.user.is_partner:
        return ""
    return format_html('<a class="button quiet" href="{}">{}</a>', reverse("profiles:start"), _("My path"))
