"""OpenID Connect's code flow through django-allauth. Import it only while single sign-on is on.

It adds the checks that the library leaves out: the issuer that discovery names, HTTPS, the nonce, that there is an ID
token at all, and that the user info is of the same person.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_urlsafe
from typing import Any
from urllib.parse import quote_plus

import requests
from allauth.socialaccount.internal import statekit
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Client, OAuth2Error
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.sign_on_settings import DISCOVERY, SignOn, is_protected
from pathloom.web.ui.api import absolute_url

PROVIDER_ID = "institution"
DISCOVERY_SECONDS = 600

logger = logging.getLogger(__name__)


class Provider(OpenIDConnectProvider):
    def __init__(self, request: HttpRequest, site: SignOn) -> None:
        options = {"server_url": site.issuer + DISCOVERY, "scope": site.scopes, "oauth_pkce_enabled": True}
        app = SocialApp(provider_id=PROVIDER_ID, client_id=site.client_id, secret=site.secret, settings=options)
        super().__init__(request, app)
        self.site = site

    def get_oauth2_adapter(self, request: HttpRequest) -> "Adapter":
        return Adapter(request, self)

    def sociallogin_from_response(self, request: HttpRequest, response: dict[str, Any]) -> SocialLogin:
        """The claims alone: who she is here is not the library's to decide."""
        return SocialLogin(account=SocialAccount(extra_data=response))


class Client(OAuth2Client):
    consumer_key: str
    consumer_secret: str

    def get_access_token(self, *arguments: Any, **options: Any) -> Any:
        """Basic authentication takes both form-encoded (RFC 6749, 2.3.1), which the library leaves out."""
        if self.basic_auth:
            self.consumer_key, self.consumer_secret = quote_plus(self.consumer_key), quote_plus(self.consumer_secret)
        return super().get_access_token(*arguments, **options)

    def get_redirect_url(self, authorization_url: str, scope: Any, extra_params: Any) -> str:
        """The endpoint may have a query of its own."""
        query = super().get_redirect_url("", scope, extra_params)[1:]
        return f"{authorization_url}{'&' if '?' in authorization_url else '?'}{query}"


class Adapter(OpenIDConnectOAuth2Adapter):
    client_class = Client

    def __init__(self, request: HttpRequest, provider: Provider) -> None:
        super().__init__(request, PROVIDER_ID)
        self.provider = provider

    def get_provider(self) -> Provider:
        return self.provider

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return absolute_url(request, reverse("sso:back"))

    @property
    def basic_auth(self) -> bool:
        """Basic is the specification's default."""
        return "client_secret_post" not in self.openid_config.get("token_endpoint_auth_methods_supported", [])

    @cached_property
    def openid_config(self) -> Any:
        return cache.get_or_set(f"sso:{self.provider.site.issuer}", self._discover, DISCOVERY_SECONDS)

    def _discover(self) -> dict[str, Any]:
        found = super().openid_config
        if found["issuer"].rstrip("/") != self.provider.site.issuer:
            raise OAuth2Error(f"The provider calls itself {found['issuer']!r}: set PATHLOOM_OIDC_ISSUER to that")
        names = ["authorization_endpoint", "token_endpoint", *({"userinfo_endpoint"} & set(found))]
        if not all(is_protected(found[name]) for name in names):
            raise OAuth2Error("The provider names an endpoint that is not HTTPS")
        return found


def begin(request: HttpRequest, site: SignOn, onward: str, *, afresh: bool) -> HttpResponse:
    """Sends her to the provider. `afresh` has it ask who she is, even if it remembers somebody."""
    nonce = token_urlsafe(24)
    asked = {"nonce": nonce, **({"prompt": "login"} if afresh else {})}
    with _failures():
        return Provider(request, site).redirect(request, "login", onward, {"nonce": nonce}, auth_params=asked)


def finish(request: HttpRequest, site: SignOn) -> tuple[dict[str, Any], str]:
    """Her claims, and where she was going."""
    state = statekit.unstash_state(request, provider_id=PROVIDER_ID, state_id=request.GET.get("state", ""))
    if state is None:
        raise InputError(_("That sign-in has expired, or was begun in another browser. Please try again."))
    if request.GET.get("error") == "access_denied":
        raise InputError(_("The sign-in was cancelled, or your institution does not let you use this site."))
    provider = Provider(request, site)
    adapter, app = provider.get_oauth2_adapter(request), provider.app
    with _failures():
        if not request.GET.get("code"):
            raise OAuth2Error(f"The provider sent no code, but the error {request.GET.get('error', '')[:100]!r}")
        tokens = adapter.get_access_token_data(
            request, app, adapter.get_client(request, app), state["pkce_code_verifier"]
        )
        app.settings["fetch_userinfo"] = "userinfo_endpoint" in adapter.openid_config
        said = adapter.complete_login(request, app, adapter.parse_token(tokens), response=tokens).account.extra_data
        return _checked(said, site, state["data"]["nonce"]), state.get("next", "/")


def _checked(said: dict[str, Any], site: SignOn, nonce: str) -> dict[str, Any]:
    token = said["id_token"]
    details, subject = said.get("userinfo", token), token["sub"]
    if token.get("nonce") != nonce or token.get("azp", site.client_id) != site.client_id or "exp" not in token:
        raise OAuth2Error("The ID token was not made for this sign-in")
    if not (0 < len(subject) < 256 and subject.isprintable()) or details["sub"] != subject:
        raise OAuth2Error("The ID token and the user info do not name one person")
    return details | token


@contextmanager
def _failures() -> Iterator[None]:
    """She gets plain words, and the operator the cause."""
    try:
        yield
    except (requests.ConnectionError, requests.Timeout) as error:
        logger.warning("Single sign-on failed: %s", str(error))
        raise InputError(_("Your institution's sign-in service cannot be reached. Please try again soon.")) from error
    except (OAuth2Error, requests.RequestException, ValueError, LookupError, TypeError, AttributeError) as error:
        if isinstance(error, OAuth2Error | requests.RequestException):  # their words are about the protocol
            logger.warning("Single sign-on failed: %.300r %.200s", str(error), str(error.__cause__ or ""))
        else:  # the library checks no shapes, and the log withholds a message that may quote her claims
            logger.warning("Single sign-on failed on an answer of the wrong shape", exc_info=True)
        text = _(
            "Your institution's sign-in service gave an answer that cannot be used. Tell this site's administrator."
        )
        raise InputError(text) from error
