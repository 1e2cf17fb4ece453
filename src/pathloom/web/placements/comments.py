"""A placement's two threads: one for everybody, and one that the company cannot read."""

from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.placements.models import LIVE, Comment, Party, Placement
from pathloom.web.placements.parties import acting, everybody, foremost, overseers, tell
from pathloom.web.placements.progress import advance

RESEND = timedelta(minutes=1)  # the same words again within it are a double click


@transaction.atomic
def add_comment(placement: Placement, text: str, *, by: User, now: datetime, private: bool = False) -> Comment:
    """The private thread stays open after the end."""
    placement, parties = acting(placement.pk, by)
    if private and parties == {Party.COMPANY}:
        raise PermissionDenied
    if not private and placement.stage not in LIVE:
        raise InputError(gettext("This project has ended, and its discussion is closed."))
    if sent := placement.comments.filter(author=by, private=private, text=text, created__gte=now - RESEND).first():
        return sent
    made = placement.comments.create(author=by, party=foremost(parties), private=private, text=text, created=now)
    if private:
        team = [each.student for each in placement.places.select_related("student") if each.is_named]
        path, news = reverse("placements:private", args=[placement.pk]), _("A private comment on “%(title)s”.")
        tell([*team, *overseers(placement)], placement, news, now=now, but=by, path=path)
    else:
        path = reverse("placements:discussion", args=[placement.pk])
        tell(everybody(placement), placement, _("A new comment on “%(title)s”."), now=now, but=by, path=path)
        advance(placement, now, parties)
    return made
