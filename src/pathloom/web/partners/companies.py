"""A company's standing and its public details, and staff's decisions on both."""

from collections.abc import Callable, Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.partners.access import members_of, staff_members
from pathloom.web.partners.models import DETAILS, Company, Standing
from pathloom.web.partners.posts import given
from pathloom.web.partners.signals import standing_changed

ADDED = Action("company.added", gettext_lazy("Added a company"))
APPROVED = Action("company.approved", gettext_lazy("Approved a company"))
REFUSED = Action("company.refused", gettext_lazy("Refused a company"))
DELETED = Action("company.deleted", gettext_lazy("Deleted a refused registration"))
SUSPENDED = Action("company.suspended", gettext_lazy("Suspended a company"))
REINSTATED = Action("company.reinstated", gettext_lazy("Reinstated a company"))
EDITED = Action("company.edited", gettext_lazy("Edited a company's details"))
CHANGES_APPROVED = Action("company.changes_approved", gettext_lazy("Approved a company's new details"))
CHANGES_REFUSED = Action("company.changes_refused", gettext_lazy("Refused a company's new details"))


def awaiting_decision() -> QuerySet[Company]:
    changed = Q(standing=Standing.APPROVED) & ~Q(changes={})
    return Company.objects.filter(Q(standing=Standing.PENDING) | changed).order_by("registered", "pk")


@transaction.atomic
def add_company(company: Company, *, by: User, now: datetime) -> None:
    """Staff know it, so it needs no approval. It has no member until somebody is invited."""
    list(User.objects.select_for_update(no_key=True).filter(pk=by.pk).values_list("pk"))  # against a double click
    if Company.objects.filter(name__iexact=company.name).exclude(standing=Standing.REFUSED).exists():
        raise InputError(_("%(company)s is on the list of companies already.") % {"company": company.name})
    company.standing, company.registered = Standing.APPROVED, now
    company.save()
    ADDED.record(company.name, by=by, now=now)


@transaction.atomic
def change_details(company: Company, details: Mapping[str, str], *, by: User, now: datetime) -> None:
    """Staff's changes show at once. An approved company's wait for staff, and a refused company's ask them again."""
    lock_company(company)
    changes = {name: details[name] for name in DETAILS if name in details and details[name] != getattr(company, name)}
    was_waiting = company.awaits_decision
    if by.is_staff_member:
        _apply(company, changes)
        company.changes = {name: text for name, text in company.changes.items() if name not in changes}
        if changes:
            EDITED.record(company.name, by=by, now=now)
    elif company.standing == Standing.SUSPENDED:
        raise InputError(_("Nothing can be changed while the company is suspended."))
    elif company.is_approved:
        company.changes, company.reason = changes, ""
    else:
        _apply(company, changes)
        company.standing = Standing.PENDING
    company.revision += 1
    company.save()
    if company.awaits_decision and not was_waiting:
        ask_staff(company, now)


def ask_staff(company: Company, now: datetime) -> None:
    def text() -> str:
        if company.is_approved:
            return _("%(company)s asks for approval of its new details.") % {"company": company}
        return _("%(company)s asks to become a partner.") % {"company": company}

    notify(staff_members(), text, reverse("partners:review_company", args=[company.pk]), now=now)


@transaction.atomic
def approve_company(company: Company, *, by: User, now: datetime, revision: int | None = None) -> None:
    """Its registration, or else its new details. `revision` is the one that she read: by default, `company`'s."""
    _awaiting(company, revision)
    if company.is_approved:
        _apply(company, company.changes)
        company.changes = {}
        company.save()
        CHANGES_APPROVED.record(company.name, by=by, now=now)
        _tell(company, lambda: _("The new details of %(company)s are approved.") % {"company": company}, now)
    else:
        _move(company, Standing.APPROVED, APPROVED, "", by, now)
        _tell(company, lambda: _("%(company)s is approved. You can post now.") % {"company": company}, now)


@transaction.atomic
def refuse_company(company: Company, reason: str, *, by: User, now: datetime, revision: int | None = None) -> None:
    """Its registration, or else its new details."""
    _awaiting(company, revision)
    words = {"company": company, "reason": given(reason)}
    if company.is_approved:
        company.changes, company.reason = {}, given(reason)
        company.save()
        CHANGES_REFUSED.record(company.name, by=by, now=now, reason=company.reason)
        _tell(company, lambda: _("The new details of %(company)s were not approved: %(reason)s") % words, now)
    else:
        _move(company, Standing.REFUSED, REFUSED, given(reason), by, now)
        _tell(company, lambda: _("%(company)s was not approved: %(reason)s") % words, now)


@transaction.atomic
def suspend_company(company: Company, reason: str, *, by: User, now: datetime) -> None:
    lock_company(company)
    if not company.is_approved:
        raise InputError(_("%(company)s is not an approved partner at present.") % {"company": company})
    company.invitations.all().delete()
    _move(company, Standing.SUSPENDED, SUSPENDED, given(reason), by, now)
    _tell(company, lambda: _("%(company)s is suspended: %(reason)s") % {"company": company, "reason": reason}, now)


@transaction.atomic
def reinstate_company(company: Company, *, by: User, now: datetime) -> None:
    lock_company(company)
    if company.standing == Standing.SUSPENDED:
        _move(company, Standing.APPROVED, REINSTATED, "", by, now)
        _tell(company, lambda: _("%(company)s is no longer suspended.") % {"company": company}, now)
    elif not company.is_approved:
        raise InputError(_("%(company)s is not suspended.") % {"company": company})


@transaction.atomic
def delete_registration(company: Company, *, by: User, now: datetime) -> None:
    """With its account, which frees the address. A refused company was never approved, so it has no work."""
    lock_company(company)
    if company.standing != Standing.REFUSED:
        raise InputError(_("Only a refused registration can be deleted."))
    DELETED.record(company.name, by=by, now=now)
    User.objects.filter(membership__company=company).delete()
    company.delete()


def lock_company(company: Company) -> None:
    """Bring it up to date, and hold it and its list of members until the transaction ends."""
    try:
        company.refresh_from_db(from_queryset=Company.objects.select_for_update(no_key=True))
    except Company.DoesNotExist:
        raise InputError(_("%(company)s has been deleted.") % {"company": company}) from None


def _awaiting(company: Company, revision: int | None) -> None:
    read = company.revision if revision is None else revision
    lock_company(company)
    if not company.awaits_decision:
        raise InputError(_("%(company)s is no longer waiting for a decision.") % {"company": company})
    if company.revision != read:
        raise InputError(_("It was changed while you were reading. Read it again, then decide."))


def _apply(company: Company, changes: Mapping[str, str]) -> None:
    for name, text in changes.items():
        setattr(company, name, text)


def _move(company: Company, standing: Standing, action: Action, reason: str, by: User, now: datetime) -> None:
    company.standing, company.reason = standing, reason
    company.save()
    action.record(company.name, by=by, now=now, reason=reason)
    standing_changed.send(Company, company=company, by=by, now=now)


def _tell(company: Company, text: Callable[[], str], now: datetime) -> None:
    notify(members_of(company), text, reverse("partners:standing"), now=now, even_if_barred=True)
