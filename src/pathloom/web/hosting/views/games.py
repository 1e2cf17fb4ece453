"""The staff's Game tab, and setting a game."""

from datetime import timedelta
from itertools import chain, count
from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.venture.scenario import Kind, Scenario
from pathloom.engine.venture.telling import Teller
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, Enrolment, class_view, students_in_view
from pathloom.web.game.api import Game, Play, Player, allow_free_play, free_play_allowed, is_closed
from pathloom.web.hosting.board import phase_of
from pathloom.web.hosting.forms import GameForm
from pathloom.web.hosting.setting import change_game, delete_game, games_of, is_told, make_ups_of, set_game
from pathloom.web.hosting.trials import start_trial
from pathloom.web.scenarios.api import Offer, find_offer, keep_scenario, scenarios_for, unmapped_concepts
from pathloom.web.ui.api import bind, input_errors, paginate

GAMES_SHOWN = 12
RUNS_SHOWN = 10
FEWEST_TURNS = 6  # for a mark that rests on enough decisions


def game_or_404(request: ClassRequest, game_id: int) -> Game:
    return get_object_or_404(games_of(request.klass), pk=game_id)


def teller_for(request: ClassRequest, scenario: Scenario) -> Teller:
    return Teller(scenario, request.reader.language)


def cover_of(request: ClassRequest, scenario: Scenario) -> dict[str, Any]:
    teller = teller_for(request, scenario)
    told = {"title": teller.say(scenario.title), "summary": teller.say(scenario.summary)}
    return {**told, "scenario": scenario, "turns": scenario.turns, "case": scenario.kind is Kind.CASE}


@class_view(STAFF)
def games(request: ClassRequest) -> HttpResponse:
    klass, now, students = request.klass, timezone.now(), students_in_view(request)
    found = games_of(klass).select_related("grading").prefetch_related("sections")
    if request.section:
        found = found.filter(Q(everyone=True) | Q(sections=request.section)).distinct()
    page, players = paginate(request, found, GAMES_SHOWN), Player.objects.filter(enrolment__in=students.values("pk"))
    over = Count("pk", filter=Q(play__finished__isnull=False))
    progress = {row["game"]: row for row in players.values("game").annotate(begun=Count("pk"), over=over)}
    sizes = dict(students.order_by().values_list("section").annotate(Count("pk")))
    rows = []
    for game in page:
        figures = progress.get(game.pk, {"begun": 0, "over": 0})
        size = sum(sizes.values() if game.everyone else (sizes.get(each.pk, 0) for each in game.sections.all()))
        size = max(size, figures["begun"])
        shown = {"game": game, "phase": phase_of(game, now), "cover": cover_of(request, game.scenario)}
        rows.append({**figures, **shown, "students": size, "share": figures["over"] / max(size, 1)})
    free = players.filter(play__game=None, play__turns__gt=0)
    context = {
        "title": _("Game"),
        "page": page,
        "rows": rows,
        "free_play": free_play_allowed(klass),
        "free": free.aggregate(runs=Count("pk"), students=Count("enrolment", distinct=True), over=over),
        "free_runs": [
            {"student": each.enrolment, **_run_line(request, each.play)}
            for each in free.select_related("play", "enrolment__user").order_by("-play__moved")[:RUNS_SHOWN]
        ],
    }
    return render(request, "hosting/games.html", context)


@class_view(TEACHERS)
@require_POST
def free_play(request: ClassRequest) -> HttpResponse:
    allowed = request.POST.get("allowed") == "yes"
    allow_free_play(request.klass, allowed)
    messages.success(request, _("Free play is on.") if allowed else _("Free play is off."))
    return redirect("hosting:games", request.klass.pk)


@class_view(TEACHERS)
def choose(request: ClassRequest) -> HttpResponse:
    offers = [{"offer": each, **cover_of(request, each.scenario)} for each in scenarios_for(request.user)]
    built_in = [each for each in offers if not each["offer"].own]
    groups = [
        (_("Your own"), "", [each for each in offers if each["offer"].own]),
        (_("Campaigns"), _("Found a company and run it. 30 to 45 minutes."), [x for x in built_in if not x["case"]]),
        (_("Cases"), _("Take over a company in trouble. About ten minutes."), [x for x in built_in if x["case"]]),
    ]
    return render(request, "hosting/choose.html", {"title": _("Choose a scenario"), "groups": groups})


@class_view(TEACHERS)
def new(request: ClassRequest, ref: str) -> HttpResponse:
    klass, offer, now = request.klass, offer_or_404(request, ref), timezone.localtime()
    week_on = (now + timedelta(days=7)).replace(hour=23, minute=59)
    initial = {"title": _free_title(request, offer.scenario), "opens": now, "closes": week_on}
    form = bind(GameForm, request, klass=klass, scenario=offer.scenario, game=None, initial=initial)
    if form.is_valid():
        with input_errors(form):
            game = set_game(klass, offer.scenario, **form.values())
            messages.success(
                request, _("The game is set. Now form its teams.") if game.in_teams else _("The game is set.")
            )
            return redirect("teams:manage" if game.in_teams else "hosting:game", klass.pk, game.pk)
    return _form_page(request, form, offer.scenario, title=_("Set a game"), offer=offer)


@class_view(TEACHERS)
@require_POST
def try_scenario(request: ClassRequest, ref: str) -> HttpResponse:
    version = keep_scenario(offer_or_404(request, ref).scenario)
    return redirect("game:play", request.klass.pk, start_trial(request.me, version, now=timezone.now()).pk)


@class_view(STAFF)
@require_POST
def try_game(request: ClassRequest, game_id: int) -> HttpResponse:
    version = game_or_404(request, game_id).version_id
    return redirect("game:play", request.klass.pk, start_trial(request.me, version, now=timezone.now()).pk)


@class_view(TEACHERS)
def edit(request: ClassRequest, game_id: int) -> HttpResponse:
    game, now = game_or_404(request, game_id), timezone.now()
    form = bind(GameForm, request, klass=request.klass, scenario=game.scenario, game=game)
    if form.is_valid():
        with input_errors(form):
            change_game(game_or_404(request, game_id), now=now, reopen=form.cleaned_data["reopen"], **form.values())
            messages.success(request, _("The game is saved."))
            return redirect("hosting:game", request.klass.pk, game.pk)
    return _form_page(
        request, form, game.scenario, title=_("Edit the game"), game=game, told=not game.live and is_told(game, now)
    )


@class_view(TEACHERS)
def delete(request: ClassRequest, game_id: int) -> HttpResponse:
    game = game_or_404(request, game_id)
    context = {"title": _("Delete “%(title)s”?") % {"title": game.title}, "game": game, "runs": game.plays.count()}
    context["make_ups"] = make_ups_of(game).count()
    if request.method == "POST":
        try:
            delete_game(game)
        except InputError as error:
            return render(request, "hosting/delete.html", {**context, "error": error})
        messages.success(request, _("The game is deleted."))
        return redirect("hosting:games", request.klass.pk)
    return render(request, "hosting/delete.html", context)


def student_card(request: ClassRequest, student: Enrolment) -> str:
    """On the staff's page about her: set games first, then her latest."""
    plays = Play.objects.filter(Q(game__isnull=False) | Q(turns__gt=0), players__enrolment=student)
    latest = plays.select_related("game").alias(free=Q(game=None)).order_by("free", "-moved")
    runs = [_run_line(request, play) for play in latest[: 2 * RUNS_SHOWN]]
    return render_to_string("hosting/student_card.html", {"runs": runs}, request) if runs else ""


def offer_or_404(request: ClassRequest, ref: str) -> Offer:
    offer = find_offer(request.user, ref)
    if offer is None:
        raise Http404
    return offer


def _run_line(request: ClassRequest, play: Play) -> dict[str, Any]:
    title = play.title_in(request.reader.language)
    stopped = request.klass.archived or bool(play.game and is_closed(play.game, timezone.now()))
    return {"play": play, "title": title, "stopped": stopped}


def _free_title(request: ClassRequest, scenario: Scenario) -> str:
    title = teller_for(request, scenario).say(scenario.title)[:110]
    taken = set(request.klass.games.values_list("title", flat=True))
    return next(each for each in chain([title], (f"{title} ({n})" for n in count(2))) if each not in taken)


def _form_page(request: ClassRequest, form: GameForm, scenario: Scenario, **more: Any) -> HttpResponse:
    unmapped = len(unmapped_concepts(request.klass, scenario))
    context = {
        "form": form,
        "fewest_turns": FEWEST_TURNS,
        "cover": cover_of(request, scenario),
        "unmapped": unmapped,
        "concepts": len(scenario.concepts),
    }
    return render(request, "hosting/form.html", {**context, **more})
