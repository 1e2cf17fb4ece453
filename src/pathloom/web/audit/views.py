"""The log of decisions, for staff and administrators."""

from django.core.exceptions import PermissionDenied
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.web.accounts.api import Request, User
from pathloom.web.audit.actions import label_of
from pathloom.web.audit.forms import FilterForm
from pathloom.web.audit.models import Entry
from pathloom.web.ui.api import paginate, table_download


def may_read(user: User) -> bool:
    return user.is_staff_member or user.is_admin


def menu_link(request: Request) -> str:
    """An administrator has it under Administration."""
    user = request.user
    return render_to_string("audit/menu_link.html") if may_read(user) and not user.is_admin else ""


def log(request: Request) -> HttpResponseBase:
    if not may_read(request.user):
        raise PermissionDenied
    form = FilterForm(request.GET)
    if "format" in request.GET and form.is_valid():
        header = [_("Time (UTC)"), _("Decision"), _("Code"), pgettext("what a record is about", "Subject"), _("Reason")]
        header += [_("By"), _("By: username"), pgettext("the person concerned", "About"), _("About: username")]
        return table_download(
            request, pgettext("name of a file", "audit-log"), header, map(_row, form.entries().iterator())
        )
    page = paginate(request, form.entries())
    rows = [(entry, label_of(entry.action)) for entry in page]
    return render(request, "audit/log.html", {"title": _("Audit log"), "form": form, "page": page, "rows": rows})


def _row(entry: Entry) -> list[str]:
    people = [text for who in (entry.actor, entry.person) for text in ((who.name, who.username) if who else ("", ""))]
    return [f"{entry.at:%Y-%m-%d %H:%M:%S}", label_of(entry.action), entry.action, entry.subject, entry.reason, *people]
