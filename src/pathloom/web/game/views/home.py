"""The Game tab, and the briefing before a run."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django import forms
from django.db import IntegrityError
from django.db.models import Max, Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Kind, Scenario
from pathloom.engine.venture.telling import Teller
from pathloom.formats.scenarios import built_in_credit, built_in_scenarios
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view
from pathloom.web.game.art import Picture
from pathloom.web.game.free_play import free_play_allowed, free_runs, reserved_cases, start_free_run
from pathloom.web.game.models import Game, Play, Player
from pathloom.web.game.plays import games_for, is_closed, run_of, start_play
from pathloom.web.game.screen.cards import score_lines
from pathloom.web.game.screen.pictures import cover_of, picture_of
from pathloom.web.game.seats import Info
from pathloom.web.game.views.playing import has_ended
from pathloom.web.learning.api import Due
from pathloom.web.scenarios.api import read_scenario
from pathloom.web.ui.api import bind, paginate

MINUTES_A_TURN = 3


class NameForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name your company"), max_length=40, required=False)


@dataclass(frozen=True)
class Cover:
    title: str
    summary: str
    picture: Picture
    turns: int
    url: str
    game: Game | None = None
    play: Play | None = None  # her open run
    best: float | None = None

    @property
    def minutes(self) -> int:
        return minutes_for(self.turns)


def minutes_for(turns: int) -> int:
    return max(5 * round(turns * MINUTES_A_TURN / 5), 5)


def games_due(request: ClassRequest, now: datetime) -> Iterator[Due]:
    done = Player.objects.filter(enrolment=request.me, game__isnull=False, play__finished__isnull=False)
    for game in games_for(request.me, now).exclude(pk__in=done.values("game")):
        if not is_closed(game, now):
            detail = _("Game, in teams") if game.in_teams else _("Game")
            url = reverse("game:enter", args=[game.klass_id, game.pk])
            yield Due(game.title_in(request.reader.language), url, game.closes, detail, "gamepad")


@class_view(STUDENTS)
def home(request: ClassRequest) -> HttpResponse:
    now, klass, language = timezone.now(), request.klass, request.reader.language
    hers = Q(game=None) | Q(players__game__isnull=False)  # not that of a team that she has left
    plays = list(
        Play.objects.filter(hers, players__enrolment=request.me).select_related("game").order_by("-moved", "-pk")
    )
    for play in plays:
        play.klass = klass
    past, begun = [play for play in plays if has_ended(play, now)], {play.game_id for play in plays}
    waiting = [game for game in games_for(request.me, now) if game.pk not in begun and not is_closed(game, now)]
    page = paginate(request, past, 10)
    context = {
        "title": _("Game"),
        "set_games": [] if klass.archived else [_set_cover(game, language) for game in waiting],
        "open_runs": [_run_cover(play, language) for play in plays if not has_ended(play, now)],
        "page": page,
        "past": [(play, *_titles(play, language)) for play in page],
    }
    if not klass.archived and free_play_allowed(klass):
        covers = {kind: list(_free_covers(request, kind)) for kind in Kind}
        context |= {"campaigns": covers[Kind.CAMPAIGN], "cases": covers[Kind.CASE]}
        context["credit"] = request.reader.plain(built_in_credit())
    return render(request, "game/home.html", context)


@class_view(STUDENTS)
def briefing(request: ClassRequest, key: str) -> HttpResponse:
    scenario = built_in_scenarios().get(key)
    if scenario is None:
        raise Http404
    if not free_play_allowed(request.klass) or key in reserved_cases(request.klass, timezone.now()):
        return redirect("game:home", request.klass.pk)
    hers = free_runs(request.me).filter(replay=False, finished=None)
    begun = next((play for play in hers if play.scenario.key == key), None)

    def start(name: str) -> Play:
        return begun or start_free_run(request.me, scenario, name=name, now=timezone.now())

    return _brief(request, scenario, start, {"begun": begun})


@class_view(STUDENTS)
def enter(request: ClassRequest, game_id: int) -> HttpResponse:
    now, klass = timezone.now(), request.klass
    game = get_object_or_404(games_for(request.me, now), pk=game_id)
    if game.in_teams:
        return redirect("teams:enter", klass.pk, game.pk)
    hers = game.plays.filter(players__enrolment=request.me)
    if play := hers.first():
        return redirect("game:play", klass.pk, play.pk)

    def start(name: str) -> Play:
        with suppress(IntegrityError):  # her first click has made it
            start_play(
                klass, [request.me], game.version_id, seed=game.seed, mode=game.mode, game=game, name=name, now=now
            )
        return hers.get()

    context = {"game": game, "title": game.title_in(request.reader.language)}
    return _brief(request, game.scenario, None if is_closed(game, now) else start, context)


@class_view(STUDENTS)
@require_POST
def give_up(request: ClassRequest, play_id: int) -> HttpResponse:
    """The run goes. What it put into her log stays."""
    get_object_or_404(free_runs(request.me), pk=play_id, finished=None).delete()
    return redirect("game:home", request.klass.pk)


def _brief(
    request: ClassRequest, scenario: Scenario, start: Callable[[str], Play] | None, more: dict[str, Any]
) -> HttpResponse:
    teller, form = Teller(scenario, request.reader.language), bind(NameForm, request)
    if start and form.is_valid():
        return redirect("game:play", request.klass.pk, start(" ".join(form.cleaned_data["name"].split())).pk)
    form.fields["name"].widget.attrs |= {"placeholder": teller.name("company"), "autocomplete": "off"}
    context = {**briefing_context(teller), "form": form, "open": start and not request.klass.archived, **more}
    return render(request, "game/briefing.html", context)


def briefing_context(teller: Teller) -> dict[str, Any]:
    """For game/parts/story.html and game/parts/goals.html."""
    scenario, start = teller.scenario, Run(teller.scenario, 0)
    return {
        "title": teller.say(scenario.title),
        "story": teller.say(scenario.story),
        "picture": picture_of(teller, start),
        "turns": scenario.turns,
        "minutes": minutes_for(scenario.turns),
        "cash": teller.money(start.company.cash),
        "mentor": teller.name("mentor"),
        "score_lines": score_lines(teller, start),
        "mishaps": scenario.economy.mishaps,
    }


def _titles(play: Play, language: str) -> tuple[str, str]:
    """The company's name, and what was played."""
    teller = Teller(play.scenario, language, play.name)
    return teller.name("company"), play.title_in(language)


def _run_cover(play: Play, language: str) -> Cover:
    picture = picture_of(
        Teller(play.scenario, language, play.name), run_of(play), infos=() if play.in_team else tuple(Info)
    )
    url = reverse("game:play", args=[play.klass_id, play.pk])
    return Cover(*_titles(play, language), picture, play.scenario.turns, url, play.game, play)


def _set_cover(game: Game, language: str) -> Cover:
    teller, url = Teller(game.scenario, language), reverse("game:enter", args=[game.klass_id, game.pk])
    title, summary = game.title_in(language), teller.say(game.scenario.summary)
    return Cover(title, summary, cover_of(teller), game.scenario.turns, url, game)


def best_scores(request: ClassRequest) -> dict[str, float]:
    """By the scenario's key, among the free runs on fresh seeds that she survived."""
    runs = free_runs(request.me).filter(replay=False, bankrupt=False, finished__isnull=False)
    scores = runs.values_list("version").annotate(best=Max("score")).order_by("best")
    return {read_scenario(version).key: best for version, best in scores}


def _free_covers(request: ClassRequest, kind: Kind) -> Iterator[Cover]:
    best, reserved = best_scores(request), reserved_cases(request.klass, timezone.now())
    for key, scenario in built_in_scenarios().items():
        if scenario.kind is kind and key not in reserved:
            teller, url = (
                Teller(scenario, request.reader.language),
                reverse("game:briefing", args=[request.klass.pk, key]),
            )
            texts = teller.say(scenario.title), teller.say(scenario.summary)
            yield Cover(*texts, cover_of(teller), scenario.turns, url, best=best.get(key))
