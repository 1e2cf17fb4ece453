"""Making tokens, and finding the one that a request shows."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import Enrolment
from pathloom.web.rest.models import SCOPES_BY_ROLE, Scope, Token

PREFIX = "pathloom_"  # so that a leaked one can be recognised
MAX_TOKENS = 20  # for one person in one class
LAST_USE_STEP = timedelta(minutes=1)  # noting every use would add a write to every request


def create_token(enrolment: Enrolment, name: str, scopes: Collection[str], *, now: datetime) -> str:
    """Returns the secret, which cannot be had again."""
    if beyond := sorted(set(scopes) - SCOPES_BY_ROLE[enrolment.role]):
        raise InputError(_("Your role in this class does not allow: %(scope)s.") % {"scope": Scope(beyond[0]).label})
    if enrolment.tokens.count() >= MAX_TOKENS:
        raise InputError(_("You can have %(limit)d tokens for a class. Revoke one first.") % {"limit": MAX_TOKENS})
    secret = PREFIX + secrets.token_urlsafe(32)
    fields = {"digest": _digest(secret), "scopes": sorted(scopes), "created": now}
    if not enrolment.tokens.get_or_create(name=name, defaults=fields)[1]:
        raise InputError(_("You have a token of this name for this class. Revoke it, or choose another name."))
    return secret


def use_token(secret: str, *, now: datetime) -> Token | None:
    """None unless its owner is still in the class and can sign in."""
    working = Token.objects.filter(enrolment__dropped=None, enrolment__user__is_active=True)
    token = working.select_related("enrolment__klass", "enrolment__user").filter(digest=_digest(secret)).first()
    if token and (token.last_used is None or now - token.last_used >= LAST_USE_STEP):
        Token.objects.filter(pk=token.pk).update(last_used=now)
    return token


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()  # 256 random bits need no slow hash
