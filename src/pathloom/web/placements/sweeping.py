"""What time does: a milestone comes due, a silent company is reminded and then reported, and feedback closes."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.audit.api import Action
from pathloom.web.partners.api import Standing, staff_members
from pathloom.web.placements.feedback import complete_placement
from pathloom.web.placements.models import LIVE, Milestone, Placement, Stage
from pathloom.web.placements.parties import company_people, locked, overseers, students, tell

PATIENCE = timedelta(days=7)  # before the reminder, and again after it
WARNING = timedelta(days=2)  # before a milestone is due
AT_ONCE = 10  # of each kind, so that a sweep stays quick
ESCALATED = Action("placement.escalated", _("Reported a silent company"))


def sweep_placements(now: datetime) -> None:
    long_ago = now - PATIENCE
    silent = Placement.objects.filter(
        Q(project__company=None) | Q(project__company__standing=Standing.APPROVED),
        Q(reminded=None, waiting_since__lte=long_ago) | Q(reminded__lte=long_ago),
        stage__in=LIVE,
        escalated=None,
    )
    for pk in list(silent.values_list("pk", flat=True)[:AT_ONCE]):
        with transaction.atomic():
            placement = locked(pk)
            if silent.filter(pk=pk).exists():
                (_escalate if placement.reminded else _remind)(placement, now)
                placement.save()
    closing = Placement.objects.filter(stage=Stage.ASSESSING, feedback_until__lte=now)
    for pk in list(closing.values_list("pk", flat=True)[:AT_ONCE]):
        complete_placement(pk, now)
    _warn_of_milestones(now)


def _warn_of_milestones(now: datetime) -> None:
    soon = timezone.localdate(now) + WARNING
    near = Milestone.objects.filter(placement__stage=Stage.WORKING, accepted=None, due__lte=soon)
    unwarned = near.filter(Q(reminded_of=None) | ~Q(reminded_of=F("due")))
    for pk, placement_id in list(unwarned.values_list("pk", "placement")[:AT_ONCE]):
        with transaction.atomic():
            placement = locked(placement_id)
            if milestone := unwarned.filter(pk=pk).first():
                placement.milestones.filter(pk=pk).update(reminded_of=milestone.due)
                if milestone.is_owed:
                    text = _("A milestone of “%(title)s” is coming due.")
                    tell(students(placement), placement, text, now=now, path=milestone.get_absolute_url())


def _remind(placement: Placement, now: datetime) -> None:
    placement.reminded = now
    text = _(
        "Students on “%(title)s” have waited a week for you. In another week the university may act in your place."
    )
    tell(company_people(placement), placement, text, now=now)


def _escalate(placement: Placement, now: datetime) -> None:
    placement.escalated = now
    ESCALATED.record(placement.title, by=None, now=now)
    text = _("The company behind “%(title)s” has gone silent. The supervisor decides how the work goes on.")
    tell([*overseers(placement), *staff_members(), *students(placement)], placement, text, now=now)
    text = _("The university may now review and assess the work on “%(title)s” in your place.")
    tell(company_people(placement), placement, text, now=now)
