"""Putting students on a project."""

from collections.abc import Collection, Sequence
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.careers.levels import skill_levels
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.placements.models import Place, Placement
from pathloom.web.profiles.api import profile_of
from pathloom.web.projects.api import Project, claim_places

Levels = dict[str, float | None]


def levels_on(student: User, skills: Collection[str], now: datetime) -> Levels:
    """It reads her whole profile, so call it before a transaction."""
    levels = skill_levels(profile_of(student, now).shown)
    return {skill: levels[skill].shown if skill in levels else None for skill in skills}


@transaction.atomic
def place_students(
    project: Project,
    team: Sequence[tuple[User, Levels]],
    *,
    by: User,
    now: datetime,
    klass: Class | None = None,
    unconfirmed: Collection[int] = (),
) -> Placement:
    """All of the team or, with an InputError, none. With a class, `by` is its teacher, who supervises."""
    claim_places(project, len(team))
    if not Project.objects.published().filter(pk=project.pk).exists():
        raise InputError(_("“%(title)s” is not on offer at present.") % {"title": project.title})
    if twice := Place.objects.filter(project=project, student__in=[each for each, _levels in team], left=None).first():
        raise InputError(_("%(name)s has a place on this project already.") % {"name": twice.student.name})
    supervisor = by if klass else project.supervisor
    placement = Placement.objects.create(
        project=project, klass=klass, supervisor=supervisor, skills=project.skills, created=now
    )
    Place.objects.bulk_create(
        Place(
            placement=placement,
            project=project,
            student=student,
            confirmed=None if student.pk in unconfirmed else now,
            levels_before=levels,
        )
        for student, levels in team
    )
    return placement
