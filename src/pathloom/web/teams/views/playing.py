"""A member's way into her team, her screen, and what she does there."""

from datetime import datetime, timedelta
from typing import Any

from django.forms import Form
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.roles import Role
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller
from pathloom.errors import InputError
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view
from pathloom.web.game.api import (
    Player,
    act,
    briefing_context,
    frame_context,
    games_for,
    has_ended,
    is_closed,
    report_context,
    screen_context,
    why_held,
)
from pathloom.web.teams.chat import say
from pathloom.web.teams.committing import CALL, ask_for_time, call_turn, set_ready, settle
from pathloom.web.teams.forming import enter_team, name_company
from pathloom.web.teams.models import LONGEST_MESSAGE, Member, Team
from pathloom.web.teams.proposing import back, propose, share_card, take_up, withdraw
from pathloom.web.teams.room import room_of, segment_assumed
from pathloom.web.teams.seats import redraft, seat_of
from pathloom.web.teams.table import Table, read_table, stamp_of
from pathloom.web.teams.wording import seats_text
from pathloom.web.ui.api import bind, input_errors

SEEN_EVERY = timedelta(seconds=15)  # so that most polls write nothing


@class_view(STUDENTS)
def enter(request: ClassRequest, game_id: int) -> HttpResponse:
    now = timezone.now()
    hers = request.klass.games.filter(team_members__enrolment=request.me).filter(opens__lte=now)
    game = hers.filter(pk=game_id).first() or get_object_or_404(games_for(request.me, now), pk=game_id)
    if not game.in_teams:
        return redirect("game:enter", request.klass.pk, game.pk)
    if _place(request, game_id):
        return redirect(_url(request, "table", game_id))
    team = game.teams.filter(members__enrolment=request.me).select_related("play").first()
    teller, form = Teller(game.scenario, request.reader.language, team.name if team else ""), bind(Form, request)
    if form.is_valid():
        with input_errors(form):
            enter_team(game, request.me, now=now)
            return redirect(_url(request, "table", game_id))
    context = {
        **briefing_context(teller),
        "title": game.title_in(request.reader.language),
        "game": game,
        "form": form,
        "team": team,
        "seats": seats_text(list(team.members.enrolled().select_related("enrolment__user")), now) if team else [],
        "open": not request.klass.archived and not is_closed(game, now),
        "call": CALL.seconds,
    }
    return render(request, "teams/enter.html", context)


@class_view(STUDENTS)
def table_page(request: ClassRequest, game_id: int) -> HttpResponse:
    if not (found := _sit(request, game_id)):
        return redirect(_url(request, "enter", game_id))
    table, me = found
    if has_ended(table.play, table.now):
        return redirect("game:debrief", request.klass.pk, table.play.pk)
    seat = seat_of(table, me, request.reader.language)
    context = {
        **_room_context(request, table, me),
        "action": f"{_url(request, 'act', game_id)}?segment={segment_assumed(table, me)}",
        "report": table.play.turns and _url(request, "report", game_id, table.play.turns),
    }
    if held := why_held(table.play, table.now):
        return render(
            request,
            "teams/held.html",
            {**frame_context(seat), **context, "held": held, "drafted": bool(seat.desk.plan)},
        )
    return render(request, "teams/play.html", {**screen_context(seat), **context})


@class_view(STUDENTS)
def report(request: ClassRequest, game_id: int, number: int) -> HttpResponse:
    if not (found := _sit(request, game_id)):
        return redirect(_url(request, "enter", game_id))
    table, me = found
    if not 1 <= number <= table.play.turns:
        raise Http404
    ended = has_ended(table.play, table.now)
    context = {
        **report_context(seat_of(table, me, request.reader.language), number),
        **_room_context(request, table, me),
        "onward": _url(request, "table", game_id),
        "onward_label": _("See your debrief") if ended else _("On to quarter %d") % table.number,
    }
    return render(request, "teams/report.html", context)


@class_view(STUDENTS)
@require_POST
def action(request: ClassRequest, game_id: int) -> HttpResponse:
    """What she does with her own levers. The game's screen serves all of it but the proposal itself."""
    now, posted, member = timezone.now(), request.POST.dict(), _place(request, game_id)
    table = member and read_table(member.team_id, now)
    if not table or member not in table.members:
        raise Http404
    me = table.members[table.members.index(member)]
    if posted.get("turn") == str(table.play.turns):
        return JsonResponse({"go": _url(request, "report", game_id, table.play.turns)})
    seat = seat_of(table, me, request.reader.language)

    def table_it(_cut_to_fit: Plan) -> str:
        plan = seat.read_plan(posted)
        values = {lever: getattr(plan, lever) for lever in seat.levers if lever in posted}
        propose(me, table.number, values, segment=plan.segment, now=now)
        return ""

    if request.GET.get("segment", "") != segment_assumed(table, me):
        # Her price and order were meant for other customers. The rest of what she typed outlives the reload.
        kept = {name: value for name, value in posted.items() if name not in ("price", "order")}
        act(seat, kept | {"do": "draft"}, table_it)
        return JsonResponse({"reload": True})
    return act(seat, posted, table_it)


@class_view(STUDENTS)
@require_POST
def room(request: ClassRequest, game_id: int) -> HttpResponse:
    """Does the `deed`, if any, and answers with the room unless it is still as the `stamp` has it."""
    now, posted, problem = timezone.now(), request.POST, ""
    teams = Team.objects.filter(game=game_id, members__enrolment=request.me).exclude(play=None)
    members = list(Member.objects.enrolled().filter(team__in=teams).select_related("team__play__game"))
    me = next((each for each in members if each.enrolment_id == request.me.pk), None)
    if me is None:
        raise Http404
    if me.seen is None or now - me.seen > SEEN_EVERY:
        Member.objects.filter(pk=me.pk).update(seen=now)
        me.seen = now
    if posted.get("deed"):
        try:
            _do(me, posted.dict(), now)
        except InputError as error:
            problem = str(error)
    elif posted.get("stamp") == stamp_of(me.team, members, now):
        return JsonResponse({})
    table = settle(me.team_id, now=now)
    if me not in table.members:
        raise Http404
    answer = room_of(table, table.members[table.members.index(me)], request.reader.language)
    return JsonResponse({**answer, "problem": problem})


def _do(me: Member, posted: dict[str, str], now: datetime) -> None:
    turn = posted.get("turn", "")
    number = int(turn) if turn.isascii() and turn.isdigit() and len(turn) < 4 else 0
    match posted["deed"].split(":"):
        case ["say"]:
            say(me, posted.get("text", ""), now=now)
        case ["name"] if me.team.play and not me.team.play.turns:
            name_company(me.team, posted.get("text", ""))
        case ["ready" | "unready" as deed]:
            set_ready(me, number, now=now, ready=deed == "ready")
        case ["call"]:
            call_turn(me, number, now=now)
        case ["wait"]:
            ask_for_time(me, number, now=now)
        case ["share", card] if card in list(Role):
            share_card(me, number, Role(card), now=now)
        case ["leave", area] if area in list(Area):
            withdraw(me, number, Area(area), now=now)
        case ["take", area] if area in list(Area):
            take_up(me, number, Area(area), now=now)
            _redraft(me, Area(area), now)
        case ["back", area, seat] if area in list(Area) and seat in tuple("01234"):
            back(me, number, Area(area), int(seat), now=now)
            _redraft(me, Area(area), now)
        case _:
            raise InputError(_("The game does not know that action."))


def _redraft(me: Member, area: Area, now: datetime) -> None:
    table = read_table(me.team_id, now)
    if me in table.members and not table.play.finished:
        redraft(table, table.members[table.members.index(me)], area)


def _place(request: ClassRequest, game_id: int) -> Member | None:
    """Hers, once she has joined the team's run."""
    plays = Player.objects.filter(game=game_id, enrolment=request.me).values("play")
    return Member.objects.filter(game=game_id, enrolment=request.me, team__play__in=plays).first()


def _sit(request: ClassRequest, game_id: int) -> tuple[Table, Member] | None:
    now, member = timezone.now(), _place(request, game_id)
    if member is None:
        get_object_or_404(request.klass.games, pk=game_id)
        return None
    Member.objects.filter(pk=member.pk).update(seen=now)
    table = settle(member.team_id, now=now)
    return next(((table, each) for each in table.members if each == member), None)


def _room_context(request: ClassRequest, table: Table, me: Member) -> dict[str, Any]:
    game_id, state = table.team.game_id, room_of(table, me, request.reader.language)
    return {
        "team": table.team,
        "room": state.pop("parts"),
        "room_state": {
            **state,
            "url": _url(request, "room", game_id),
            "table": _url(request, "table", game_id),
            "report": _url(request, "report", game_id, table.number),
        },
        "longest": LONGEST_MESSAGE,
    }


def _url(request: ClassRequest, route: str, game_id: int, *more: int) -> str:
    return reverse(f"teams:{route}", args=[request.klass.pk, game_id, *more])
