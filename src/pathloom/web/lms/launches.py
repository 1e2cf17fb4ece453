"""From an LMS's call to sign somebody in, to a launch that is verified, used once and tied to her browser."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from secrets import token_hex
from urllib.parse import urlencode

from django.core import signing
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.lms.actions import MADE_TEACHER
from pathloom.web.lms.models import Identity, Invitation, Launch, Platform

STATE_LIFE = timedelta(minutes=10)
LAUNCH_LIFE = timedelta(hours=1)  # to choose a class or a link; longer than a state's, so its nonce stays spent


@dataclass(frozen=True)
class State:
    """It travels signed, so that a login stores nothing and any server can take the launch."""

    platform_id: int
    nonce: str
    browser: str
    partitioned: bool


def digest(cookie: str) -> str:
    return sha256(ascii(cookie).encode()).hexdigest()[:32]


def find_platform(issuer: str, client_id: str) -> Platform:
    """An LMS may leave its client ID out."""
    found = Platform.objects.filter(issuer=issuer, active=True, **({"client_id": client_id} if client_id else {}))[:2]
    if len(found) > 1:
        raise InputError(_("This LMS is registered more than once, and did not send its client ID."))
    if not found:
        raise InputError(_("This LMS is not registered here, or is switched off. Tell Pathloom's administrator."))
    return found[0]


def login_address(platform: Platform, hints: Mapping[str, str], launch_url: str, cookie: str, partitioned: bool) -> str:
    """Where the LMS is asked who she is."""
    state = State(platform.pk, token_hex(16), digest(cookie), partitioned)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": launch_url,
        "state": signing.dumps(list(asdict(state).values()), salt="lms state").replace(":", "."),
        "nonce": state.nonce,
        **{name: hints[name] for name in ("login_hint", "lti_message_hint") if name in hints},
    }
    return f"{platform.login_url}{'&' if '?' in platform.login_url else '?'}{urlencode(query)}"


def read_state(text: str, *, max_age: timedelta | None = STATE_LIFE) -> State:
    try:
        return State(*signing.loads(text.replace(".", ":"), salt="lms state", max_age=max_age))
    except signing.BadSignature:
        raise InputError(_("This took too long, or did not start here. Open the link in your LMS again.")) from None


def accept_launch(platform: Platform, state: State, token: str, *, now: datetime) -> Launch:
    from pathloom.web.lms.adapter.messages import read_launch

    message = read_launch(platform, token, state.nonce, now=now)
    fields = {"nonce": state.nonce, "browser": state.browser, "partitioned": state.partitioned}
    try:
        with transaction.atomic():
            launch = Launch.objects.create(platform=platform, message=asdict(message), at=now, **fields)
            if not platform.last_launch or now - platform.last_launch > timedelta(minutes=1):
                Platform.objects.filter(pk=platform.pk).update(last_launch=now)
    except IntegrityError:
        raise InputError(_("This launch has been used. Open the link in your LMS again.")) from None
    return launch


def ticket_for(launch: Launch) -> str:
    return signing.dumps([str(launch.pk), launch.browser], salt="lms launch ticket")


def move_launch(ticket: str, cookie: str) -> str:
    """From its frame to the tab that has this cookie, once, and only before it has signed anybody in. Gives its id."""
    launch_id, browser = signing.loads(ticket, salt="lms launch ticket", max_age=LAUNCH_LIFE)
    Launch.objects.filter(pk=launch_id, browser=browser, user=None).update(browser=digest(cookie), partitioned=False)
    return launch_id


@transaction.atomic
def spend(launch: Launch, identity: Identity, *, teaches: bool, now: datetime) -> User:
    """The one sign-in that a launch is good for. Her first as an instructor can make her a teacher."""
    user = identity.user
    if not user.is_active or user.is_partner:
        raise InputError(_("Your Pathloom account cannot sign in. Ask Pathloom's administrator."))
    if not Launch.objects.filter(pk=launch.pk, user=None).update(user=user):
        raise InputError(_("This launch has been used. Open the link in your LMS again."))
    launch.user = user
    if not identity.first_launch:
        Identity.objects.filter(pk=identity.pk).update(first_launch=now)
    if teaches and launch.platform.makes_teachers and not identity.has_taught:  # once, so that it can be taken away
        Identity.objects.filter(pk=identity.pk).update(has_taught=True)
        if not user.is_teacher:
            user.is_teacher = True
            user.save(update_fields=["is_teacher"])
            MADE_TEACHER.record(launch.platform.name, by=None, person=user, now=now)
    return user


def forget_launches(now: datetime) -> None:
    for old in (
        Launch.objects.filter(at__lt=now - LAUNCH_LIFE),
        Invitation.objects.filter(expires__lt=now - timedelta(days=30)),
    ):
        if old.exists():  # a delete takes the write lock even when it finds nothing
            old.delete()
