"""What a teacher sees of the exchange with one LMS course."""

from datetime import datetime
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Case, When
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.web.audit.api import Action
from pathloom.web.classes.api import TEACHERS, ClassRequest, Role, class_view, students_of
from pathloom.web.lms.api import Context, Membership
from pathloom.web.passback.columns import takes_grades
from pathloom.web.passback.forms import SendsForm
from pathloom.web.passback.models import Delivery, Feed, Sends
from pathloom.web.passback.outbox import count_scores, scores_of, send_again
from pathloom.web.passback.rounds import feed_of
from pathloom.web.ui.api import paginate

CHOSE = Action("lms.grades", gettext_lazy("Chose which grades go to an LMS"))
NAMED = 20  # students who are in no LMS course


@class_view(TEACHERS)
def course(request: ClassRequest, context_id: int) -> HttpResponse:
    now = timezone.now()
    context = get_object_or_404(request.klass.lms_contexts.select_related("platform"), pk=context_id)
    feed = feed_of(context, now)
    form = SendsForm(feed=feed, data=request.POST if "sends" in request.POST else None)
    if form.is_valid():
        with transaction.atomic():
            form.save(now)
            reason = str(Sends(form.cleaned_data["sends"]).label)
            CHOSE.record(f"{request.klass.name} → {context.title}", by=request.user, now=now, reason=reason)
        messages.success(request, _("Your choice is saved."))
        if titles := form.columns_left_behind():
            text = _("Delete these columns in the LMS, or its total will count the same work twice: %(titles)s")
            messages.warning(request, text % {"titles": "; ".join(titles)})
        return redirect(request.path)
    if request.method == "POST" and not form.is_bound:
        _act(request, feed, now)
        return redirect(request.path)
    order = Case(When(state=Delivery.REFUSED, then=0), When(state=Delivery.WAITING, then=1), default=2)
    scores = scores_of(feed).select_related("column", "membership__identity__user")
    linked = Membership.objects.filter(context__klass=request.klass, role=Role.STUDENT, left=None)
    unlinked = students_of(request.klass).exclude(user__in=linked.values("identity__user"))
    page = {
        **_state(feed),
        "title": context.title,
        "back": reverse("lms:courses", args=[request.klass.pk]),
        "form": form,
        "page": paginate(request, scores.order_by(order, "membership__identity__user__name", "pk")),
        "is_reading": feed.roster_due and feed.roster_due <= now,
        "unlinked": unlinked[:NAMED],
        "unlinked_count": unlinked.count(),
    }
    return render(request, "passback/course.html", page)


def course_summary(request: ClassRequest, context: Context) -> str:
    return render_to_string("passback/summary.html", _state(feed_of(context, timezone.now())), request)


def gradebook_line(request: ClassRequest) -> str:
    if not request.me.is_teacher:
        return ""
    contexts = [each for each in request.klass.lms_contexts.select_related("platform") if takes_grades(each)]
    states = (_state(feed_of(context, timezone.now())) for context in contexts)
    return "".join(render_to_string("passback/line.html", state, request) for state in states)


def _state(feed: Feed) -> dict[str, Any]:
    return {
        "feed": feed,
        "course": feed.context,
        "url": reverse("passback:course", args=[feed.context.klass_id, feed.pk]),
        "takes_grades": takes_grades(feed.context),
        "is_sending": feed.sends != Sends.NOTHING,
        "counts": count_scores(feed),
    }


def _act(request: ClassRequest, feed: Feed, now: datetime) -> None:
    row, action = Feed.objects.filter(pk=feed.pk), request.POST.get("action")
    if action in ("retry", "resend"):
        send_again(feed, everything=action == "resend", now=now)
        messages.success(request, _("Sending starts in a few seconds. Reload this page to follow it."))
    elif action == "stop":
        row.update(follows_roster=False, roster_due=None)
        messages.success(request, _("The roster is no longer read. Students still join as they follow a link."))
    elif action in ("read", "follow", "drop"):
        agreed = {"may_drop": feed.roster_report.get("held", 0)} if action == "drop" else {}
        row.update(roster_due=now, roster_tries=0, follows_roster=feed.follows_roster or action == "follow", **agreed)
        messages.success(request, _("The roster will be read in a few seconds. Reload this page to see the result."))
