"""What a placement needs from a person next, and whom it waits for otherwise."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.partners.api import Standing
from pathloom.web.placements.models import LIVE, Feedback, Party, Placement, Stage
from pathloom.web.placements.parties import placements_of
from pathloom.web.placements.sweeping import PATIENCE
from pathloom.web.placements.viewing import Sight, in_full, sights_of
from pathloom.web.ui.api import format_date

LINGERS = timedelta(days=30)  # how long a missing assessment stays on its supervisor's list
UNSUPERVISED = Q(supervisor=None) | Q(supervisor__is_active=False)


@dataclass(frozen=True)
class Step:
    text: str
    label: str
    url: str
    action: str = ""  # on the placement's own page, its button posts this to "placements:act"


def unsupervised() -> QuerySet[Placement]:
    return Placement.objects.filter(UNSUPERVISED, stage__in=LIVE)


def awaiting(user: User, now: datetime) -> list[tuple[Sight, Step]]:
    """Each placement that waits for her, oldest first, with its first step."""
    disputed = Feedback.objects.filter(ruling="").exclude(dispute="").values("place__placement")
    live = Q(stage__in=LIVE)
    if user.is_staff_member:
        stuck = Q(escalated__isnull=False) | Q(project__company__standing=Standing.SUSPENDED)
        hers = Q(supervisor=user) | Q(project__author=user) | Q(project__company=None, project__author=None)
        live &= UNSUPERVISED | stuck | hers | Q(stage=Stage.AGREEING, created__lte=now - PATIENCE)
    lately = Q(stage=Stage.COMPLETED, supervisor=user, ended__gte=now - LINGERS)
    found = in_full(placements_of(user).filter(live | lately | Q(pk__in=disputed)).order_by("pk"))
    firsts = ((each, next(steps_of(each, timezone.localdate(now)), None)) for each in sights_of(user, found))
    return [(sight, step) for sight, step in firsts if step]


def steps_of(sight: Sight, today: date) -> Iterator[Step]:
    placement, project = sight.placement, sight.placement.project
    if not project.company_id and project.author_id not in (None, sight.user.pk):
        # Staff may act for any of the university's projects, but it waits for its author.
        sight = replace(sight, parties=sight.parties - {Party.COMPANY})
    page = placement.get_absolute_url()
    if sight.is_asked:
        text = _("You have a place on this project. The company learns your name only if you confirm it.")
        yield Step(text, _("Confirm my place"), page, "confirm")
    if sight.must_sign:
        text = _("A change to the agreement is proposed.") if placement.in_force else _("The agreement is ready.")
        yield Step(text, _("Read and accept"), reverse("placements:agreement", args=[placement.pk]))
    if Party.STAFF in sight.parties and placement.is_live and not placement.is_supervised:
        yield Step(_("This team has no supervisor."), _("Choose a supervisor"), f"{page}#supervisor")
    elif sight.user.is_teacher and Party.COMPANY in sight.parties and placement.is_live and not placement.is_supervised:
        yield Step(_("This team has no supervisor."), _("Supervise it"), page, "supervise")
    if sight.oversees and placement.stage == Stage.AGREEING and placement.lacks_company:
        text = _("The work cannot start without the company. Wait for it, or release the students.")
        yield Step(text, _("Cancel the work"), reverse("placements:cancel", args=[placement.pk]))
    if placement.stage == Stage.AGREEING:
        yield from _unanswered(sight, today)
    elif placement.stage == Stage.WORKING:
        yield from _working(sight, today)
    elif placement.stage in (Stage.ASSESSING, Stage.COMPLETED):
        yield from _assessing(sight)


def _unanswered(sight: Sight, today: date) -> Iterator[Step]:
    """One person who never answers would hold up all the others."""
    placement, agreement = sight.placement, sight.placement.agreement
    if today - timezone.localdate(agreement.created) < PATIENCE:
        return
    if Party.SUPERVISOR in sight.parties:
        for place in placement.team:
            if not agreement.acceptance(Party.STUDENT, place.student_id):
                text = _("%(name)s has not accepted for a week or more.") % {"name": place.student.name}
                yield Step(text, _("Take off the project"), reverse("placements:leave", args=[placement.pk, place.pk]))
    elif Party.STAFF in sight.parties and not agreement.acceptance(Party.SUPERVISOR, placement.supervisor_id):
        text = _("After a week, no supervisor has accepted the agreement.")
        if placement.is_supervised:
            yield Step(text, _("Choose a supervisor"), f"{placement.get_absolute_url()}#supervisor")


def _working(sight: Sight, today: date) -> Iterator[Step]:
    placement = sight.placement
    if sight.reviews:
        for each in placement.milestones.all():
            if each.awaits_review:
                text = _("“%(title)s” has been handed in.") % {"title": each.shown_title}
                yield Step(text, _("Review the work"), each.get_absolute_url())
        if placement.is_delivered:
            text = _("Every milestone is accepted. Add another, or end the work and open the feedback.")
            yield Step(text, _("End the work"), placement.get_absolute_url(), "finish")
    owed = [each for each in placement.milestones.all() if each.is_owed]
    if Party.SUPERVISOR in sight.parties and owed and not owed[0].latest and today - owed[0].due >= PATIENCE:
        text = _("“%(title)s” is a week or more late.") % {"title": owed[0].shown_title}
        yield Step(text, _("Write to the team"), reverse("placements:private", args=[placement.pk]))
    if sight.is_student and owed:
        if owed[0].latest:
            text = _("Changes were asked for to “%(title)s”.")
        else:
            text = _("“%(title)s” was due on %(day)s.") if owed[0].due < today else _("“%(title)s” is due on %(day)s.")
        text %= {"title": owed[0].shown_title, "day": format_date(owed[0].due, "j M Y")}
        yield Step(text, _("Hand in work"), owed[0].get_absolute_url())


def _assessing(sight: Sight) -> Iterator[Step]:
    placement = sight.placement
    for place in placement.team:
        url, assessment = reverse("placements:give_feedback", args=[placement.pk, place.pk]), place.assessment
        if place == sight.place and placement.stage == Stage.ASSESSING and not place.her_feedback:
            yield Step(_("The work is done. Say how it was for you."), _("Give feedback"), url)
        if sight.assesses and not assessment:
            name = {"name": sight.name_of(place.student)}
            yield Step(_("%(name)s has yet to be assessed.") % name, _("Assess %(name)s") % name, url)
        if assessment and assessment.awaits_ruling and sight.judges(assessment):
            text = _("%(name)s disputes an assessment.") % {"name": place.student.name}
            yield Step(text, _("Decide"), reverse("placements:feedback", args=[placement.pk]))


def waiting_for(placement: Placement) -> str:
    """For somebody who has no step of her own."""
    if placement.stage == Stage.AGREEING:
        if not placement.is_supervised:
            return _("The university is finding a supervisor.")
        return _("The work starts once everybody has accepted the agreement.")
    if placement.stage == Stage.ASSESSING and placement.feedback_until:
        text = _("Feedback can be read once everybody has given it, or on %(day)s.")
        return text % {"day": format_date(timezone.localdate(placement.feedback_until), "j M Y")}
    if placement.stage != Stage.WORKING:
        return ""
    if placement.is_delivered:
        return _("Every milestone is accepted. The company or the supervisor can end the work.")
    if any(each.awaits_review for each in placement.milestones.all()):
        return _("Work is waiting for its review.")
    return _("The students are working on the next milestone.")
