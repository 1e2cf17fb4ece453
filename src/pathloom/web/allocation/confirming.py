"""Turning a proposal into placements: all of it, or none."""

from datetime import datetime

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.allocation.board import Board, read_board
from pathloom.web.allocation.models import Round, Seat, Stage
from pathloom.web.allocation.rounds import subject_of
from pathloom.web.audit.api import Action
from pathloom.web.notices.api import notify
from pathloom.web.placements.api import levels_on, place_students

CONFIRMED = Action("round.confirmed", gettext_lazy("Placed a class on projects"))


def require_sound(board: Board) -> None:
    if not board.placed:
        raise InputError(_("Nobody has a project yet."))
    if flaws := board.flaws:
        raise InputError(" ".join([_("Nobody was placed."), *flaws]))


def make_placements(round_: Round, now: datetime) -> None:
    """Each student is asked to confirm her place: ranking a project did not agree to its company learning her name."""
    before = read_board(round_, now).groups.values()
    levels = {seat.pk: levels_on(seat.student, each.project.skills, now) for each in before for seat in each.seats}
    with transaction.atomic():
        waiting = Round.objects.filter(pk=round_.pk, stage=Stage.PLACING, revision=round_.revision)
        if not waiting.update(stage=Stage.CONFIRMED):
            return
        board, teacher = read_board(round_, now), round_.teacher
        require_sound(board)
        if teacher is None or levels.keys() != {each.pk for each in board.placed}:
            raise InputError(
                _("Nobody was placed, because the class changed meanwhile. Look it over, and confirm again.")
            )
        for _pk, group in sorted(board.groups.items()):  # one order of locks, for two classes at once
            for team in group.teams:
                placement = place_students(
                    group.project,
                    [(each.student, levels[each.pk]) for each in team.seats],
                    by=teacher,
                    now=now,
                    klass=round_.klass,
                    unconfirmed=[each.student_id for each in team.seats],
                )
                Seat.objects.filter(pk__in=[each.pk for each in team.seats]).update(placement=placement)
        enrolled = [each.student_id for each in (*board.seats, *(seat for seat, _reason in board.absent))]
        round_.seats.exclude(student__in=enrolled).delete()
        round_.seats.update(skills=[])
        text = gettext_lazy("“%(title)s” gave you no place. You can still apply to a project yourself.")
        without = [each.student for each in board.unplaced]
        notify(without, lambda: text % {"title": round_.title}, reverse("projects:list"), now=now)
        CONFIRMED.record(subject_of(round_), by=teacher, now=now)
