"""This site's key, and an LMS's."""

from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext as _
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from pathloom.web.lms.adapter.calls import PAGE_PATIENCE, Session, failures
from pathloom.web.lms.errors import LmsError
from pathloom.web.lms.models import Platform, ToolKey

FRESH = timedelta(hours=1)
STALE = timedelta(days=1)  # until then, the last keys serve while the LMS's cannot be fetched


def tool_key() -> ToolKey:
    return ToolKey.objects.filter(pk=1).first() or ToolKey.objects.get_or_create(pk=1, defaults=_new_pair())[0]


def replace_key() -> None:
    ToolKey.objects.update_or_create(pk=1, defaults=_new_pair())


def public_keys() -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(tool_key().public)]}


def registration_of(platform: Platform) -> Registration:
    key = tool_key()
    registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    registration.set_auth_token_url(platform.token_url).set_auth_audience(platform.audience)
    return registration.set_tool_private_key(key.private).set_tool_public_key(key.public)


def platform_keys(platform: Platform, key_id: object, *, now: datetime) -> list[dict[str, Any]]:
    """Kept in the database, so that a lecture hall's launches fetch them once. A new key is fetched at once."""
    age = now - platform.keys_fetched if platform.keys_fetched else STALE
    is_known = any(key.get("kid") == key_id for key in platform.keys)
    if not is_known or age >= FRESH:
        try:
            fetch_keys(platform, now=now)
        except LmsError:
            if not is_known or age >= STALE:
                raise
    return platform.keys


def fetch_keys(platform: Platform, *, now: datetime) -> None:
    with failures(), Session(PAGE_PATIENCE) as session:
        answer = session.get(platform.keys_url)
        listed = answer.json()["keys"] if answer.ok else []
        keys = [key for key in listed if isinstance(key, dict) and key.get("kty") == "RSA"]
    if not keys:
        raise LmsError(_("There are no RSA keys at the LMS's public keyset URL."))
    platform.keys, platform.keys_fetched = keys, now
    Platform.objects.filter(pk=platform.pk).update(keys=keys, keys_fetched=now)


def _new_pair() -> dict[str, str]:
    return dict(zip(("private", "public"), generate_key_pair(2048), strict=True))
