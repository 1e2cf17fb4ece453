"""Saving a step, and undoing it.

A step is worked out with no lock held. It is saved on condition that the draft and the verdicts that it changes still
stand as they were read, or else worked out again.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.db import IntegrityError
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.studio.api import CONTRIBUTED, Proposal
from pathloom.web.vetting import commands
from pathloom.web.vetting.contributed import contribution_decided
from pathloom.web.vetting.deciding import carry_out
from pathloom.web.vetting.desk import Desk
from pathloom.web.vetting.models import Standing, Step
from pathloom.web.vetting.patches import PATCH, apply_patch, patch_between

UNDO_DEPTH = 200  # steps of each editor in each course
_ATTEMPTS = 5
_BATCH = 500  # rows in one statement


class _Overtaken(Exception):
    """Somebody else saved first."""


@dataclass(frozen=True)
class Outcome:
    message: str = ""  # why it was refused, or what it left out
    refused: bool = False


def take_step(course: Course, command: commands.Edit, *, by: User, now: datetime) -> str:
    """Returns a note on what it left out, or raises InputError."""
    sent = commands.Sent(secrets.token_hex(12), command)
    (outcome,), _desk = take_steps(course, [sent], by=by, now=now)
    if outcome.refused:
        raise InputError(outcome.message)
    return outcome.message


def take_steps(
    course: Course, batch: Sequence[commands.Sent], *, by: User, now: datetime
) -> tuple[list[Outcome], Desk]:
    """Each is a step of its own, but the draft is read and written once: the faster she decides, the less each costs.

    One whose token has been seen before has no effect.
    """
    outcomes = [Outcome()] * len(batch)

    def change(desk: Desk) -> Callable[[], object]:
        seen = set(course.steps.filter(token__in=[each.token for each in batch]).values_list("token", flat=True))
        steps = []
        for place, sent in enumerate(batch):
            if sent.token in seen or isinstance(sent.command, commands.Revisit):
                continue
            before = desk.begin_step()
            try:
                outcomes[place] = Outcome(carry_out(desk, sent.command))
            except InputError as error:
                outcomes[place] = Outcome(str(error), refused=True)
                desk.abandon_step(before)
                continue
            patch = patch_between(before, desk)
            step = Step(course=course, editor=by, token=sent.token, label=sent.label or _("A decision"), made=now)
            step.patch, step.item = PATCH.dump_json(patch).decode(), _item(sent.command)
            step.standing = Standing.DONE if patch else Standing.FINAL
            steps.append(step)
            seen.add(sent.token)
        return lambda: Step.objects.bulk_create(steps)

    desk = _save(course, change, by, now)
    own = course.steps.filter(editor=by)
    for oldest in own.values_list("pk", flat=True)[UNDO_DEPTH : UNDO_DEPTH + 1]:
        own.filter(pk__lte=oldest).delete()
    return outcomes, desk


def revisit_step(course: Course, command: commands.Revisit, *, by: User, now: datetime) -> Desk:
    """Undo or redo one of her own steps. One that is refused leaves the list, so that she can reach earlier ones."""
    undoing = command.do == "undo"
    start, end = (Standing.DONE, Standing.UNDONE) if undoing else (Standing.UNDONE, Standing.DONE)
    steps = course.steps.filter(editor=by, token=command.step, standing=start)

    def mark() -> None:
        if not steps.update(standing=end):
            raise _Overtaken

    def change(desk: Desk) -> Callable[[], object]:
        if (step := steps.first()) is None:
            return lambda: None
        patch = PATCH.validate_json(step.patch)
        try:
            apply_patch(desk, patch.reversed() if undoing else patch)
        except InputError as error:
            if steps.update(standing=Standing.FINAL):
                message = _("This can no longer be undone. %(why)s") if undoing else _("This cannot be redone. %(why)s")
                raise InputError(message % {"why": error}) from error
            raise _Overtaken from error  # by the same request, sent twice
        return mark

    return _save(course, change, by, now)


def _save(course: Course, change: Callable[[Desk], Callable[[], object]], by: User, now: datetime) -> Desk:
    """`change` returns what to write beside the draft and the verdicts."""
    latest: tuple[Desk, Callable[[], object]]

    def edit(content: Content) -> Content:
        nonlocal latest
        desk = Desk(course, content, by)
        latest = desk, change(desk)
        return desk.content

    def write_rest() -> None:
        desk, write = latest
        _save_verdicts(desk)
        write()
        for item, old in desk.overruled.items():
            if (
                (proposal := desk.proposals.get(item))
                and proposal.kind in CONTRIBUTED
                and old != (proposal.verdict, "")
            ):
                contribution_decided.send(Proposal, proposal=proposal, by=by, now=now)

    for _attempt in range(_ATTEMPTS):
        with suppress(_Overtaken, IntegrityError):
            change_draft(course, edit, now=now, alongside=write_rest)
            return latest[0]
    raise InputError(_("Somebody else is changing the same proposals. Try again."))


def _save_verdicts(desk: Desk) -> None:
    for proposal in desk.withdrawn:
        proposal.delete()
    Proposal.objects.bulk_update([each for each in desk.edited.values() if each.pk], ["edits"], batch_size=_BATCH)
    groups = defaultdict(list)
    for item, old in desk.overruled.items():
        proposal = desk.proposals[item]
        if old is None:
            proposal.save()
        else:
            groups[*old, proposal.verdict, proposal.merged_into].append(proposal.pk)
    for (verdict, into, new_verdict, new_into), ids in groups.items():
        rest = iter(ids)
        while batch := list(islice(rest, _BATCH)):
            rows = Proposal.objects.filter(pk__in=batch, verdict=verdict, merged_into=into)
            if rows.update(verdict=new_verdict, merged_into=new_into) < len(batch):
                raise _Overtaken


def _item(command: commands.Edit) -> str:
    match command:
        case commands.Decide(items=(item, *_)) | commands.AcceptLink(item):
            return item
        case commands.EditConcept(key) | commands.MergeConcept(key):
            return f"concept {key}"[:340]
    return ""
