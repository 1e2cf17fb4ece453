"""The model store, for every prediction job: versioned files, who serves, pins and history."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from pathloom.errors import InputError
from pathloom.formats.models import DamagedError, pack, unpack
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.rows import select_row
from pathloom.web.training.jobs import JOBS, UNCONTESTED
from pathloom.web.training.models import Cause, Edition, Pin, Seat, Status

UNUSABLE = (InputError, AttributeError, LookupError, TypeError, ValueError)  # from parts that another release wrote

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Loaded:
    edition: UUID
    model: Any


def seat_of(course_id: int | None, job: str) -> Seat:
    return Seat.objects.get_or_create(course_id=course_id, job=job)[0]  # type: ignore[misc]  # None is the site's


def course_of(klass: Class | None) -> int | None:
    """No class stands for the site, whose seats have no course."""
    return klass.course_id if klass else None


def write_model(edition: Edition, parts: dict[str, Any]) -> None:
    edition.path.write_bytes(pack(parts))


def read_model(job: str, edition_id: UUID) -> Any:
    restore = UNCONTESTED.get(job) or JOBS[job].restore
    return restore(unpack(Edition(pk=edition_id).path.read_bytes()))


def _usable_model(job: str, edition_id: UUID) -> Any:
    """None if the file is intact but this release cannot use it."""
    try:
        return read_model(job, edition_id)
    except DamagedError:
        raise
    except UNUSABLE:
        logger.exception("This version of Pathloom cannot use the model %s", edition_id)
        return None


_cached_model = lru_cache(maxsize=12)(_usable_model)


def open_model(job: str, edition_id: UUID, now: datetime, *, afresh: bool = False) -> Loaded | None:
    """Only a damaged or missing file retires its model."""
    try:
        model = (_usable_model if afresh else _cached_model)(job, edition_id)
    except (FileNotFoundError, DamagedError):
        retire(edition_id, Cause.DAMAGED, now)
        return None
    except OSError:  # the storage's trouble, which may pass
        logger.exception("Cannot read the model %s", edition_id)
        return None
    return None if model is None else Loaded(edition_id, model)


def serving_model(klass: Class, job: str, now: datetime, *, afresh: bool = False) -> Loaded | None:
    """The pinned model, or else the course's. None is the job's default."""
    seat = select_row(Seat, course_id=klass.course_id, job=job)
    return _served(seat, select_row(Pin, klass_id=klass.pk, seat_id=seat.pk), now, afresh) if seat else None


def site_model(job: str, now: datetime, *, afresh: bool = False) -> Loaded | None:
    """The same, for a job of the whole site."""
    seat = Seat.objects.filter(course=None, job=job).first()
    return _served(seat, seat.pins.first(), now, afresh) if seat else None


def _served(seat: Seat, pinned: Pin | None, now: datetime, afresh: bool) -> Loaded | None:
    if pinned:
        if pinned.edition_id is None:
            return None
        if loaded := open_model(seat.job, pinned.edition_id, now, afresh=afresh):
            return loaded
    return course_model(seat, now, afresh=afresh)


def course_model(seat: Seat, now: datetime, *, afresh: bool = False) -> Loaded | None:
    """The champion, or else the latest before it that can be opened."""
    if seat.champion_id is None:
        return None
    if loaded := open_model(seat.job, seat.champion_id, now, afresh=afresh):
        return loaded
    for earlier in predecessors(seat, Edition(pk=seat.champion_id)):
        if earlier is None:
            break
        if loaded := open_model(seat.job, earlier.pk, now, afresh=afresh):
            return loaded
    return None


def serving_edition(klass: Class | None, job: str) -> UUID | None:
    """Without reading its file."""
    pinned = Pin.objects.filter(klass=klass, seat__job=job).values_list("edition", flat=True)
    champion = Seat.objects.filter(course=course_of(klass), job=job).values_list("champion", flat=True)
    return next(iter(pinned or champion), None)


def crown(seat: Seat, edition: Edition | None, now: datetime) -> None:
    seat.champion = edition
    seat.save(update_fields=["champion"])
    seat.changes.create(edition=edition, cause=Cause.WON, made=now)


@transaction.atomic
def pin(
    klass: Class | None, seat: Seat, edition: Edition | None, *, by: User, now: datetime, cause: Cause = Cause.PINNED
) -> bool:
    """False if the model has been retired."""
    lock_seat(seat.pk)
    if edition and not seat.editions.filter(pk=edition.pk, retired="").exists():
        return False
    if not seat.pins.filter(klass=klass, edition=edition).exists():
        seat.pins.update_or_create(klass=klass, defaults={"edition": edition})
        seat.changes.create(klass=klass, edition=edition, cause=cause, by=by, made=now)
    return True


@transaction.atomic
def unpin(klass: Class | None, seat: Seat, *, by: User, now: datetime) -> None:
    if seat.pins.filter(klass=klass).delete()[0]:
        seat.changes.create(klass=klass, edition=seat.champion, cause=Cause.UNPINNED, by=by, made=now)


def predecessors(seat: Seat, serving: Edition | None) -> list[Edition | None]:
    """The champions before this one that can still serve, the latest first."""
    line = [change.edition for change in seat.changes.filter(cause=Cause.WON).select_related("edition")] + [None]
    if serving not in line or (serving is None and line[0] is not None):
        return []
    return [each for each in line[line.index(serving) :] if each != serving and not (each and each.retired)]


@transaction.atomic
def retire(edition_id: UUID, cause: Cause, now: datetime) -> None:
    """Its pins fall back to the champion. A damaged champion yields to the one before, and any other to the default."""
    for edition in Edition.objects.filter(pk=edition_id):
        seat = lock_seat(edition.seat_id)
        if not Edition.objects.filter(pk=edition_id, retired="").update(retired=cause):
            return
        if seat.champion_id == edition_id:
            earlier = predecessors(seat, edition) if cause == Cause.DAMAGED else []
            Seat.objects.filter(pk=seat.pk).update(champion=next(iter(earlier), None))
            seat.changes.create(edition=edition, cause=cause, made=now)
        else:
            for each in edition.pins.all():
                seat.changes.create(klass_id=each.klass_id, edition=edition, cause=cause, made=now)
        edition.pins.all().delete()
        (_set_aside if cause == Cause.DAMAGED else delete_file)(edition)


def retire_fitted_on(klass: Class, batch_id: int, *, now: datetime) -> None:
    """Call this in the transaction that takes an import's answers away."""
    for seat in Seat.objects.select_for_update(no_key=True).filter(Q(course=klass.course_id) | Q(course=None)):
        for edition in seat.editions.all():
            if batch_id in edition.imports:
                retire(edition.pk, Cause.REMOVED, now)
                delete_file(edition)  # one that was set aside holds what it learnt, too


@transaction.atomic
def retire_site_models(job: str, *, now: datetime) -> None:
    """When records that they may have learnt from are taken away. A contest under way has read them too."""
    for seat in Seat.objects.select_for_update(no_key=True).filter(course=None, job=job):
        seat.contests.filter(status=Status.RUNNING).update(status=Status.FAILED, seen=now)
        for edition in seat.editions.all():
            retire(edition.pk, Cause.REMOVED, now)
            delete_file(edition)


def retire_unsuited(job: str, suits: Callable[[Any], bool], *, now: datetime) -> None:
    """Those of the site's models that today's data rule out, pinned or not."""
    for edition in Edition.objects.filter(seat__course=None, seat__job=job, retired=""):
        if (loaded := open_model(job, edition.pk, now)) and not suits(loaded.model):
            retire(edition.pk, Cause.UNSUITED, now)


def lock_seat(seat_id: int) -> Seat:
    return Seat.objects.select_for_update(no_key=True).get(pk=seat_id)


def delete_file(instance: Edition, **_signal: Any) -> None:
    instance.path.forget()
    instance.damaged_path.forget()


def _set_aside(edition: Edition) -> None:
    def move() -> None:
        with suppress(FileNotFoundError):
            edition.path.copy_to(edition.damaged_path)
            edition.path.delete()

    transaction.on_commit(move, robust=True)
