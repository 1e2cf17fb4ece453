"""A solo run: its screen, what she does there, and each turn's report. Staff reach only their own trials."""

from contextlib import suppress
from datetime import datetime

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.venture.plans import Plan
from pathloom.web.classes.api import EVERYONE, ClassRequest, class_view
from pathloom.web.game.models import Play, Player
from pathloom.web.game.plays import is_closed, why_held
from pathloom.web.game.screen.playing import act, frame_context, screen_context
from pathloom.web.game.screen.report import report_context
from pathloom.web.game.seats import Seat
from pathloom.web.game.turns import AlreadyCommitted, Proposal, commit_turn


def player_or_404(request: ClassRequest, play_id: int, **more: object) -> Player:
    player = get_object_or_404(Player.objects.select_related("play__game"), play=play_id, enrolment=request.me, **more)
    player.enrolment, player.play.klass = request.me, request.klass
    return player


def has_ended(play: Play, now: datetime) -> bool:
    """It was played out, or can no longer be."""
    return bool(play.finished or play.klass.archived or (play.game and is_closed(play.game, now)))


def _seat(request: ClassRequest, play_id: int) -> Seat:
    player = player_or_404(request, play_id, play__in_team=False)
    return Seat(player.play, player, timezone.now(), request.reader.language)


def _url(route: str, play: Play, *more: int) -> str:
    return reverse(f"game:{route}", args=[play.klass_id, play.pk, *more])


def _same(sent: str, value: float) -> bool:
    with suppress(ValueError):
        return round(float(sent), 2) == value
    return False


def _state(play: Play, now: datetime) -> str:
    return f"{play.turns} {why_held(play, now)}"


@class_view(EVERYONE)
def screen(request: ClassRequest, play_id: int) -> HttpResponse:
    player = player_or_404(request, play_id)
    seat = Seat(player.play, player, timezone.now(), request.reader.language)
    play, game = seat.play, seat.play.game
    if has_ended(play, seat.now):
        return redirect(_url("debrief", play))
    if play.in_team:
        return redirect("game:enter", play.klass_id, play.game_id)
    held = why_held(play, seat.now)
    context = {
        "action": _url("act", play),
        "report": play.turns and _url("report", play, play.turns),
        "poll": _url("state", play) if game and (game.live or held) else "",
        "state": _state(play, seat.now),
    }
    if held:
        return render(
            request, "game/held.html", {**frame_context(seat), **context, "held": held, "drafted": bool(seat.desk.plan)}
        )
    return render(request, "game/play.html", {**screen_context(seat), **context})


@class_view(EVERYONE)
@require_POST
def action(request: ClassRequest, play_id: int) -> HttpResponse:
    seat, posted = _seat(request, play_id), request.POST.dict()
    play, number = seat.play, seat.number

    def played_already(sent: dict[str, str], turn: int) -> str:
        played = play.moves.get(number=turn).data["plan"]
        if any(not _same(sent[lever], value) for lever, value in played.items() if lever in sent):
            messages.warning(request, _("This quarter had already been played, with another plan, in another window."))
        return _url("report", play, turn)

    if play.turns and (posted.get("do"), posted.get("turn")) == ("commit", str(play.turns)):  # sent again
        return JsonResponse({"go": played_already(posted, play.turns)})

    def commit(plan: Plan) -> str:
        try:
            commit_turn(play, number, plan, [Proposal(seat.player, plan)], now=seat.now)
        except AlreadyCommitted:
            return played_already(posted, number)
        return _url("report", play, number)

    return act(seat, posted, commit)


@class_view(EVERYONE)
def state(request: ClassRequest, play_id: int) -> HttpResponse:
    """Her page loads again when this changes."""
    return JsonResponse({"state": _state(player_or_404(request, play_id).play, timezone.now())})


@class_view(EVERYONE)
def report(request: ClassRequest, play_id: int, number: int) -> HttpResponse:
    seat = _seat(request, play_id)
    if not 1 <= number <= seat.play.turns:
        raise Http404
    ended = has_ended(seat.play, seat.now)
    context = {
        "onward": _url("debrief" if ended else "play", seat.play),
        "onward_label": _("See your debrief") if ended else _("On to quarter %d") % seat.number,
    }
    return render(request, "game/report.html", {**report_context(seat, number), **context})
