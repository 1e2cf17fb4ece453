"""Letting an LMS register itself, and what it is told of this site."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.lms.actions import REGISTERED
from pathloom.web.lms.forms import PlatformForm
from pathloom.web.lms.models import Invitation, Platform
from pathloom.web.ui.api import absolute_url

INVITATION_LIFE = timedelta(days=7)


@dataclass(frozen=True)
class Tool:
    """This site's addresses."""

    login: str
    launch: str
    keys: str
    logo: str


def tool_of(request: HttpRequest) -> Tool:
    paths = [reverse("lms:login"), reverse("lms:launch"), reverse("lms:keys"), static("ui/logo.svg")]
    return Tool(*(absolute_url(request, path) for path in paths))


@transaction.atomic
def invite(admin: User, *, now: datetime) -> Invitation:
    """A new link ends the earlier ones."""
    Invitation.objects.filter(expires__gt=now).update(expires=now)
    return Invitation.objects.create(by=admin, expires=now + INVITATION_LIFE)


def require_open(invitation: Invitation, now: datetime) -> None:
    if invitation.expires <= now or not (invitation.by.is_admin and invitation.by.is_active):
        raise InputError(_spent())


def register(invitation: Invitation, tool: Tool, address: str, token: str, seen_at: str, *, now: datetime) -> Platform:
    """`address` is that of the LMS's configuration, and `seen_at` the site that showed the page."""
    from pathloom.web.lms.adapter.registration import register_with

    mine = Invitation.objects.filter(pk=invitation.pk)
    if not mine.filter(expires__gt=now).update(expires=now):
        raise InputError(_spent())
    try:
        told = register_with(tool, address, token)
        form = PlatformForm({**told, "frame_origins": seen_at, "active": True, "makes_teachers": True})
        if not form.is_valid():
            name, (problem, *_more) = next(iter(form.errors.items()))
            text = _("The LMS's details were not accepted. %(field)s: %(problem)s")
            raise InputError(text % {"field": form[name].label, "problem": problem})
    except InputError:
        mine.update(expires=invitation.expires)
        raise
    with transaction.atomic():
        REGISTERED.record(form.instance.name, by=invitation.by, now=now)
        return form.save()


def _spent() -> str:
    return _("This registration link has been used, or has expired. Pathloom's administrator can make a new one.")
