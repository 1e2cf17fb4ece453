"""One game: its board, the projector's view of it, and the live controls."""

from hashlib import blake2s
from typing import Any

from django.contrib import messages
from django.db.models import Count, Max, Sum
from django.http import FileResponse, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, ClassRequest, Enrolment, class_view, students_in_view
from pathloom.web.game.api import Game, Live, is_closed
from pathloom.web.hosting import live
from pathloom.web.hosting.board import board_of, phase_of
from pathloom.web.hosting.export import export_results
from pathloom.web.hosting.marks import FEW_DECISIONS, marks_of
from pathloom.web.hosting.views.games import cover_of, game_or_404, teller_for
from pathloom.web.scenarios.api import unmapped_concepts
from pathloom.web.ui.api import absolute_url, paginate, table_download

TILES_SHOWN = 300
TILES_PROJECTED = 16  # what one screen holds
LOBBY_PROJECTED = 24
ABSENT_SHOWN = 300


@class_view(STAFF)
def room(request: ClassRequest, game_id: int, *, projector: bool) -> HttpResponse:
    game, klass = game_or_404(request, game_id), request.klass
    context = {
        **_board(request, game, _stamp(request, game), projector),
        "title": game.title,
        "cover": cover_of(request, game.scenario),
        "unmapped": 0 if projector else len(unmapped_concepts(klass, game.scenario)),
        "concepts": len(game.scenario.concepts),
        "thin": [] if projector else _thinly_marked(request, game),
        "few": FEW_DECISIONS,
    }
    return render(request, "hosting/projector.html" if projector else "hosting/game.html", context)


@class_view(STAFF)
def board(request: ClassRequest, game_id: int, *, projector: bool) -> HttpResponse:
    """What the page asks for every few seconds: nothing, while the stamp that it has still holds."""
    game = game_or_404(request, game_id)
    stamp = _stamp(request, game)
    if request.headers.get("Board-Stamp") == stamp:
        return HttpResponse(status=204)
    return render(request, "hosting/board.html", _board(request, game, stamp, projector))


@class_view(STAFF)
@require_POST
def control(request: ClassRequest, game_id: int) -> HttpResponse:
    """An assistant may run the room, but ending a game gives its grades."""
    game, now, posted = game_or_404(request, game_id), timezone.now(), request.POST
    try:
        match posted.get("step", "").partition(":"):
            case "start", _colon, _nothing:
                live.start_game(game, now=now, turn_by_turn="turn_by_turn" in posted)
            case "pause", _colon, _nothing:
                live.pause_game(game)
            case "resume", _colon, _nothing:
                live.resume_game(game)
            case "open", _colon, turn if len(turn) < 3 and (turn.isdecimal() or not turn):
                live.open_turns(game, int(turn) if turn else None)
            case "end", _colon, turn if request.me.is_teacher and len(turn) < 3 and (turn.isdecimal() or not turn):
                live.end_game(game, now=now, turns=int(turn) if turn else None)
            case "reopen", _colon, _nothing if request.me.is_teacher:
                live.reopen_game(game)
            case _:
                raise InputError(_("You cannot do that to this game."))
    except InputError as error:
        messages.error(request, str(error))
    return redirect("hosting:projector" if "projector" in posted else "hosting:game", request.klass.pk, game.pk)


@class_view(STAFF)
def export(request: ClassRequest, game_id: int) -> FileResponse:
    game, students = game_or_404(request, game_id), students_in_view(request)
    header, rows = export_results(game, students, teller_for(request, game.scenario), timezone.now())
    name = " ".join(filter(None, [game.title, request.klass.name, request.section.name if request.section else ""]))
    return table_download(request, name, header, rows)


def _stamp(request: ClassRequest, game: Game) -> str:
    """Changes with whatever the board shows. Take it before reading the board, so that no change is missed."""
    players = game.players.aggregate(Count("pk"), Max("pk"), Sum("play__turns"), Max("play__moved"))
    facts = players, students_in_view(request).count(), phase_of(game, timezone.now()).key, game.last_open_turn
    return blake2s(repr((facts, request.klass.joining, request.klass.join_code)).encode(), digest_size=8).hexdigest()


def _thinly_marked(request: ClassRequest, game: Game) -> list[Enrolment]:
    graded = getattr(game, "grading", None)
    if not graded or not is_closed(game, timezone.now()):
        return []
    students = list(students_in_view(request))
    marks, _make_ups = marks_of(graded, students)
    return [each for each in students if each.pk in marks and marks[each.pk].rests_on_few]


def _shows_names(request: ClassRequest, game: Game, projector: bool) -> bool:
    """The projector has them in the lobby. Later they would unmask the debrief, so she asks anew for each game."""
    waiting = game.live == Live.WAITING
    key, scope = ("names-projected", [game.pk, waiting]) if projector else ("names-listed", [])
    if request.GET.get("names") in ("shown", "hidden"):
        request.session[key] = [*scope, request.GET["names"]]
    if projector and not waiting:
        return request.session.get(key) == [*scope, "shown"]
    return request.session.get(key) != [*scope, "hidden"]


def _way_in(request: ClassRequest, game: Game) -> str:
    """Through the class's door while that is open, for whoever has yet to join."""
    klass, link = request.klass, reverse("game:enter", args=[request.klass.pk, game.pk])
    return reverse("classes:join", args=[klass.join_code], query={"next": link}) if klass.joining else link


def _board(request: ClassRequest, game: Game, stamp: str, projector: bool) -> dict[str, Any]:
    klass, named = request.klass, _shows_names(request, game, projector)
    fitting = (LOBBY_PROJECTED if game.live == Live.WAITING else TILES_PROJECTED) // (
        2 if named and game.in_teams else 1
    )
    found = board_of(game, students_in_view(request), named=named)
    joining = klass.joining and not klass.archived and game.everyone  # the code puts her in no section
    return {
        "game": game,
        "phase": phase_of(game, timezone.now()),
        "stamp": stamp,
        "board": found,
        "named": named,
        "projector": projector,
        "page": paginate(request, found.tiles, fitting if projector else TILES_SHOWN),
        "absent": found.absent[:ABSENT_SHOWN] if named else [],
        "turns": game.scenario.turns,
        "link": absolute_url(request, _way_in(request, game)),
        "join": joining and absolute_url(request, reverse("classes:find_code")),
    }
