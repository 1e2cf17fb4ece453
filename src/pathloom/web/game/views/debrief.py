"""Looking back at a run. Its players may, and so may the class's staff."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.venture.hindsight import (
    Moment,
    autopsy,
    first_warning,
    strategy_name,
    strategy_of,
    turning_points,
    what_if,
)
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Kind
from pathloom.engine.venture.telling import Teller
from pathloom.errors import InputError
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.classes.api import EVERYONE, STAFF, STUDENTS, ClassRequest, class_view
from pathloom.web.game.free_play import free_play_allowed, is_revealed, may_replay, start_replay
from pathloom.web.game.models import Desk, Play
from pathloom.web.game.plays import run_of
from pathloom.web.game.screen import hindsight
from pathloom.web.game.screen.books import statements
from pathloom.web.game.screen.cards import score_lines
from pathloom.web.game.screen.lessons import lessons_on
from pathloom.web.game.screen.pictures import picture_of
from pathloom.web.game.screen.report import reviewed
from pathloom.web.game.seats import read_lever
from pathloom.web.game.views.home import best_scores
from pathloom.web.game.views.playing import has_ended, player_or_404
from pathloom.web.learning.api import standing_of
from pathloom.web.scenarios.api import concept_map

SHAKY = 0.75  # a concept with a smaller share of sound decisions is one to read up on


@class_view(EVERYONE)
def debrief(request: ClassRequest, play_id: int) -> HttpResponse:
    now, staff, play = timezone.now(), request.me.role in STAFF, _play(request, play_id)
    if not staff and not has_ended(play, now):
        return redirect("game:play", play.klass_id, play.pk)
    run, teller = run_of(play), Teller(play.scenario, request.reader.language, play.name)
    players = list(play.players.select_related("enrolment__user").order_by("enrolment__user__name", "pk"))
    wanted = request.GET.get("student") if staff else str(request.me.pk)
    player = next((each for each in players if str(each.enrolment_id) == wanted), next(iter(players), None))
    desks, revealed = list(Desk.objects.filter(player__play=play)), staff or is_revealed(play, now)
    everybody = hindsight.verdicts_by_turn(desks, play.turns)
    context = {
        "title": teller.name("company"),
        "played": play.title_in(teller.language),
        "play": play,
        "staff": staff,
        "players": players,
        "player": player,
        "revealed": revealed,
        "picture": picture_of(teller, run),
        "stars": hindsight.stars_for(run) if run.over and not run.bankrupt else [],
        "strategy": strategy_name(strategy_of(run)) if run.turns and run.scenario.kind is Kind.CAMPAIGN else "",
        "score_lines": score_lines(teller, run),
        "statements": statements(teller, run),
        "mentor": teller.name("mentor"),
        "path": hindsight.path_of(teller, run),
        "autopsy": autopsy(teller, run, everybody) if run.bankrupt else [],
        "second_chances": sorted({first_warning(everybody) or 1, play.turns} - {1}),
        "market": hindsight.market_revealed(teller, run) if revealed else [],
    }
    if player:
        hers = [desk for desk in desks if desk.player_id == player.pk]
        context |= _moments(request, teller, play, run, hers, revealed)
        shown = hindsight.concepts_shown(player, standing_of(player.enrolment, now))
        context |= {"concepts": shown, "weaknesses": [each.reading.key for each in shown[:3] if each.share < SHAKY]}
    if not staff:
        context |= _again(request, play, now)
    return render(request, "game/debrief.html", context)


@class_view(EVERYONE)
def try_change(request: ClassRequest, play_id: int) -> HttpResponse:
    play = _play(request, play_id)
    if not play.turns or not (request.me.role in STAFF or is_revealed(play, timezone.now())):
        return redirect("game:debrief", play.klass_id, play.pk)
    run, teller = run_of(play), Teller(play.scenario, request.reader.language, play.name)
    turn = _turn(play, request.GET.get("turn", "1"))
    plan = run.turns[turn - 1].plan
    context: dict[str, Any] = {"title": _("What if?"), "play": play, "turn": turn, "turns": range(1, play.turns + 1)}
    levers = [lever for lever in hindsight.open_levers(run, turn) if lever in request.GET]
    try:
        typed = {lever: read_lever(lever, request.GET[lever]) for lever in levers}
        whole = {lever: int(x) for lever, x in typed.items() if lever not in ("price", "pace")}
        change = {lever: x for lever, x in (typed | whole).items() if x != getattr(plan, lever)}
        _require_options(teller, run, turn, replace(plan, **change))
        if change:
            other = what_if(run, turn, change)
            asked, plan = replace(plan, **change), other.turns[turn - 1].plan
            context |= {
                "result": hindsight.compare(run, other),
                "adjusted": plan != asked,
                "pictures": [picture_of(teller, each) for each in (run, other)],
                "path": hindsight.path_of(teller, run, other),
            }
    except InputError as error:
        context["problem"] = str(error)
    return render(request, "game/what_if.html", {**context, "fields": hindsight.lever_fields(teller, run, turn, plan)})


@class_view(STUDENTS)
@require_POST
def replay(request: ClassRequest, play_id: int) -> HttpResponse:
    play = player_or_404(request, play_id).play
    again = start_replay(request.me, play, _turn(play, request.POST.get("turn", "1")), now=timezone.now())
    return redirect("game:play", play.klass_id, again.pk)


def _play(request: ClassRequest, play_id: int) -> Play:
    if request.me.role not in STAFF:
        return player_or_404(request, play_id).play
    return get_object_or_404(request.klass.plays.select_related("game"), pk=play_id)


def _turn(play: Play, typed: str) -> int:
    if typed not in map(str, range(1, play.turns + 1)):
        raise Http404
    return int(typed)


def _require_options(teller: Teller, run: Run, turn: int, plan: Plan) -> None:
    for field in hindsight.lever_fields(teller, run, turn, run.turns[turn - 1].plan):
        if field["options"] and str(getattr(plan, field["lever"])) not in dict(field["options"]):
            raise InputError(_("“%s” has no such option.") % field["label"])


def _moments(
    request: ClassRequest, teller: Teller, play: Play, run: Run, desks: list[Desk], revealed: bool
) -> dict[str, Any]:
    mapping, plans = concept_map(request.klass), {desk.number: desk.plan or {} for desk in desks}

    def shown(moment: Moment) -> dict[str, Any]:
        position = run.until(moment.turn - 1).position(run.turns[moment.turn - 1].served)
        lessons = lessons_on(request.klass, mapping, teller.language, moment.verdict.concepts)
        found = {
            "turn": moment.turn,
            "review": reviewed(teller, position, Plan(**plans[moment.turn]), moment.verdict, lessons),
        }
        if revealed and moment.verdict.better:
            query = urlencode({"turn": moment.turn, **moment.verdict.better})
            found["url"] = f"{reverse('game:what_if', args=[play.klass_id, play.pk])}?{query}"
            found["result"] = hindsight.gain_from(run, moment)
        return found

    calls, mistakes = turning_points(hindsight.verdicts_by_turn(desks, play.turns))
    return {"calls": list(map(shown, calls)), "mistakes": list(map(shown, mistakes))}


def _again(request: ClassRequest, play: Play, now: datetime) -> dict[str, Any]:
    key, klass = play.scenario.key, request.klass
    free = key in built_in_scenarios() and not klass.archived and free_play_allowed(klass)
    best = best_scores(request).get(key) if not (play.game_id or play.replay) else None
    return {
        "again": reverse("game:briefing", args=[klass.pk, key]) if free else "",
        "may_replay": play.turns and may_replay(play, now),
        "best": best,
        "is_best": best == play.score,
    }
