"""What other apps use of the review: the queue, and every decision that its pages can make."""

from collections.abc import Iterable
from datetime import datetime

from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course, read_draft
from pathloom.web.studio.api import Proposal, Verdict
from pathloom.web.vetting import commands
from pathloom.web.vetting.contributed import contribution_decided
from pathloom.web.vetting.desk import Desk, Status, item_of
from pathloom.web.vetting.grounds import Argument, register_arguments
from pathloom.web.vetting.models import Standing
from pathloom.web.vetting.ranking import by_value
from pathloom.web.vetting.steps import revisit_step, take_step

__all__ = [
    "Argument",
    "accept_proposals",
    "commands",
    "contribution_decided",
    "offered_proposals",
    "register_arguments",
    "reject_proposals",
    "take_step",
    "undo_last_step",
]


def offered_proposals(course: Course, reader: User | None = None) -> list[Proposal]:
    """Those that can be decided now, most valuable first. Accepting concepts brings out their links.

    Predicted links to other courses are among them only for a `reader` who may read those.
    """
    course.refresh_from_db(fields=["draft"])
    desk = Desk(course, read_draft(course), reader)
    undecided = (each for each in desk.proposals.values() if each.verdict == Verdict.OPEN)
    return by_value(desk, [each for each in undecided if desk.standing(each) is Status.OFFERED])


def accept_proposals(course: Course, proposals: Iterable[Proposal], *, by: User, now: datetime) -> str:
    """In one step, concepts first. Returns a note on those left out, such as a link that would close a cycle."""
    return take_step(course, commands.Decide("accept", tuple(map(item_of, proposals))), by=by, now=now)


def reject_proposals(course: Course, proposals: Iterable[Proposal], *, by: User, now: datetime) -> str:
    return take_step(course, commands.Decide("reject", tuple(map(item_of, proposals))), by=by, now=now)


def undo_last_step(course: Course, *, by: User, now: datetime) -> None:
    if step := course.steps.filter(editor=by, standing=Standing.DONE).first():
        revisit_step(course, commands.Revisit("undo", step.token), by=by, now=now)
