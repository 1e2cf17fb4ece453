"""The job that completes a teacher's graph, and what sets it going."""

import logging
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import F, Q
from django.utils import timezone
from django_tasks import task

from pathloom.engine.completion.curricula.completion import Completion
from pathloom.engine.course import RelationKind
from pathloom.formats.models import pack, unpack
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import STAFF, Enrolment
from pathloom.web.courses.api import Version
from pathloom.web.jobs.api import enqueue_once, is_pending
from pathloom.web.linking.atlases import atlas_from, atlas_stamp, found_bridges, rejected_links
from pathloom.web.linking.models import HAS_WORK, DismissedCrossing, Search, Share
from pathloom.web.linking.proposing import store_proposals
from pathloom.web.linking.sources import sources_of
from pathloom.web.outages import retry_if_outage
from pathloom.web.training.api import UNUSABLE

SEED = 0
MAX_TRIES = 2  # a graph that exhausts the machine's memory would otherwise do so for ever

logger = logging.getLogger(__name__)


def ask_for_links(user: User) -> None:
    Search.objects.get_or_create(user=user)
    Search.objects.filter(pk=user.pk).update(asked=F("asked") + 1, by_hand=True)
    enqueue_once(search_next)


def suggest_links(user: User, now: datetime) -> None:
    """Search here and now, so that suggestions wait in her queues. It is heavy: call it from a job."""
    from pathloom.engine.completion.curricula.completing import complete_atlas  # late: web workers import this module

    search, _made = Search.objects.get_or_create(user=user)
    stamp, sources = atlas_stamp(user), sources_of(user)
    if search.stamp == stamp:
        return
    atlas = atlas_from(sources)
    dismissed = DismissedCrossing.objects.filter(user=user).values_list("head", "tail")
    rejected = rejected_links(user) | {(head, RelationKind.RELATED, tail) for head, tail in dismissed}
    completion = complete_atlas(atlas, seed=SEED, previous=completion_of(search), rejected=rejected)
    store_proposals(user, sources, atlas, completion, found_bridges(user))
    Search.objects.filter(pk=user.pk).update(stamp=stamp, finished=now, completion=pack(completion.to_parts()))


def completion_of(search: Search) -> Completion | None:
    """None also where it cannot be read, and the next search starts afresh."""
    try:
        return Completion.from_parts(unpack(bytes(search.completion))) if search.completion else None
    except UNUSABLE:
        logger.exception("Cannot read the link model of user %s", search.pk)
        return None


@task(queue_name="training")
def search_next() -> None:
    """One teacher's, so that a class's refit never waits behind a whole staff room."""
    search = Search.objects.filter(HAS_WORK).order_by("-by_hand", F("finished").asc(nulls_first=True), "pk").first()
    if search is None:
        return
    own, failed = Search.objects.filter(pk=search.pk), search.tries >= MAX_TRIES
    own.update(tries=F("tries") + 1)
    try:
        if not failed and (search.by_hand or search.finished or len(atlas_from(sources_of(search.user)).subjects) > 1):
            suggest_links(search.user, timezone.now())
    except Exception as error:
        retry_if_outage(error)
        logger.exception("The search for links of user %s failed", search.pk)
        failed = True
    own.filter(asked=search.asked).update(by_hand=False)
    own.update(done=search.asked, tries=0, failed=failed)


def sweep_searches(now: datetime) -> None:
    if Search.objects.filter(HAS_WORK).exists() and not is_pending(search_next):
        search_next.enqueue()


def on_publish(version: Version, **_signal: Any) -> None:
    _search_again(_readers(version.course_id, shared=Share.objects.filter(pk=version.course_id).exists()))


def on_sharing(instance: Share, **_signal: Any) -> None:
    _search_again(_readers(instance.course_id, shared=True))


def on_editors(action: str, instance: Any, pk_set: set[int], reverse: bool, **_signal: Any) -> None:
    """A new course gets its first editor in this way, too."""
    if action in ("post_add", "post_remove"):
        _search_again([instance.pk] if reverse else pk_set)


def on_enrolment(instance: Enrolment, **_signal: Any) -> None:
    if instance.role in STAFF:
        _search_again(User.objects.filter(pk=instance.user_id).exclude(courses=None).values_list("pk", flat=True))


def _readers(course_id: int, *, shared: bool) -> Iterable[int]:
    """Those with a course of their own, since only they have a queue."""
    staff = Enrolment.objects.filter(klass__course=course_id, role__in=STAFF, dropped=None).values("user")
    reading = Q(courses=course_id) | Q(pk__in=staff) | (Q(is_teacher=True) if shared else Q())
    return User.objects.filter(reading, is_active=True).exclude(courses=None).values_list("pk", flat=True)


def _search_again(user_ids: Iterable[int]) -> None:
    """The next sweep starts it."""
    ids = set(user_ids)
    Search.objects.bulk_create([Search(user_id=pk) for pk in ids], ignore_conflicts=True)
    Search.objects.filter(pk__in=ids).update(asked=F("asked") + 1)
