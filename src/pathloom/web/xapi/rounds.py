"""When the record store has its turn. A lease keeps two workers from taking the same one."""

import time
from datetime import datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.notices.api import TRIES_IN_AN_HOUR, notify, pause_after
from pathloom.web.ui.api import speaking
from pathloom.web.xapi.models import Delivery, Statement, Store
from pathloom.web.xapi.outbox import behind, fill_outbox
from pathloom.web.xapi.sending import AT_ONCE, StoreError, send_next

EVERY = timedelta(minutes=1)
ROUND_SECONDS = 20
LEASE = timedelta(minutes=10)  # longer than a round can take; after a crash, the store is due again then
FORGET_AT_ONCE = 5_000


def forward_statements(now: datetime) -> None:
    for store in Store.objects.all():
        if store.removed:
            _forget(store)
        elif not store.paused and store.due <= now and not (store.leased and store.leased > now):
            free = Store.objects.filter(Q(leased=None) | Q(leased__lte=now), pk=store.pk, due=store.due)
            if free.update(leased=now + LEASE):
                try:
                    with speaking(next((each.language for each in _administrators()), "")):
                        _take_turn(store, now)
                finally:
                    Store.objects.filter(pk=store.pk, leased=now + LEASE).update(leased=None)


def _take_turn(store: Store, now: datetime) -> None:
    unchanged = Store.objects.filter(pk=store.pk, due=store.due)  # a turn that was asked for meanwhile stands
    try:
        is_level = _catch_up(store, now)
    except StoreError as error:
        unchanged.update(due=now + pause_after(store.tries + 1), tries=store.tries + 1, problem=str(error))
        is_trouble = store.tries + 1 >= TRIES_IN_AN_HOUR
    else:
        unchanged.update(due=now + EVERY if is_level else now, tries=0, problem="")
        is_trouble = store.statements.filter(state=Delivery.REFUSED).exists()
    if is_trouble:
        notify(
            _administrators(),
            lambda: _("Some statements are not reaching the record store."),
            reverse("xapi:store"),
            now=now,
            key=f"xapi-trouble:{now:%G-%V}",  # once a week
        )


def _catch_up(store: Store, now: datetime) -> bool:
    """Whether it got through all. The outbox is filled only as it empties, so it stays small while a store is down."""
    deadline = time.monotonic() + ROUND_SECONDS
    wanted = Store.objects.filter(pk=store.pk, due=store.due, paused=False, removed=False)
    # In no fixed order, or a store that cannot keep up would never hear of the last students.
    students = list(behind(store).order_by("?").values_list("pk", flat=True))
    while time.monotonic() < deadline and wanted.exists():
        if not send_next(store, now, deadline):
            if not students:
                return True
            added = 0
            while students and added < AT_ONCE and time.monotonic() < deadline:
                added += fill_outbox(store, students.pop(), now)
    return False


def _forget(store: Store) -> None:
    """A few at a time, since one long delete would hold SQLite's write lock against every student."""
    if some := list(store.statements.values_list("pk", flat=True)[:FORGET_AT_ONCE]):
        Statement.objects.filter(pk__in=some).delete()
    if len(some) < FORGET_AT_ONCE:
        store.delete()


def _administrators() -> list[User]:
    return list(User.objects.filter(is_admin=True, is_active=True).order_by("pk"))
