"""What applications add to the portal's home and to projects' pages."""

from collections import Counter
from collections.abc import Collection

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.web.accounts.api import User
from pathloom.web.applications.applying import why_not
from pathloom.web.applications.faces import received_by
from pathloom.web.applications.models import Applicant, Invitation, State
from pathloom.web.applications.views.lists import invited_to, overdue_projects, tallies
from pathloom.web.partners.api import PortalRequest, Side
from pathloom.web.projects.api import Project


def home(request: PortalRequest) -> str:
    context = invited_to(request, timezone.now())
    if Side.STUDENT in request.sides:
        hers = Applicant.objects.filter(student=request.user, live=True, application__paused=None)
        hers = hers.select_related("application", "project__company")
        context["offers"] = list(hers.filter(application__state=State.OFFERED, accepted=None))
        context["unsent"] = list(hers.filter(application__state=State.FORMING, is_lead=True))
    else:
        context["tallies"] = [each for each in tallies(request.user) if each.new]
    if Side.STAFF in request.sides:
        context["overdue"] = list(overdue_projects())
    return render_to_string("applications/home.html", context, request) if any(context.values()) else ""


def project_actions(request: PortalRequest, project: Project) -> str:
    user = request.user
    context: dict[str, object] = {"project": project}
    if Side.STUDENT in request.sides:
        hers = Applicant.objects.filter(project=project, student=user, consented__isnull=False, left=None).last()
        may_apply = not why_not(project, user, timezone.now())
        context |= {"may_apply": may_apply, "application": hers and hers.application_id}
    elif project.published and Project.objects.managed_by(user).filter(pk=project.pk).exists():
        context |= {"manages": True, "new": received_by(user).filter(project=project, state=State.SENT).count()}
    return render_to_string("applications/project_actions.html", context, request)


def badges(user: User, ids: Collection[int]) -> dict[int, str]:
    if not user.has_no_office:
        new = Counter(
            received_by(user).prefetch_related(None).filter(state=State.SENT).values_list("project", flat=True)
        )
        return {
            pk: ngettext("%(new)s new application", "%(new)s new applications", count) % {"new": count}
            for pk, count in new.items()
        }
    invited = Invitation.objects.filter(student=user, project__in=ids, dismissed=False).values_list(
        "project", flat=True
    )
    hers = Applicant.objects.filter(student=user, project__in=ids, live=True).values_list(
        "project", "application__state"
    )
    words: dict[str, str] = {State.FORMING: _("Your team is forming"), State.OFFERED: _("You have an offer")}
    return dict.fromkeys(invited, _("You are invited")) | {pk: words.get(state, _("You applied")) for pk, state in hers}
