"""Hashing, lockouts, and the one-time links that stand in for a mail server."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac

from pathloom.web.accounts.models import User, tidy_username

_reset_rules: list[Callable[[User, User], bool]] = []


class Hasher(Argon2PasswordHasher):
    """19 MiB and two passes, so that a lecture hall can sign in within a minute on a laptop."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return tidy_username((credentials or request.POST).get("username") or "")


def register_reset_rule(rule: Callable[[User, User], bool]) -> None:
    """`rule(issuer, user)` lets somebody other than an administrator make a password link."""
    _reset_rules.append(rule)


def password_path(user: User, issuer: User | None = None) -> str:
    """Sets this person's password, until she has used it or signed in. With no issuer it is the command line's."""
    issuer_id = issuer.pk if issuer else 0
    return reverse("accounts:set_password", args=[user.pk, issuer_id, _tokens(issuer_id).make_token(user)])


def link_works(user: User, issuer_id: int, token: str) -> bool:
    """The issuer must have the right still: the account may since have been let into somebody else's class."""
    if not _tokens(issuer_id).check_token(user, token):
        return False
    issuer = User.objects.filter(pk=issuer_id, is_active=True).first()
    return not issuer_id or bool(issuer and (issuer.is_admin or any(rule(issuer, user) for rule in _reset_rules)))


def _tokens(issuer_id: int) -> PasswordResetTokenGenerator:
    tokens = PasswordResetTokenGenerator()
    tokens.key_salt += f" issued by {issuer_id}"
    return tokens


def setup_token() -> str:
    """Empty once the site has an administrator."""
    if User.objects.filter(is_admin=True).exists():
        return ""
    return salted_hmac("first administrator", "", algorithm="sha256").hexdigest()[:32]


def setup_path() -> str:
    token = setup_token()
    return token and reverse("accounts:setup", args=[token])
