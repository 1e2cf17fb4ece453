"""A company's people: inviting them, making them owners and removing them."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User, tidy_username
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import mail_address, notify
from pathloom.web.partners.access import members_of
from pathloom.web.partners.companies import lock_company
from pathloom.web.partners.models import Company, Invitation, Member, Standing

INVITED = Action("member.invited", gettext_lazy("Invited somebody to a company"))
REVOKED = Action("member.uninvited", gettext_lazy("Revoked an invitation to a company"))
JOINED = Action("member.joined", gettext_lazy("Joined a company"))
PROMOTED = Action("member.promoted", gettext_lazy("Made a company's member an owner"))
DEMOTED = Action("member.demoted", gettext_lazy("Made a company's owner an ordinary member"))
REMOVED = Action("member.removed", gettext_lazy("Removed a company's member"))

LINK_LASTS = timedelta(days=14)
MAX_PEOPLE = 50  # members and open invitations together
ADDRESS_TAKEN = gettext_lazy("An account has this address already. Sign in with it, or use another address.")


def add_colleague(company: Company, user: User, *, job_title: str = "", is_owner: bool = False) -> Member:
    """`user` is unsaved: an account that exists never becomes a company's."""
    assert user.pk is None
    user.is_partner, user.email = True, user.email or user.username
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise InputError(str(ADDRESS_TAKEN)) from None
    return Member.objects.create(user=user, company=company, job_title=job_title, is_owner=is_owner)


@transaction.atomic
def invite_colleague(company: Company, email: str, *, is_owner: bool = False, by: User, now: datetime) -> str:
    """Mails the link, and returns its path, which cannot be had again. An earlier link to this address ends."""
    lock_company(company)
    email = tidy_username(email)
    if not company.is_approved:
        raise InputError(_("%(company)s is not an approved partner at present.") % {"company": company})
    if company.members.filter(user__username=email).exists():
        raise InputError(_("%(email)s is a member already.") % {"email": email})
    company.invitations.filter(email=email).delete()
    if company.members.count() + company.invitations.filter(expires__gt=now).count() >= MAX_PEOPLE:
        raise InputError(_("A company can have %(limit)d members and invitations.") % {"limit": MAX_PEOPLE})
    token = secrets.token_urlsafe(24)
    company.invitations.create(
        inviter=by, email=email, is_owner=is_owner, digest=_digest(token), expires=now + LINK_LASTS
    )
    INVITED.record(f"{company.name}: {email}", by=by, now=now)
    path, words = reverse("partners:join", args=[token]), {"name": by.name, "company": company}
    text = _(
        "%(name)s invites you to join %(company)s on the university's partner portal. "
        "Make your account with this link, which works once, for 14 days."
    )
    mail_address(email, _("Join %(company)s") % words, text % words, path, now=now)
    return path


@transaction.atomic
def revoke_invitation(company: Company, invitation_id: int, *, by: User, now: datetime) -> bool:
    """False if it was used or revoked already."""
    lock_company(company)
    if invitation := company.invitations.filter(pk=invitation_id).first():
        REVOKED.record(f"{company.name}: {invitation.email}", by=by, now=now)
        invitation.delete()
    return invitation is not None


def invitation_with(token: str, *, now: datetime) -> Invitation | None:
    return _working(now).filter(digest=_digest(token)).select_related("company").first()


@transaction.atomic
def accept_invitation(invitation: Invitation, user: User, *, job_title: str = "", now: datetime) -> Member:
    company = invitation.company
    lock_company(company)
    if not _working(now).filter(pk=invitation.pk).delete()[0]:
        raise InputError(_("This link no longer works. If you have just used it, sign in."))
    owners = list(members_of(company).filter(membership__is_owner=True))
    member = add_colleague(company, user, job_title=job_title, is_owner=invitation.is_owner)
    JOINED.record(company.name, by=user, now=now, person=user)
    words = {"name": user.name, "company": company}
    path = reverse("partners:company", args=[company.pk])
    notify(owners or [invitation.inviter], lambda: _("%(name)s has joined %(company)s.") % words, path, now=now)
    return member


@transaction.atomic
def set_owner(member: Member, is_owner: bool, *, by: User, now: datetime) -> None:
    company = member.company
    lock_company(company)
    if not is_owner:
        _step_down(member, by)
    if company.members.filter(pk=member.pk, is_owner=not is_owner).update(is_owner=is_owner):
        (PROMOTED if is_owner else DEMOTED).record(company.name, by=by, now=now, person=member.user)


@transaction.atomic
def remove_member(member: Member, *, by: User, now: datetime) -> None:
    """Her account is closed at once, and gives up its address. What she wrote keeps her name."""
    company, user = member.company, member.user
    lock_company(company)
    _step_down(member, by)
    if company.members.filter(pk=member.pk).delete()[0]:
        user.username, user.email, user.is_active = f"former-member:{user.pk}", "", False
        user.set_unusable_password()
        user.save(update_fields=["username", "email", "is_active", "password"])
        REMOVED.record(company.name, by=by, now=now, person=user)


def _step_down(member: Member, by: User) -> None:
    """Staff may take the last owner away, since they can invite another."""
    others = members_of(member.company).filter(membership__is_owner=True).exclude(pk=member.pk)
    if not by.is_staff_member and not others.exists():
        raise InputError(_("A company needs an owner. Make somebody else one first."))
    member.company.invitations.filter(inviter=member.user).delete()


def _working(now: datetime) -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=now, company__standing=Standing.APPROVED, inviter__is_active=True)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
