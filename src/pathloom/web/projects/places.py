"""A project's places. Each change is one conditional update, so that two at once cannot both have the last."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.partners.api import save_post
from pathloom.web.projects.models import Capacity, Project


class NoPlace(InputError):
    pass


@transaction.atomic
def save_project(project: Project, *, by: User, now: datetime, submit: bool = True) -> None:
    is_new = project.pk is None
    save_post(project, by=by, now=now, submit=submit)
    if is_new:
        Capacity.objects.create(project=project, places=project.places)
    elif not Capacity.objects.filter(project=project, taken__lte=project.places).update(places=project.places):
        raise InputError(_("More places than that are taken already."))


def claim_places(project: Project, count: int) -> None:
    """Until the transaction ends, it also holds back every other claim on this project."""
    if not Capacity.objects.filter(project=project, taken__lte=F("places") - count).update(taken=F("taken") + count):
        if count == 1:
            raise NoPlace(_("The last place on “%(title)s” has just been taken.") % {"title": project.title})
        raise NoPlace(_("“%(title)s” no longer has places for the whole team.") % {"title": project.title})


def free_places(project: Project, count: int) -> None:
    Capacity.objects.filter(project=project).update(taken=F("taken") - count)
