"""The simulated LMS's key, and its check of Pathloom's. Import it on use: a real site has no need of these packages."""

from datetime import datetime
from functools import cache
from typing import Any

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from django.core.exceptions import PermissionDenied
from jwt.algorithms import RSAAlgorithm

from pathloom.web.demo.lms import store
from pathloom.web.demo.lms.course import CLIENT_ID
from pathloom.web.lms.api import public_keys

KEY_ID = "simulated"
LAUNCH_SECONDS = 60


def make_key() -> None:
    if not store.read("key"):
        store.write("key", KEY_ID, RSAAlgorithm.to_jwk(rsa.generate_private_key(65537, 2048)))


def own_keys() -> list[dict[str, Any]]:
    return [
        {**RSAAlgorithm.to_jwk(_read_key(text).public_key(), as_dict=True), "kid": key_id, "alg": "RS256"}
        for key_id, text in store.read("key").items()
    ]


def sign(claims: dict[str, Any], now: datetime) -> str:
    times = {"iat": int(now.timestamp()), "exp": int(now.timestamp()) + LAUNCH_SECONDS}
    return jwt.encode(claims | times, _read_key(store.read("key")[KEY_ID]), "RS256", {"kid": KEY_ID})


def from_pathloom(token: str, audience: str) -> dict[str, Any]:
    """Its key is read, not fetched: a web worker that waited for its own server could run out of threads."""
    try:
        return jwt.decode(token, jwt.PyJWK(public_keys()["keys"][0]), ["RS256"], audience=audience, issuer=CLIENT_ID)
    except jwt.PyJWTError:
        raise PermissionDenied from None


@cache
def _read_key(text: str) -> Any:
    return RSAAlgorithm.from_jwk(text)
