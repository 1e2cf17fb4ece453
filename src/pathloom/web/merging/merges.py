"""One transaction moves all that a person has under one account to her other. It deletes none of her work."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import Class, Enrolment, enrolment_merging, lock_roster
from pathloom.web.learning.api import Batch, Kind, LogRow, State, lock_logs, move_log
from pathloom.web.merging.models import Remainder
from pathloom.web.merging.rows import describe, move_rows
from pathloom.web.notices.api import notify

MERGED = Action("accounts.merged", gettext_lazy("Merged two accounts"))
OFFICES = ("is_teacher", "is_staff_member", "is_adviser", "is_admin")


@dataclass
class Outcome:
    classes: list[tuple[Class, bool]] = field(default_factory=list)  # with whether both accounts were in it
    answers: int = 0
    offices: list[str] = field(default_factory=list)  # the labels of those that the kept account gains
    left: list[tuple[str, str]] = field(default_factory=list)  # the kind and title of each row that stays behind


def preview_merge(keep: User, close: User, *, by: User, now: datetime) -> Outcome:
    """The merge itself, rolled back, so that the two cannot differ."""
    with transaction.atomic():
        outcome = merge_accounts(keep, close, by=by, now=now)
        transaction.set_rollback(True)
    return outcome


@transaction.atomic
def merge_accounts(keep: User, close: User, *, by: User, now: datetime, reason: str = "") -> Outcome:
    """`close` is deleted, unless something must stay behind with it."""
    keep, close = _lock(keep, close)
    _check(keep, close, by)
    outcome, answers = Outcome(), LogRow.objects.answers(with_held=True).filter(enrolment__user=keep)
    before = answers.count()
    kept = {each.klass_id: each for each in keep.enrolments.all()}
    for source in close.enrolments.select_related("klass").order_by("klass"):
        outcome.classes.append((source.klass, source.klass_id in kept))
        if target := kept.get(source.klass_id):
            outcome.left += map(describe, _merge_enrolments(source, target, now))
        else:
            Enrolment.objects.filter(pk=source.pk).update(user=keep)
    outcome.answers = answers.count() - before
    Remainder.objects.filter(closed=keep).delete()
    Remainder.objects.filter(closed=close).delete()
    outcome.left += map(describe, move_rows(close, keep, but=(Enrolment,)).left)
    outcome.offices = _merge_details(keep, close)
    MERGED.record(f"#{close.pk} → #{keep.pk}", by=by, person=keep, now=now, reason=reason)
    names = {"closed": close.username, "kept": keep.username}
    notify([keep], lambda: _("Your account “%(closed)s” was merged into “%(kept)s”.") % names, "/", now=now)
    if outcome.left:
        close.set_unusable_password()
        User.objects.filter(pk=close.pk).update(
            is_active=False, password=close.password, **dict.fromkeys(OFFICES, False)
        )
        Remainder.objects.create(closed=close, kept=keep)
    else:
        close.delete()
    return outcome


def closed_accounts_of(user: User) -> QuerySet[User]:
    """They hold data of hers too."""
    return User.objects.filter(pk__in=Remainder.objects.filter(kept=user).values("closed"))


def _lock(keep: User, close: User) -> tuple[User, User]:
    """In the order of a roster and of an answer. Then nothing new can come to name the account that is closed."""
    enrolments = Enrolment.objects.filter(user__in=[keep.pk, close.pk])
    shared = Class.objects.filter(enrolments__user=keep).filter(enrolments__user=close).order_by("pk")
    for klass in shared:
        lock_roster(klass)
        lock_logs(klass, list(enrolments.filter(klass=klass).values_list("pk", flat=True)))
    list(enrolments.filter(user=close).select_for_update().order_by("pk"))
    users = User.objects.select_for_update().order_by("pk").in_bulk([keep.pk, close.pk])
    if not {keep.pk, close.pk} <= users.keys():
        raise InputError(_("One of these accounts no longer exists."))
    return users[keep.pk], users[close.pk]


def _check(keep: User, close: User, by: User) -> None:
    if keep == close:
        raise InputError(_("Choose two different accounts."))
    if close == by:
        raise InputError(_("You cannot close the account with which you are signed in."))
    if keep.is_partner or close.is_partner:
        raise InputError(_("A company's account cannot be merged."))
    if ":" in keep.username + close.username:
        raise InputError(_("A learner of an imported log has no account to merge."))
    if not keep.is_active:
        raise InputError(_("The account that you keep must be able to sign in."))


def _merge_enrolments(source: Enrolment, target: Enrolment, now: datetime) -> list[Any]:
    """Gives the rows that stay behind."""
    if source.role != target.role and not (source.dropped or target.dropped):
        text = _("The two accounts have different roles in “%(name)s”. Its teacher must first take one of them off it.")
        raise InputError(text % {"name": source.klass.name})
    enrolment_merging.send(Enrolment, source=source, target=target)
    left = move_rows(source, target, but=(LogRow, State)).left
    # A sitting or a submission that stays keeps its answers, which would otherwise count twice.
    batches = [each.batch for each in left if isinstance(getattr(each, "batch", None), Batch)]
    move_log(LogRow.objects.exclude(batch__in=batches), source, target)
    left += source.log.filter(kind=Kind.ANSWER).exclude(batch__in=batches)[:1]  # one stands for all whose keys clash
    if target.dropped and not source.dropped:
        target.role, target.dropped, target.section_id = source.role, None, source.section_id or target.section_id
    target.section_id, target.joined = target.section_id or source.section_id, min(target.joined, source.joined)
    target.save()
    if left:
        Enrolment.objects.filter(pk=source.pk, dropped=None).update(dropped=now)
    else:
        source.delete()  # with the views of a lesson that the other's log holds too
    return left


def _merge_details(keep: User, close: User) -> list[str]:
    gained = [name for name in OFFICES if close.is_active and getattr(close, name) and not getattr(keep, name)]
    filled = {name: getattr(keep, name) or getattr(close, name) for name in ("email", "language", "course_language")}
    User.objects.filter(pk=keep.pk).update(**filled, **dict.fromkeys(gained, True))
    return [str(each.verbose_name) for each in User._meta.fields if each.name in gained]
