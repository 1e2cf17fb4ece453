"""The signed messages: a launch from the LMS, and a deep link back to it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import jwt
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.exception import LtiException
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.registration import Registration

from pathloom.errors import InputError
from pathloom.web.lms.adapter.keys import platform_keys, registration_of
from pathloom.web.lms.claims import LTI, Message, read_message
from pathloom.web.lms.models import Platform

CLOCK_SLACK = 60  # seconds
DATA = "https://purl.imsglobal.org/spec/lti-dl/claim/data"


class _Launch(MessageLaunch):
    """The library's checks of a token, without its sessions and cookies: `launches` holds the state and the nonce."""

    def __init__(self, token: str) -> None:
        self._token, self._jwt, self._auto_validation = token, {}, False

    def _get_request_param(self, key: str) -> str:
        return self._token

    def verified(self, platform: Platform, now: datetime) -> dict[str, Any]:
        """The library would check no issuer, require no expiry and allow no difference of clocks."""
        keys: Any = platform_keys(platform, jwt.get_unverified_header(self._token).get("kid"), now=now)
        self._registration = Registration().set_key_set({"keys": keys})
        self.validate_jwt_format()
        claims = jwt.decode(
            self._token,
            self.get_public_key()[0],
            algorithms=["RS256", "RS384", "RS512"],
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=CLOCK_SLACK,
            options={"require": ["exp", "iat", "nonce"], "verify_sub": False},
        )
        self.validate_message()
        return claims


def read_launch(platform: Platform, token: str, nonce: str, *, now: datetime) -> Message:
    try:
        claims = _Launch(token).verified(platform, now)
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
        raise InputError(_("The LMS's message is out of date. If this goes on, one server's clock is wrong.")) from None
    except (jwt.PyJWTError, LtiException, AttributeError) as error:  # the last: a claim of the wrong shape
        raise InputError(_("The LMS's message was not accepted: %(cause)s") % {"cause": error}) from None
    is_for_another = (claims.get("azp") or platform.client_id) != platform.client_id
    if is_for_another or not constant_time_compare(ascii(claims["nonce"]), ascii(nonce)):
        raise InputError(_("The LMS's message answers another request. Open the link in your LMS again."))
    if claims[LTI + "message_type"] not in ("LtiResourceLinkRequest", "LtiDeepLinkingRequest"):
        raise InputError(_("Pathloom does not take this kind of message from an LMS."))
    message = read_message(claims)
    if platform.deployments and message.deployment not in platform.deployments.split():
        text = _("The deployment “%(id)s” is not registered. Pathloom's administrator can add it.")
        raise InputError(text % {"id": message.deployment})
    return message


def sign_links(platform: Platform, message: Message, url: str, links: Sequence[tuple[str, dict[str, str]]]) -> str:
    """The answer to a request for deep links. Each link is a title and its custom parameters."""
    settings: Any = message.picking
    answer = DeepLink(registration_of(platform), message.deployment, settings)
    claims = answer.get_message_jwt(
        [DeepLinkResource().set_url(url).set_title(title).set_custom_params(custom) for title, custom in links]
    )
    if claims[DATA] is None:
        del claims[DATA]
    return answer.encode_jwt(claims)
