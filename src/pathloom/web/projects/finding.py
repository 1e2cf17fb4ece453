"""Which projects a person may open, and which take applications."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime

from django.db.models import F, QuerySet
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.partners.api import Review
from pathloom.web.projects.models import Project

Involvement = Callable[[User, Project], bool]
Badges = Callable[[User, Collection[int]], Mapping[int, str]]
_involvements: list[Involvement] = []
_badges: list[Badges] = []


def open_projects(now: datetime) -> QuerySet[Project]:
    """Published, taking applications and with places left. Each comes with its company and capacity."""
    projects: QuerySet[Project] = Project.objects.published().select_related("company", "capacity")
    return projects.filter(
        closed=None, apply_by__gte=timezone.localdate(now), capacity__taken__lt=F("capacity__places")
    )


def overseen_by(user: User) -> QuerySet[Project]:
    """Those that she reads whatever their review. A company's draft is its own."""
    projects = Project.objects.select_related("company", "capacity")
    found: QuerySet[Project] = projects.managed_by(user)
    return projects.exclude(company__isnull=False, review=Review.DRAFT) if user.is_staff_member else found


def register_involvement(is_involved: Involvement) -> None:
    """Say who applied to a project, works on it or supervises it. Its page still opens for them once it is
    unpublished, with its slots and without its brief.
    """
    _involvements.append(is_involved)


def is_involved(user: User, project: Project) -> bool:
    return project.supervisor_id == user.pk or any(each(user, project) for each in _involvements)


def register_badges(badges: Badges) -> None:
    """Given a reader and the ids of the projects in a list, it gives a few words for some, such as "You applied"."""
    _badges.append(badges)


def badges_for(user: User, ids: Collection[int]) -> dict[int, list[str]]:
    given = [each(user, ids) for each in _badges] if ids else []
    return {pk: [words[pk] for words in given if pk in words] for pk in ids}
