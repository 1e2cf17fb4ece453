"""A project's places. Each change is one conditional update, so that two at once cannot both have the last."""

from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.projects.models import Capacity, Project


class NoPlace(InputError):
    pass


def claim_places(project: Project, count: int) -> None:
    """Until the transaction ends, it also holds back every other claim on this project."""
    if not Capacity.objects.filter(project=project, taken__lte=F("places") - count).update(taken=F("taken") + count):
        if count == 1:
            raise NoPlace(_("The last place on “%(title)s” has just been taken.") % {"title": project.approved_title})
        raise NoPlace(_("“%(title)s” no longer has places for the whole team.") % {"title": project.approved_title})


def free_places(project: Project, count: int) -> None:
    Capacity.objects.filter(project=project).update(taken=F("taken") - count)
