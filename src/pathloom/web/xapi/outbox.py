"""Brings the outbox level with the log, away from the answer's path.

Rows are followed by each student's own sequence, since ids do not commit in order. When her state counts a rewrite (a
regrade, a release, an import or its undoing), her whole log is compared with the statements that stand.
"""

from collections.abc import Collection
from datetime import datetime
from uuid import uuid4

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from pathloom.web.classes.api import Role
from pathloom.web.learning.api import LogRow, State
from pathloom.web.xapi.models import Bookmark, Delivery, Statement, Store
from pathloom.web.xapi.statements import Writer, as_line, deeds_in


def behind(store: Store) -> QuerySet[State]:
    """The states of the students whose logs have changed."""
    level = store.bookmarks.filter(
        enrolment=OuterRef("pk"), sequence=OuterRef("sequence"), rewrites=OuterRef("rewrites")
    )
    return State.objects.filter(~Exists(level), klass__simulated=False, enrolment__role=Role.STUDENT, sequence__gt=0)


def fill_outbox(store: Store, enrolment_id: int, now: datetime) -> int:
    """Returns how many statements it added. Her state is read before her rows, so a change meanwhile is seen later."""
    states = State.objects.select_related("klass", "enrolment__user").defer("beliefs", "progress", "history")
    state = states.filter(pk=enrolment_id).first()
    if state is None:
        return 0
    mark = store.bookmarks.filter(enrolment=enrolment_id).first()
    rows = LogRow.objects.filter(enrolment=enrolment_id, sequence__lte=state.sequence)
    told = Statement.objects.filter(enrolment=enrolment_id, store=store)
    if mark and mark.rewrites == state.rewrites:
        rows = rows.filter(sequence__gt=mark.sequence)
        told = told.filter(row__in=rows.values("pk"))
    deeds = {deed.id: deed for deed in deeds_in(rows.filter(arrived__gte=store.since) if store.since else rows)}
    earlier = list(told.defer("body"))
    wrong = [each for each in earlier if each.stands and (each.row not in deeds or deeds[each.row].worth != each.score)]
    right = {each.row for each in earlier if each.stands} - {each.row for each in wrong}
    used = {each.uuid for each in earlier}

    writer, hers = Writer(store.home, store.names), {"store": store, "enrolment_id": enrolment_id}
    actor, added = writer.actor(state.enrolment.user), []
    for each in wrong:
        if each.state != Delivery.REFUSED:  # one that waits may have arrived, with the reply lost
            added.append(_voiding(each, writer, now, enrolment_id))
    for deed in deeds.values():
        if deed.id not in right:
            uuid = writer.id_of(deed)
            uuid = uuid4() if uuid in used else uuid  # a voided id is void for good
            body = as_line(writer.statement(uuid, deed, actor, state.klass))
            added.append(Statement(**hers, row=deed.id, uuid=uuid, score=deed.worth, body=body))

    place = {"sequence": state.sequence, "rewrites": state.rewrites}
    with transaction.atomic():
        if mark is None:
            Bookmark.objects.create(**hers, **place)
        elif not Bookmark.objects.filter(pk=mark.pk, sequence=mark.sequence, rewrites=mark.rewrites).update(**place):
            return 0
        if wrong:
            outdated = Statement.objects.filter(pk__in=[each.pk for each in wrong])
            outdated.filter(state=Delivery.REFUSED).delete()
            outdated.update(stands=False)
        Statement.objects.bulk_create(added, batch_size=500)
    return len(added)


def take_back(user_ids: Collection[int], now: datetime) -> None:
    """Void what was said of learners who came with an import that is undone. Call it as they are deleted."""
    for store in Store.objects.filter(removed=False):
        theirs, writer = store.statements.filter(enrolment__user__in=user_ids), Writer(store.home, store.names)
        told = theirs.filter(stands=True).exclude(state=Delivery.REFUSED).defer("body")
        voiding = [_voiding(each, writer, now) for each in told]
        theirs.filter(state=Delivery.WAITING).update(enrolment=None, stands=False)
        Statement.objects.bulk_create(voiding, batch_size=500)


def _voiding(told: Statement, writer: Writer, now: datetime, enrolment_id: int | None = None) -> Statement:
    uuid = uuid4()
    body = as_line(writer.voiding(uuid, told.uuid, now))
    return Statement(
        store_id=told.store_id, enrolment_id=enrolment_id, row=told.row, uuid=uuid, stands=False, body=body
    )
