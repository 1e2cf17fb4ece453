"""Milestones, what is handed in for them, and its review."""

from datetime import date, datetime
from uuid import UUID, uuid4

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.placements.models import Deliverable, Milestone, Party, Placement, Stage, Verdict
from pathloom.web.placements.parties import (
    OVERSEERS,
    Parties,
    acting,
    company_people,
    everybody,
    overseers,
    require_unfinished,
    students,
    tell,
)
from pathloom.web.placements.progress import advance
from pathloom.web.ui.api import MAX_FILE_BYTES, printable_name, too_large

PLANNERS = OVERSEERS | {Party.COMPANY}
MOST_MILESTONES = 30
MOST_VERSIONS = 20  # for one milestone, while the latest is not reviewed
REVIEWED = {
    Verdict.ACCEPTED: Action("work.accepted", _("Accepted a project's work")),
    Verdict.CHANGES: Action("work.returned", _("Asked for changes to a project's work")),
}


def may_review(placement: Placement, parties: Parties) -> bool:
    return Party.COMPANY in parties or bool(parties & OVERSEERS and placement.lacks_company)


@transaction.atomic
def save_milestone(
    placement: Placement,
    title: str,
    due: date,
    details: str = "",
    *,
    by: User,
    now: datetime,
    milestone: Milestone | None = None,
) -> Milestone:
    """A new one, or a change to `milestone`."""
    placement, parties = acting(placement.pk, by, PLANNERS)
    require_unfinished(placement)
    if same := placement.milestones.filter(title=title, due=due, details=details).first():
        return same
    if milestone:
        milestone = _open_milestone(placement, milestone.pk)
    elif placement.milestones.count() >= MOST_MILESTONES:
        raise InputError(gettext("A project can have up to %(most)d milestones.") % {"most": MOST_MILESTONES})
    milestone = milestone or Milestone(placement=placement)
    milestone.title, milestone.due, milestone.details = title, due, details
    milestone.save()
    _replanned(placement, parties, by, now)
    return milestone


@transaction.atomic
def remove_milestone(milestone: Milestone, *, by: User, now: datetime) -> None:
    placement, parties = acting(milestone.placement_id, by, PLANNERS)
    require_unfinished(placement)
    milestone = _open_milestone(placement, milestone.pk)
    if milestone.latest:
        raise InputError(gettext("Work has been handed in for this milestone, so it stays."))
    if placement.milestones.count() == 1:
        raise InputError(gettext("A project needs at least one milestone."))
    milestone.delete()
    _replanned(placement, parties, by, now)


def hand_in(
    milestone: Milestone,
    *,
    by: User,
    now: datetime,
    file: File | None = None,
    link: str = "",
    note: str = "",
    token: UUID | None = None,
) -> Deliverable:
    """A new version. The file is written before the lock is taken."""
    if not file and not link:
        raise InputError(gettext("Choose a file, or give a link."))
    if file and file.size > MAX_FILE_BYTES:
        raise InputError(too_large())
    new = Deliverable(author=by, link=link, note=note, handed_in=now, token=token or uuid4())
    if file:
        new.file = default_storage.save(f"placements/{milestone.placement_id}/{uuid4().hex}", file)
        new.file_name = printable_name(file.name or "")
    kept = None
    try:
        kept = _add_version(milestone, new, by, now)
    finally:
        if file and kept is not new:
            new.file.delete(save=False)
    return kept


@transaction.atomic
def _add_version(milestone: Milestone, new: Deliverable, by: User, now: datetime) -> Deliverable:
    placement, parties = acting(milestone.placement_id, by, {Party.STUDENT})
    if sent := Deliverable.objects.filter(milestone=milestone.pk, token=new.token).first():
        return sent
    _require_working(placement)
    milestone = _open_milestone(placement, milestone.pk)
    latest = milestone.latest
    new.milestone, new.number = milestone, latest.number + 1 if latest else 1
    if new.number > MOST_VERSIONS and milestone.awaits_review:
        raise InputError(gettext("There are %(most)d versions already. Wait for a review.") % {"most": MOST_VERSIONS})
    new.save()
    readers = [*company_people(placement), *(overseers(placement) if placement.lacks_company else ())]
    text = _("Work on “%(title)s” has been handed in for review.")
    tell(readers, placement, text, now=now, path=milestone.get_absolute_url())
    advance(placement, now, parties)
    return new


@transaction.atomic
def review_work(deliverable: Deliverable, verdict: Verdict, reply: str = "", *, by: User, now: datetime) -> None:
    placement, parties = acting(deliverable.milestone.placement_id, by, PLANNERS)
    if not may_review(placement, parties):
        raise InputError(gettext("The company reviews the work, unless it has gone silent or is suspended."))
    milestone = placement.milestones.get(pk=deliverable.milestone_id)
    latest = milestone.latest
    if not latest or latest.pk != deliverable.pk:
        raise InputError(gettext("A newer version has been handed in. Review that one."))
    if latest.verdict:
        if (latest.verdict, latest.reply) == (verdict, reply):
            return
        raise InputError(gettext("This version has been reviewed already."))
    _require_working(placement)
    if verdict == Verdict.CHANGES and not reply:
        raise InputError(gettext("Say what should change."))
    latest.verdict, latest.reply, latest.reviewed, latest.stand_in = verdict, reply, now, Party.COMPANY not in parties
    latest.save()
    text = _("Changes were asked for to your work on “%(title)s”.")
    if verdict == Verdict.ACCEPTED:
        placement.milestones.filter(pk=milestone.pk).update(accepted=now)
        text = _("Your work on “%(title)s” was accepted.")
    REVIEWED[verdict].record(placement.title, by=by, now=now)
    tell(students(placement), placement, text, now=now, path=milestone.get_absolute_url())
    if latest.stand_in:
        text = _("The university has reviewed work on “%(title)s” in your place.")
        tell(company_people(placement), placement, text, now=now, path=milestone.get_absolute_url())
    advance(placement, now, parties)


def _require_working(placement: Placement) -> None:
    require_unfinished(placement)
    if placement.stage != Stage.WORKING:
        raise InputError(gettext("The work starts once everybody has accepted the agreement."))


def _open_milestone(placement: Placement, milestone_id: int) -> Milestone:
    if milestone := placement.milestones.filter(pk=milestone_id, accepted=None).first():
        return milestone
    raise InputError(gettext("This milestone has been accepted or removed."))


def _replanned(placement: Placement, parties: Parties, by: User, now: datetime) -> None:
    tell(everybody(placement), placement, _("The milestones of “%(title)s” have changed."), now=now, but=by)
    advance(placement, now, parties)
