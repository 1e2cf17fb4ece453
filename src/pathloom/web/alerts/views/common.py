"""What a teacher's page and an adviser's page about one student share."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request
from pathloom.web.alerts.actions import changes_since, settle
from pathloom.web.alerts.models import Action
from pathloom.web.classes.api import Enrolment


def amends(request: Request, actions: QuerySet[Action], now: datetime) -> bool:
    """Whether the request marks one of these as followed up, or deletes one of her own. If so, that is done."""
    asked = request.POST.get("done") or request.POST.get("delete", "")
    if not (asked.isdecimal() and len(asked) < 18):
        return False
    if "done" in request.POST:
        settle(actions.filter(pk=asked), now)
        messages.success(request, _("The follow-up is done."))
    elif actions.filter(pk=asked, author=request.user).delete()[0]:
        messages.success(request, _("The record is deleted."))
    return True


def history_of(actions: QuerySet[Action], enrolments: Iterable[Enrolment], now: datetime) -> list[tuple[Action, Any]]:
    listed = list(actions.select_related("author", "klass"))
    changes = changes_since(listed, enrolments, now)
    return [(action, changes.get(action.pk)) for action in listed]
