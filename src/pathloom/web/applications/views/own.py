"""An application, as its members see it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.applications.answering import accept_offer, decline_offer
from pathloom.web.applications.applying import ask_mate, find_classmate, send_application, why_no_room, why_not
from pathloom.web.applications.forms import MateForm
from pathloom.web.applications.leaving import remove_mate, withdraw_application
from pathloom.web.applications.models import Applicant, Application, State
from pathloom.web.applications.views.common import posted_id, student_view
from pathloom.web.partners.api import PortalRequest
from pathloom.web.ui.api import absolute_url, flashed_errors, input_errors


@student_view
def page(request: PortalRequest, application_id: int) -> HttpResponse:
    hers = Applicant.objects.filter(student=request.user, consented__isnull=False)
    her = get_object_or_404(hers.select_related("application__project__company"), application=application_id)
    application, project, now = her.application, her.application.project, timezone.now()
    action = request.POST.get("action")
    form = MateForm(request.POST if action == "ask" else None)
    if form.is_valid():
        with input_errors(form, "mate"):
            ask_mate(application, find_classmate(request.user, form.cleaned_data["mate"]), by=request.user, now=now)
            return redirect(application)
    elif action and action != "ask":
        with flashed_errors(request):
            return _act(request, application, action)
        return redirect(application)
    context = {
        "title": application.title,
        "application": application,
        "project": project,
        "her": her,
        "people": application.applicants.filter(left=None).select_related("student"),
        "may_apply": not her.live and not why_not(project, request.user, now),
        "form": form,
    }
    if her.is_lead and application.state == State.FORMING and not why_no_room(application):
        context["link"] = absolute_url(request, reverse("applications:join", args=[application.link]))
    return render(request, "applications/page.html", context)


def _act(request: PortalRequest, application: Application, action: str) -> HttpResponse:
    student, now = request.user, timezone.now()
    match action:
        case "accept":
            if placement := accept_offer(application, by=student, now=now, revision=posted_id(request, "revision")):
                messages.success(request, _("The place is yours. Next comes the agreement."))
                return redirect("placements:page", placement.pk)
        case "decline":
            decline_offer(application, by=student, now=now)
        case "send":
            send_application(application, by=student, now=now)
            messages.success(request, _("Your application is sent."))
        case "remove":
            remove_mate(application, posted_id(request, "mate"), by=student, now=now)
        case "withdraw":
            withdraw_application(application, by=student, now=now)
    return redirect(application)
