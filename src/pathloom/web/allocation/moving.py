"""A teacher's own changes to a proposal. They may break a limit, which then stops her from confirming."""

from collections.abc import Collection
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.matching.teams import form_teams
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.allocation.board import Board, Group, read_board
from pathloom.web.allocation.models import Round, Seat
from pathloom.web.allocation.rounds import editable
from pathloom.web.placements.api import Place


@transaction.atomic
def set_pins(round_: Round, student_ids: Collection[int], *, pinned: bool, by: User) -> None:
    """A pinned student keeps her project through every run."""
    round_ = editable(round_.pk, by)
    round_.seats.filter(student__in=student_ids, project__isnull=False).update(pinned=pinned)
    if not pinned:  # a better allocation may now be possible
        Round.objects.filter(pk=round_.pk).update(edited=True, causes=[])


@transaction.atomic
def move_student(
    round_: Round, student_id: int, project_id: int | None, *, by: User, now: datetime, team: int | None = None
) -> None:
    """To a project, where she is pinned, or with None to wherever the next run puts her."""
    board, seat = _begin(round_, student_id, by, now)
    if seat.sits_out:
        raise InputError(_("%(name)s chose not to take part.") % {"name": seat.student.name})
    group = board.groups.get(project_id or 0)
    if project_id and not (group and group.on_offer):
        raise InputError(_("That project is no longer on offer in this round."))
    if group and Place.objects.filter(project=group.project, student=student_id, left=None).exists():
        raise InputError(_("%(name)s has a place on this project already.") % {"name": seat.student.name})
    if not (group and seat in group.seats):
        _lift(board, seat)
        seat.team = min(group.teams, key=lambda each: len(each.seats)).number if group and group.seats else 1
        if group:
            group.seats.append(seat)
    seat.project_id, seat.team, seat.pinned, seat.left_out = project_id, team or seat.team, bool(group), False
    seat.save()
    if group and not team:
        _mend_teams(group)


@transaction.atomic
def leave_out(round_: Round, student_id: int, *, by: User, now: datetime) -> None:
    board, seat = _begin(round_, student_id, by, now)
    _lift(board, seat)
    seat.project, seat.pinned, seat.left_out = None, False, True
    seat.save()


def _begin(round_: Round, student_id: int, by: User, now: datetime) -> tuple[Board, Seat]:
    round_ = editable(round_.pk, by)
    board = read_board(round_, now)
    if (seat := board.seat_of(student_id)) is None:
        raise InputError(_("This student is no longer in the class."))
    round_.revision, round_.edited, round_.causes, round_.error = round_.revision + 1, True, [], ""
    round_.save()
    return board, seat


def _lift(board: Board, seat: Seat) -> None:
    group = board.groups.get(seat.project_id or 0)
    if group and seat in group.seats:
        group.seats.remove(seat)
        _mend_teams(group)


def _mend_teams(group: Group) -> None:
    """Teams that still fit stay as they are."""
    if group.teams_fit:
        return
    seats = {str(each.student_id): each for each in group.seats}
    teams = form_teams(group.limits, {key: frozenset(each.skills) for key, each in seats.items()})
    for number, members in enumerate(teams, start=1):
        for key in members:
            seats[key].team = number
    Seat.objects.bulk_update(group.seats, ["team"])
