"""Which projects a person may open, and which take applications."""

from collections.abc import Callable
from datetime import datetime

from django.db.models import F, QuerySet
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.projects.models import Project

Involvement = Callable[[User, Project], bool]
_involvements: list[Involvement] = []


def open_projects(now: datetime) -> QuerySet[Project]:
    """Published, taking applications and with places left. Each comes with its company and capacity."""
    projects: QuerySet[Project] = Project.objects.published().select_related("company", "capacity")
    return projects.filter(
        closed=None, apply_by__gte=timezone.localdate(now), capacity__taken__lt=F("capacity__places")
    )


def register_involvement(is_involved: Involvement) -> None:
    """Say who applied to a project, works on it or supervises it. Its page still opens for them once it is
    unpublished, as it was last approved.
    """
    _involvements.append(is_involved)


def is_involved(user: User, project: Project) -> bool:
    return project.supervisor_id == user.pk or any(each(user, project) for each in _involvements)
