"""What a player does before she commits: her draft, hints and the mentor."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.venture.judging import judge
from pathloom.engine.venture.mentor import advise
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Area
from pathloom.errors import InputError
from pathloom.web.game.models import Desk, Mode
from pathloom.web.game.plays import require_turn
from pathloom.web.game.seats import Seat


def save_draft(seat: Seat, plan: Plan) -> None:
    """A draft that arrives after the commit must not replace the plan that was judged. Of two requests at once, each
    keeps the levers that it moved.
    """
    if plan != seat.plan or seat.desk.plan is None:
        desk = Desk.objects.filter(player=seat.player, number=seat.number, verdicts__isnull=True)
        with transaction.atomic():
            _create_desk(seat)
            stored, read = desk.select_for_update().values_list("plan", flat=True).first() or {}, seat.desk.plan or {}
            unmoved = [lever for lever, x in vars(plan).items() if x == getattr(seat.plan, lever)]
            desk.update(
                plan=vars(plan) | {each: stored[each] for each in unmoved if stored.get(each) != read.get(each)}
            )
    seat.plan, seat.desk.plan = plan, vars(plan)


def open_hint(seat: Seat, area: Area) -> None:
    if area not in seat.open_areas:
        raise InputError(_("That is not yours to decide in this turn."))
    with changing_desk(seat) as desk:
        desk.hints = list(dict.fromkeys([*desk.hints, area]))


def mentor_requests(seat: Seat) -> int:
    """How many a turn allows."""
    return 1 if seat.play.mode == Mode.RANKED else 2


def ask_mentor(seat: Seat, plan: Plan, request: int) -> None:
    """Her request number `request` of the turn, counted from 1. The same one sent again changes nothing."""
    if request <= len(seat.desk.advice):
        return
    if len(seat.desk.advice) >= mentor_requests(seat):
        raise InputError(_("%s has no more time for you in this quarter.") % seat.teller.name("mentor"))
    plan, before = seat.check(plan), len(seat.desk.advice)
    advice = advise(seat.teller, seat.position, plan, judge(seat.position, plan, seat.areas))
    with changing_desk(seat) as desk:
        if len(desk.advice) == before:
            desk.advice.append(asdict(advice))


@contextmanager
def changing_desk(seat: Seat) -> Iterator[Desk]:
    """Her desk as it is now, locked. Its hints, advice and forecast are saved afterwards."""
    require_turn(seat.play, seat.number, seat.now)
    with transaction.atomic():
        _create_desk(seat)
        desk = Desk.objects.select_for_update().get(player=seat.player, number=seat.number)
        if desk.verdicts is not None:
            raise InputError(_("Turn %d has just been played.") % seat.number)
        yield desk
        desk.save(update_fields=["hints", "advice", "forecast"])
    seat.desk = desk


def _create_desk(seat: Seat) -> None:
    if seat.desk.pk is None:
        Desk.objects.bulk_create([Desk(player=seat.player, number=seat.number)], ignore_conflicts=True)
