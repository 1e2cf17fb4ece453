"""Applications, as a project's managers see them: only ever through `received_by`."""

from collections.abc import Iterator

from django.contrib import messages
from django.db.models import Sum
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.applications import deciding
from pathloom.web.applications.applying import why_closed
from pathloom.web.applications.faces import Received, as_received, received_by
from pathloom.web.applications.forms import DecisionForm, NoteForm
from pathloom.web.applications.models import Application, State
from pathloom.web.applications.views.common import managed_project, manager_view
from pathloom.web.audit.api import Action
from pathloom.web.partners.api import PortalRequest
from pathloom.web.ui.api import flashed_errors, paginate, table_download

DOWNLOADED = Action("applicants.downloaded", gettext_lazy("Downloaded a project's applicants"))
_ORDER: dict[str, int] = {State.SENT: 0, State.SHORTLISTED: 1, State.OFFERED: 2, State.ACCEPTED: 3}


@manager_view
def applicants(request: PortalRequest, project_id: int) -> HttpResponseBase:
    project = managed_project(request, project_id)
    found = [as_received(each, project) for each in received_by(request.user).filter(project=project)]
    found.sort(key=_new_and_best_first)
    if "format" in request.GET:
        header = [
            _("Application"),
            _("State"),
            _("Sent"),
            _("Name"),
            _("Email"),
            pgettext("of a profile", "Headline"),
            _("Skills"),
            _("Message"),
        ]
        DOWNLOADED.record(project.title, by=request.user, now=timezone.now())
        return table_download(request, pgettext("name of a file", "applicants"), header, _rows(found))
    counts = {state: sum(each.application.state == state for each in found) for state in _ORDER}
    context = {"title": project.title, "project": project, "page": paginate(request, found), "counts": counts}
    return render(request, "applications/applicants.html", context | {"closed": why_closed(project, timezone.now())})


def _new_and_best_first(each: Received) -> tuple[int, float, int]:
    return _ORDER.get(each.application.state, len(_ORDER)), -each.fit.score if each.fit else 0, each.application.pk


def _rows(found: list[Received]) -> Iterator[list[object]]:
    for number, each in enumerate(found, start=1):
        state, sent = each.application.get_state_display(), timezone.localdate(each.application.sent).isoformat()
        for face in each.faces:
            skills = "; ".join(f"{SKILLS[skill].label}: {words}" for skill, words in face.skills)
            yield [number, state, sent, face.name, face.contact, face.headline, skills, face.message]


@manager_view
def received(request: PortalRequest, application_id: int) -> HttpResponse:
    application = received_by(request.user).filter(pk=application_id).first()
    if not application:  # the same answer for a withdrawn one as for another company's
        return render(request, "applications/gone.html", {"title": _("Application not available")}, status=404)
    project, action = managed_project(request, application.project_id), request.POST.get("action")
    form = DecisionForm(data=request.POST if action in ("shortlist", "offer", "reject", "retract") else None)
    note = NoteForm(request.POST if action == "note" else None, initial={"note": application.note})
    with flashed_errors(request):
        if note.is_valid():
            deciding.keep_note(application, note.cleaned_data["note"], by=request.user)
            messages.success(request, _("Your note is saved."))
            return redirect(request.path)
        if form.is_valid():
            messages.success(request, _decide(request, application, form))
            return redirect("applications:applicants", project.pk)
    seen = as_received(application, project)
    offered = project.applications.filter(state=State.OFFERED).aggregate(places=Sum("size", default=0))["places"]
    context = {"title": seen.names, "seen": seen, "application": application, "project": project}
    context |= {"form": form, "note": note, "overbooks": offered + application.size > project.capacity.left}
    return render(request, "applications/received.html", context)


def _decide(request: PortalRequest, application: Application, form: DecisionForm) -> str:
    """What to tell her. It names nobody."""
    by, now, message = request.user, timezone.now(), form.cleaned_data["message"]
    match request.POST["action"]:
        case "shortlist":
            deciding.shortlist(application, by=by, now=now, message=message)
            return _("The application is on your shortlist.")
        case "offer":
            day = form.cleaned_data["answer_by"] or form.usual_day
            deciding.make_offer(application, by=by, now=now, answer_by=day, message=message)
            return _("Your offer is sent.")
        case "reject":
            deciding.reject(application, by=by, now=now, message=message)
            return _("The application is turned down.")
    deciding.retract_offer(application, by=by, now=now, message=message)
    return _("The offer is taken back.")
