"""Saving a step, and undoing it.

A step is worked out with no lock held. It is saved on condition that the draft and the verdicts that it changes still
stand as they were read, or else worked out again.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import islice

from django.db import IntegrityError
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.studio.api import Proposal
from pathloom.web.vetting import commands
from pathloom.web.vetting.deciding import carry_out
from pathloom.web.vetting.desk import Desk
from pathloom.web.vetting.models import Standing, Step
from pathloom.web.vetting.patches import PATCH, apply_patch, patch_between

UNDO_DEPTH = 200  # steps of each editor in each course
_ATTEMPTS = 5
_BATCH = 500  # rows in one statement


class _Overtaken(Exception):
    """Somebody else saved first."""


def take_step(
    course: Course, command: commands.Edit, *, by: User, now: datetime, token: str = "", label: str = ""
) -> str:
    """Returns a note on what it left out, or raises InputError. With the same `token`, again has no effect."""
    step = Step(course=course, editor=by, token=token or secrets.token_hex(12), made=now)
    step.label, step.item, note = label or _("A decision"), _item(command), ""

    def change(desk: Desk) -> Callable[[], None] | None:
        nonlocal note
        if course.steps.filter(token=step.token).exists():
            return None
        before, note = desk.content, carry_out(desk, command)
        patch = patch_between(before, desk)
        step.patch, step.standing = PATCH.dump_json(patch).decode(), Standing.DONE if patch else Standing.FINAL
        return step.save

    _save(course, change, now)
    own = course.steps.filter(editor=by)
    for oldest in own.values_list("pk", flat=True)[UNDO_DEPTH : UNDO_DEPTH + 1]:
        own.filter(pk__lte=oldest).delete()
    return note


def revisit_step(course: Course, command: commands.Revisit, *, by: User, now: datetime) -> None:
    """Undo or redo one of her own steps. One that is refused leaves the list, so that she can reach earlier ones."""
    undoing = command.do == "undo"
    start, end = (Standing.DONE, Standing.UNDONE) if undoing else (Standing.UNDONE, Standing.DONE)
    steps = course.steps.filter(editor=by, token=command.step, standing=start)

    def mark() -> None:
        if not steps.update(standing=end):
            raise _Overtaken

    def change(desk: Desk) -> Callable[[], None] | None:
        if (step := steps.first()) is None:
            return None
        patch = PATCH.validate_json(step.patch)
        try:
            apply_patch(desk, patch.reversed() if undoing else patch)
        except InputError as error:
            if not steps.update(standing=Standing.FINAL):  # the same request, sent again, has just done it
                return None
            message = _("This can no longer be undone. %(why)s") if undoing else _("This cannot be redone. %(why)s")
            raise InputError(message % {"why": error}) from error
        return mark

    _save(course, change, now)


def _save(course: Course, change: Callable[[Desk], Callable[[], None] | None], now: datetime) -> None:
    """`change` returns what to write beside the draft, or None if there is nothing to do."""
    writes: list[Callable[[], None]] = []

    def edit(content: Content) -> Content:
        desk = Desk(course, content)
        write = change(desk)
        writes[:] = [lambda: _save_verdicts(desk), write] if write else []
        return desk.content if write else content

    def write_all() -> None:
        for write in writes:
            write()

    for _attempt in range(_ATTEMPTS):
        with suppress(_Overtaken, IntegrityError):
            change_draft(course, edit, now=now, alongside=write_all)
            return
    raise InputError(_("Somebody else is changing the same proposals. Try again."))


def _save_verdicts(desk: Desk) -> None:
    for proposal in desk.withdrawn:
        proposal.delete()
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
