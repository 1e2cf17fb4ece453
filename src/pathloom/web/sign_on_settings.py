"""The site's OpenID Connect provider, as the environment names it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from re import fullmatch

from pathloom.errors import InputError

DISCOVERY = "/.well-known/openid-configuration"
ALLAUTH_APPS = ["pathloom.web.sso.allauth_apps.Account", "pathloom.web.sso.allauth_apps.SocialAccount"]


@dataclass(frozen=True)
class SignOn:
    issuer: str  # with no slash at its end
    client_id: str
    secret: str = field(repr=False)
    name: str = ""
    username_claim: str = ""  # holds a student's username here, as the operator vouches
    scopes: tuple[str, ...] = ("openid", "profile", "email")


def is_protected(url: object) -> bool:
    """HTTPS, but for a trial with both on one computer."""
    origin = r"(https://[A-Za-z0-9.-]+|http://(localhost|127\.0\.0\.1))(:[0-9]{1,5})?"
    return isinstance(url, str) and bool(fullmatch(origin + r"([/?][!-~]*)?", url))


def read_sign_on(environment: Mapping[str, str]) -> SignOn | None:
    issuer, client_id, secret, name, claim, scopes = (
        environment.get(f"PATHLOOM_OIDC_{key}", "").strip()
        for key in ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "NAME", "USERNAME_CLAIM", "SCOPES")
    )
    if not issuer:
        return None
    issuer = issuer.rstrip("/").removesuffix(DISCOVERY).rstrip("/")
    if not is_protected(issuer) or "?" in issuer or len(issuer) > 255:
        raise InputError(
            "PATHLOOM_OIDC_ISSUER: give the provider's issuer, as in https://login.example.edu/realms/main."
        )
    if not (client_id and secret):
        raise InputError("With PATHLOOM_OIDC_ISSUER, set PATHLOOM_OIDC_CLIENT_ID and PATHLOOM_OIDC_CLIENT_SECRET too.")
    if claim.lower() in ("email", "mail", "name", "nickname"):
        raise InputError(
            f"PATHLOOM_OIDC_USERNAME_CLAIM={claim} would let people choose whose account they open. "
            "Name a claim that only the institution can set, or leave it out."
        )
    if not find_spec("allauth"):
        raise InputError("PATHLOOM_OIDC_ISSUER is set, and single sign-on needs: pip install 'pathloom[sso]'")
    asked = dict.fromkeys([*SignOn.scopes, *scopes.replace(",", " ").split()])
    return SignOn(issuer, client_id, secret, name, claim, tuple(asked))
