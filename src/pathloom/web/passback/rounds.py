"""When each LMS course has its turn. A lease keeps two workers from taking the same one."""

import logging
import time
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Role
from pathloom.web.lms.api import Context, LmsError
from pathloom.web.notices.api import TRIES_IN_AN_HOUR, notify, pause_after
from pathloom.web.passback.models import Delivery, Feed, Sends
from pathloom.web.passback.outbox import fill_outbox, scores_of
from pathloom.web.passback.rosters import sync_roster
from pathloom.web.passback.sending import describe, send_scores
from pathloom.web.ui.api import speaking

ROSTER_EVERY = timedelta(hours=1)
GRADES_EVERY = timedelta(minutes=5)
ENDED_EVERY = timedelta(days=1)  # a teacher may still override a grade
LEASE = timedelta(minutes=10)  # longer than a turn takes; after a crash, the course is due again then

logger = logging.getLogger(__name__)


def feed_of(context: Context, now: datetime) -> Feed:
    feed = Feed.objects.get_or_create(context=context, defaults={"roster_due": now})[0]
    feed.context = context
    return feed


def exchange_with_lms(now: datetime) -> None:
    for context in Context.objects.filter(feed=None):
        feed_of(context, now)
    began = time.monotonic()
    for pk in list(_due(now).order_by("pk").values_list("pk", flat=True)):
        moment = now + timedelta(seconds=time.monotonic() - began)  # or a late turn's lease would be over already
        if not _due(now).filter(pk=pk).update(leased=moment + LEASE):
            continue
        try:
            _take_turn(pk, moment)
        except Exception:  # it keeps its lease, so that it holds up no other course
            logger.exception("The exchange with the LMS course %d failed, and will be tried again", pk)
        else:
            Feed.objects.filter(pk=pk, leased=moment + LEASE).update(leased=None)


def _roster_is_due(now: datetime) -> Q:
    return Q(roster_due__lte=now, context__klass__archived=False) & ~Q(context__roster_url="")


def _grades_are_due(now: datetime) -> Q:
    return Q(grades_due__lte=now) & ~Q(sends=Sends.NOTHING)


def _due(now: datetime) -> QuerySet[Feed]:
    """With no join of its own, which PostgreSQL would not check again after waiting for another worker's claim."""
    wanted = Feed.objects.filter(_roster_is_due(now) | _grades_are_due(now), context__platform__active=True)
    return Feed.objects.filter(Q(leased=None) | Q(leased__lte=now), pk__in=wanted)


def _take_turn(pk: int, now: datetime) -> None:
    for is_due, step in ((_roster_is_due(now), _read_roster), (_grades_are_due(now), _send_grades)):
        for feed in Feed.objects.filter(is_due, pk=pk).select_related("context__klass", "context__platform"):
            with speaking(next((each.language for each in _teachers(feed)), "")):
                step(feed, now)


def _read_roster(feed: Feed, now: datetime) -> None:
    try:
        report = sync_roster(feed.context, may_drop=feed.may_drop, now=now)
    except InputError as error:
        tries = feed.roster_tries + 1
        _record(feed, "roster_due", now + pause_after(tries), roster_tries=tries, roster_problem=_words(error))
        if tries == TRIES_IN_AN_HOUR:
            _tell(feed, "roster", lambda: _("The roster of “%(course)s” cannot be read from the LMS."), now)
        return
    result = {"roster_read": now, "roster_report": asdict(report), "roster_tries": 0, "roster_problem": ""}
    _record(feed, "roster_due", now + ROSTER_EVERY if feed.follows_roster else None, **result)
    Feed.objects.filter(pk=feed.pk, may_drop=feed.may_drop).update(may_drop=0)
    if report.held and not feed.roster_report.get("held"):
        _tell(feed, "held", lambda: _("Most students have left “%(course)s” in the LMS. Should they be dropped?"), now)


def _send_grades(feed: Feed, now: datetime) -> None:
    fill_outbox(feed, now)
    try:
        refused = send_scores(feed, now)
    except InputError as error:
        tries = feed.grades_tries + 1
        _record(feed, "grades_due", now + pause_after(tries), grades_tries=tries, grades_problem=_words(error))
        if tries == TRIES_IN_AN_HOUR:
            _tell(feed, "grades", lambda: _("Grades are not reaching “%(course)s” in the LMS."), now)
        return
    waiting = scores_of(feed).filter(state=Delivery.WAITING)
    check = now + (ENDED_EVERY if feed.context.klass.archived else GRADES_EVERY)
    due = min([check, *waiting.order_by("due").values_list("due", flat=True)[:1]])
    _record(feed, "grades_due", due, grades_checked=now, grades_tries=0, grades_problem="")
    if refused or waiting.filter(tries=TRIES_IN_AN_HOUR, stamp__gte=now).exists():
        _tell(feed, "refused", lambda: _("The LMS did not take some grades for “%(course)s”."), now)


def _record(feed: Feed, clock: str, due: datetime | None, **fields: Any) -> None:
    """If the teacher has asked for another turn meanwhile, her time stands."""
    Feed.objects.filter(pk=feed.pk).update(**fields)
    Feed.objects.filter(pk=feed.pk, **{clock: getattr(feed, clock)}).update(**{clock: due})


def _words(error: InputError) -> str:
    return describe(error) if isinstance(error, LmsError) else str(error)


def _teachers(feed: Feed) -> QuerySet[User]:
    teaching = feed.context.klass.enrolments.filter(role=Role.TEACHER, dropped=None)
    return User.objects.filter(pk__in=teaching.values("user")).order_by("pk")


def _tell(feed: Feed, kind: str, text: Callable[[], str], now: datetime) -> None:
    """At most once a day for each kind of trouble."""
    path = reverse("passback:course", args=[feed.context.klass_id, feed.pk])
    key = f"lms-{kind}:{feed.pk}:{now:%Y-%m-%d}"
    notify(_teachers(feed), lambda: text() % {"course": feed.context.title}, path, now=now, key=key)
