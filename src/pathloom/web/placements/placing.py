"""Putting students on a project, and a teacher over them."""

from collections.abc import Collection, Sequence
from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.careers.levels import skill_levels
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import Class
from pathloom.web.placements.agreements import TERMS
from pathloom.web.placements.models import FINAL_DELIVERY, Place, Placement
from pathloom.web.placements.parties import company_people, locked, overseers, require_unfinished, students, tell
from pathloom.web.placements.progress import advance
from pathloom.web.profiles.api import profile_of
from pathloom.web.projects.api import Project, claim_places

Levels = dict[str, float | None]
SUPERVISED = Action("placement.supervised", gettext_lazy("Set a project's supervisor"))
CONFIRMED = Action("place.confirmed", gettext_lazy("Confirmed a place on a project"))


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
        raise InputError(_("“%(title)s” is not on offer at present.") % {"title": project.approved_title})
    if twice := Place.objects.filter(project=project, student__in=[each for each, _levels in team], left=None).first():
        raise InputError(_("%(name)s has a place on this project already.") % {"name": twice.student.name})
    supervisor = by if klass else project.supervisor
    placement = Placement.objects.create(
        project=project, title=project.title, klass=klass, supervisor=supervisor, skills=project.skills, created=now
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
    terms = {name: getattr(project, "text" if name == "brief" else name) for name in TERMS}
    placement.agreements.create(number=1, created=now, **terms)
    placement.milestones.create(title=str(FINAL_DELIVERY), due=project.ends)
    _announce(placement, by, now)
    advance(placement, now)
    return placement


def _announce(placement: Placement, by: User, now: datetime) -> None:
    asked = [each.student for each in placement.team if not each.confirmed]
    tell(asked, placement, gettext_lazy("You have a place on “%(title)s”. Confirm or decline it."), now=now)
    signing = [*students(placement), *company_people(placement)]
    if placement.supervisor:
        signing.append(placement.supervisor)
    else:
        tell(overseers(placement), placement, gettext_lazy("“%(title)s” needs a supervisor."), now=now)
    tell(signing, placement, gettext_lazy("The agreement for “%(title)s” is ready to accept."), now=now, but=by)


@transaction.atomic
def confirm_place(place: Place, *, by: User, now: datetime) -> None:
    """From now on the company sees her name."""
    if place.student_id != by.pk:
        raise PermissionDenied
    placement = locked(place.placement_id)
    require_unfinished(placement)
    place = placement.places.get(pk=place.pk)
    if place.left:
        raise InputError(_("This place has been given up."))
    if not place.confirmed:
        placement.places.filter(pk=place.pk).update(confirmed=now)
        CONFIRMED.record(placement.title, by=by, now=now, person=by)
        text = gettext_lazy("A student has confirmed a place on “%(title)s”.")
        tell(company_people(placement), placement, text, now=now)
        advance(placement, now)


@transaction.atomic
def set_supervisor(placement: Placement, teacher: User, *, by: User, now: datetime) -> None:
    """A teacher volunteers where there is none. Staff assign or replace one."""
    if not (by.is_staff_member or (by == teacher and by.is_teacher)):
        raise PermissionDenied
    placement = locked(placement.pk)
    if placement.supervisor == teacher:
        return
    if not (teacher.is_teacher and teacher.is_active):
        raise InputError(_("Only a teacher can supervise."))
    if not placement.is_live:
        raise InputError(_("This project has ended."))
    if placement.is_supervised and not by.is_staff_member:
        raise InputError(_("Another teacher has just taken this on."))
    if placement.supervisor:
        text = gettext_lazy("Another teacher now supervises a team of yours on “%(title)s”.")
        tell([placement.supervisor], placement, text, now=now, but=by, path=reverse("placements:list"))
    placement.supervisor = teacher
    SUPERVISED.record(placement.title, by=by, now=now, person=teacher)
    tell([teacher], placement, gettext_lazy("You now supervise “%(title)s”."), now=now, but=by)
    others = [*students(placement), *company_people(placement)]
    tell(others, placement, gettext_lazy("“%(title)s” has a new supervisor."), now=now, but=by)
    advance(placement, now)
