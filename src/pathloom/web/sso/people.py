"""A provider's people as accounts. The rules are those for an LMS's: an e-mail address never finds an account."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from secrets import token_hex
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User, find_user, new_user, tidy_username
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import STAFF
from pathloom.web.sign_on_settings import SignOn
from pathloom.web.sso.models import Identity

CONNECTED = Action("sso.connected", _("Joined a single sign-on to an account"))
DISCONNECTED = Action("sso.disconnected", _("Took a single sign-on off an account"))


@dataclass(frozen=True)
class Person:
    issuer: str
    subject: str
    name: str
    email: str
    username: str  # empty unless it is vouched for


def read_person(provider: SignOn, claims: dict[str, Any]) -> Person:
    def text(claim: str) -> str:
        value = claims.get(claim)
        words = str(value).split() if type(value) in (str, int) else []
        return "".join(filter(str.isprintable, " ".join(words)))

    email = text("email")
    try:
        validate_email(email)
    except ValidationError:
        email = ""
    if len(email) > 254 or claims.get("email_verified") in (False, "false"):  # the site would mail a stranger
        email = ""
    name = text("name") or f"{text('given_name')} {text('family_name')}".strip() or text("preferred_username")
    username = tidy_username(text(provider.username_claim)) if provider.username_claim else ""
    is_usable = len(username) < 255 and ":" not in username
    return Person(provider.issuer, claims["sub"], name[:200], email, username if is_usable else "")


def identities_of(user: User, issuer: str) -> QuerySet[Identity]:
    return Identity.objects.filter(user=user, issuer=issuer)


def recognise(person: Person, *, now: datetime) -> User | None:
    """Her account from an earlier visit or, by a vouched-for username, the student's account that a roster has made."""
    if known := _known(person):
        return known
    user = find_user(person.username) if person.username else None
    if user is None or user.self_registered or not user.has_no_office:
        return None
    if user.enrolments.filter(role__in=STAFF).exists():
        return None
    return attach(person, user, now=now)


def attach(person: Person, user: User, *, now: datetime) -> User | None:
    """For an account that is proved to be hers. None if it is another's at this provider; an earlier link stands."""
    with suppress(IntegrityError), transaction.atomic():
        list(User.objects.select_for_update(no_key=True).filter(pk=user.pk).values_list("pk"))
        if not identities_of(user, person.issuer).exists():
            Identity.objects.create(issuer=person.issuer, subject=person.subject, user=user, connected=now)
            CONNECTED.record(person.issuer, by=user, person=user, now=now)
    return _known(person)


def make_account(person: Person, *, now: datetime) -> User:
    """Named by her vouched-for username, or else by one that claims nobody's place in a later roster."""
    username = person.username
    while not (user := _known(person)):  # of two requests at once, one makes it
        username = username or f"sso-{token_hex(4)}"
        with suppress(IntegrityError), transaction.atomic():
            user = new_user(username, person.name or username, person.email)
            user.save()
            Identity.objects.create(issuer=person.issuer, subject=person.subject, user=user, connected=now)
        username = ""
    return user


@transaction.atomic
def detach(user: User, issuer: str, *, by: User, now: datetime) -> None:
    if identities_of(user, issuer).delete()[0]:
        DISCONNECTED.record(issuer, by=by, person=user, now=now)


def _known(person: Person) -> User | None:
    return User.objects.filter(sso_identities__issuer=person.issuer, sso_identities__subject=person.subject).first()
