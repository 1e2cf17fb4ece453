"""Setting a round up. Every change to a round starts by locking it."""

import secrets
from collections.abc import Collection
from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.allocation.board import on_offer, read_board
from pathloom.web.allocation.models import Quota, Round, Seat
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import Class, Role, enrolments_of
from pathloom.web.notices.api import notify
from pathloom.web.ui.api import format_date

SETTINGS = ("title", "closes", "choices", "overflow", "skill_weight", "skips_placed")
OPENED = Action("round.opened", gettext_lazy("Opened a round of allocation"))
DELETED = Action("round.deleted", gettext_lazy("Deleted a round of allocation"))


def classes_of(user: User, role: Role) -> QuerySet[Class]:
    return Class.objects.filter(pk__in=enrolments_of(user).filter(role=role).values("klass"))


def rounds_of(user: User, role: Role) -> QuerySet[Round]:
    return Round.objects.filter(klass__in=classes_of(user, role)).select_related("klass")


def locked(round_id: int) -> Round:
    if (round_ := Round.objects.select_for_update().filter(pk=round_id).first()) is None:
        raise InputError(_("This round has been deleted."))
    return round_


def editable(round_id: int, by: User) -> Round:
    """Locked, for a teacher of its class, while no job has it."""
    round_ = locked(round_id)
    _require_teacher(round_.klass, by)
    if round_.is_confirmed:
        raise InputError(_("This round is confirmed. Places are now changed under Work."))
    if round_.is_busy:
        raise InputError(_("The round is being worked on. Try again in a moment."))
    return round_


def _require_teacher(klass: Class, by: User) -> None:
    if not classes_of(by, Role.TEACHER).filter(pk=klass.pk).exists():
        raise PermissionDenied
    if klass.archived:
        raise InputError(_("This class has ended."))


def subject_of(round_: Round) -> str:
    return f"{round_.klass.name}: {round_.title}"


@transaction.atomic
def save_round(round_: Round, quotas: Collection[Quota], *, by: User, now: datetime) -> Round:
    """A new round, of which the class is told, or an old one's SETTINGS. Unsaved `quotas` replace its own."""
    is_new = round_.pk is None
    if is_new:
        _require_teacher(Class.objects.select_for_update().get(pk=round_.klass_id), by)
        saved, saved.seed = round_, secrets.randbelow(2**31)
    else:
        saved = editable(round_.pk, by)
        for name in SETTINGS:
            setattr(saved, name, getattr(round_, name))
    if Round.objects.filter(klass=saved.klass_id, title=saved.title).exclude(pk=saved.pk).exists():
        raise InputError(_("This class has a round of that name already."))
    ids = {each.project_id for each in quotas}
    if not ids:
        raise InputError(_("Choose at least one project."))
    if on_offer(now).filter(pk__in=ids).count() < len(ids):
        raise InputError(_("One of these projects is no longer on offer to classes."))
    saved.revision, saved.edited, saved.causes, saved.error = saved.revision + 1, True, [], ""
    saved.save()
    saved.quotas.all().delete()
    Quota.objects.bulk_create(Quota(round=saved, project_id=q.project_id, least=q.least, most=q.most) for q in quotas)
    saved.seats.exclude(project__in=ids).update(project=None, pinned=False)
    if is_new:
        OPENED.record(subject_of(saved), by=by, now=now)
        _ask(saved, read_board(saved, now).seats, now)
    return saved


@transaction.atomic
def remind(round_: Round, *, by: User, now: datetime) -> int:
    """Those who have not ranked, each once a day at most. Returns how many they are."""
    round_ = editable(round_.pk, by)
    if not round_.takes_rankings(now):
        raise InputError(_("The last day for ranking has passed. Move it in the settings first."))
    silent = read_board(round_, now).silent
    _ask(round_, silent, now)
    return len(silent)


def _ask(round_: Round, seats: Collection[Seat], now: datetime) -> None:
    def text() -> str:
        details = {"title": round_.title, "day": format_date(round_.closes)}
        return _("Rank the projects of “%(title)s” by %(day)s.") % details

    path, day = reverse("allocation:rank", args=[round_.pk]), now.astimezone(round_.klass.zone).date()
    notify([each.student for each in seats], text, path, now=now, key=f"round {round_.pk} {day}")


@transaction.atomic
def delete_round(round_: Round, *, by: User, now: datetime) -> None:
    round_ = editable(round_.pk, by)
    ranked = [each.student for each in read_board(round_, now).seats if each.ranking]
    text = gettext_lazy("Your teacher has called off “%(title)s”, whose projects you ranked.")
    notify(ranked, lambda: text % {"title": round_.title}, reverse("partners:home"), now=now)
    DELETED.record(subject_of(round_), by=by, now=now)
    round_.delete()
