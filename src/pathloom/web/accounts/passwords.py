"""Hashing, lockouts, and the one-time links that stand in for a mail server."""

from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac

from pathloom.web.accounts.models import User, tidy_username


class Hasher(Argon2PasswordHasher):
    """19 MiB and two passes, so that a lecture hall can sign in within a minute on a laptop."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return tidy_username((credentials or request.POST).get("username") or "")


def password_path(user: User) -> str:
    """Sets this person's password. It stops working once she has used it or signed in."""
    return reverse("accounts:set_password", args=[user.pk, default_token_generator.make_token(user)])


def setup_token() -> str:
    """Empty once the site has an administrator."""
    if User.objects.filter(is_admin=True).exists():
        return ""
    return salted_hmac("first administrator", "", algorithm="sha256").hexdigest()[:32]


def setup_path() -> str:
    token = setup_token()
    return token and reverse("accounts:setup", args=[token])
