"""The end of the work: feedback both ways, completion, and a student's dispute."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.partners.api import staff_members
from pathloom.web.placements.milestones import PLANNERS, may_review
from pathloom.web.placements.models import Feedback, Party, Place, Placement, Stage
from pathloom.web.placements.parties import OVERSEERS, Parties, acting, everybody, locked, overseers, tell
from pathloom.web.placements.placing import levels_on
from pathloom.web.placements.progress import advance
from pathloom.web.placements.rubric import MARKS, rubric_of

FEEDBACK_TIME = timedelta(days=21)
FINISHED = Action("placement.finished", _("Ended the work on a project"))
ASSESSED = Action("placement.assessed", _("Assessed a student's work"))
STOOD_IN = Action("placement.stood_in", _("Assessed a student's work in the company's place"))
DISPUTED = Action("assessment.disputed", _("Disputed an assessment"))
UPHELD = Action("assessment.upheld", _("Upheld a disputed assessment"))
SET_ASIDE = Action("assessment.set_aside", _("Set a disputed assessment aside"))


@transaction.atomic
def finish_work(placement: Placement, *, by: User, now: datetime) -> None:
    placement, parties = acting(placement.pk, by, PLANNERS)
    if placement.stage in (Stage.ASSESSING, Stage.COMPLETED):
        return
    if placement.stage != Stage.WORKING or not placement.is_delivered:
        raise InputError(gettext("The work ends once every milestone is accepted."))
    placement.stage, placement.feedback_until = Stage.ASSESSING, now + FEEDBACK_TIME
    placement.waiting_since = placement.reminded = None
    FINISHED.record(placement.title, by=by, now=now)
    tell(everybody(placement), placement, _("The work on “%(title)s” is done. Feedback is open."), now=now, but=by)
    advance(placement, now, parties)


def may_assess(placement: Placement, parties: Parties) -> bool:
    """After completion the company has read the students' feedback, so only the university can fill a gap."""
    if placement.stage == Stage.COMPLETED:
        return bool(parties & OVERSEERS) and Party.COMPANY not in parties
    return placement.stage == Stage.ASSESSING and may_review(placement, parties)


def give_feedback(
    place: Place,
    marks: Mapping[str, int],
    *,
    satisfaction: int,
    by: User,
    now: datetime,
    skills: Mapping[str, int] | None = None,
    comment: str = "",
) -> Feedback:
    """From the place's student it is on the company, and from anybody else on her. The last completes the placement."""
    by_company = by.pk != place.student_id
    new = Feedback(by_company=by_company, author=by, satisfaction=satisfaction, comment=comment, given=now)
    new.marks, new.skills = dict(marks), dict(skills or {}) if by_company else {}
    kept = _keep(place, new, by, now)
    complete_placement(place.placement_id, now)
    return kept


@transaction.atomic
def _keep(place: Place, new: Feedback, by: User, now: datetime) -> Feedback:
    placement, parties = acting(place.placement_id, by, PLANNERS if new.by_company else {Party.STUDENT})
    place = placement.places.get(pk=place.pk)
    if given := place.assessment if new.by_company else place.her_feedback:
        if all(getattr(given, name) == getattr(new, name) for name in ("author", "marks", "skills", "comment")):
            return given
        raise InputError(gettext("This feedback has been given already."))
    if place.left or not (may_assess(placement, parties) if new.by_company else placement.stage == Stage.ASSESSING):
        raise InputError(gettext("This feedback is not open to you at present."))
    known = set(new.marks) == set(rubric_of(by_company=new.by_company)) and set(new.skills) <= set(placement.skills)
    if not known or not all(each in MARKS for each in (*new.marks.values(), *new.skills.values(), new.satisfaction)):
        raise InputError(gettext("Give each criterion a mark from 1 to 5, and mark only the project's skills."))
    new.place, new.stand_in = place, new.by_company and Party.COMPANY not in parties
    new.save()
    if new.by_company:
        (STOOD_IN if new.stand_in else ASSESSED).record(placement.title, by=by, now=now, person=place.student)
    if placement.stage == Stage.COMPLETED:
        tell([place.student], placement, _("Your work on “%(title)s” has been assessed."), now=now)
    elif all(each.assessment and each.her_feedback for each in placement.team):
        placement.feedback_until = now
    advance(placement, now, parties)
    return new


def complete_placement(placement_id: int, now: datetime) -> None:
    """If its feedback is all in or its time is up. Levels are read first, so they leave its own assessments out."""
    due = Placement.objects.filter(pk=placement_id, stage=Stage.ASSESSING, feedback_until__lte=now)
    if not (found := due.first()):
        return
    levels = {each.pk: levels_on(each.student, found.skills, now) for each in found.team}
    with transaction.atomic():
        placement = locked(placement_id)
        if placement.stage != Stage.ASSESSING:
            return
        for place_id, after in levels.items():
            placement.places.filter(pk=place_id).update(levels_after=after)
        placement.stage, placement.ended = Stage.COMPLETED, now
        tell(everybody(placement), placement, _("“%(title)s” is completed. You can read the feedback."), now=now)
        if not all(each.assessment for each in placement.team):
            text = _("The company did not assess everybody on “%(title)s”. You can do so in its place.")
            tell(overseers(placement) if placement.project.company_id else (), placement, text, now=now)
        advance(placement, now)


@transaction.atomic
def dispute_assessment(place: Place, reason: str, *, by: User, now: datetime) -> None:
    if place.student_id != by.pk:
        raise PermissionDenied
    placement = locked(place.placement_id)
    assessment = placement.places.get(pk=place.pk).assessment
    if placement.stage != Stage.COMPLETED or not assessment:
        raise InputError(gettext("There is no assessment to dispute."))
    if not reason:
        raise InputError(gettext("Give a reason."))
    if assessment.dispute:
        if assessment.dispute == reason:
            return
        raise InputError(gettext("You have disputed this assessment already."))
    assessment.dispute = reason
    assessment.save(update_fields=["dispute"])
    DISPUTED.record(placement.title, by=by, now=now, person=by)
    judges = [each for each in overseers(placement) if each != assessment.author] or staff_members()
    tell(judges, placement, _("A student disputes an assessment on “%(title)s”."), now=now, but=assessment.author)


@transaction.atomic
def rule_on_dispute(place: Place, ruling: str, *, set_aside: bool, by: User, now: datetime) -> None:
    placement, _parties = acting(place.placement_id, by, OVERSEERS)
    assessment = placement.places.get(pk=place.pk).assessment
    if not assessment or not assessment.awaits_ruling:
        raise InputError(gettext("No dispute is waiting for a decision."))
    if assessment.author == by:
        raise InputError(gettext("You gave this assessment, so somebody else must decide."))
    if not ruling:
        raise InputError(gettext("Give a reason."))
    assessment.ruling, assessment.set_aside = ruling, set_aside
    assessment.save(update_fields=["ruling", "set_aside"])
    action = SET_ASIDE if set_aside else UPHELD
    action.record(placement.title, by=by, now=now, person=place.student, reason=ruling)
    tell([place.student], placement, _("Your dispute on “%(title)s” has been decided."), now=now)
