"""The class's debrief, for a projector."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.venture.telling import area_name
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, ClassRequest, class_view, students_in_view
from pathloom.web.game.api import Game, is_closed
from pathloom.web.hosting.debrief import Debrief
from pathloom.web.hosting.entrants import Numbered, plays_in_view, read_entrants
from pathloom.web.hosting.views.games import cover_of, game_or_404, teller_for
from pathloom.web.hosting.what_if import Fork, compare
from pathloom.web.scenarios.api import concept_map

MOST_READ = 400  # companies; of more, an even sample


@class_view(STAFF)
def debrief(request: ClassRequest, game_id: int) -> HttpResponse:
    game, klass = game_or_404(request, game_id), request.klass
    plays = plays_in_view(game, students_in_view(request))
    context = {"title": _("Debrief: %(title)s") % {"title": game.title}, "game": game, "everybody": len(plays)}
    if plays:
        concepts = klass.content.concept_by_key
        titles = {ours: request.reader.plain(concepts[hers].title) for ours, hers in concept_map(klass).items()}
        count = min(len(plays), MOST_READ)
        entrants = read_entrants([plays[place * len(plays) // count] for place in range(count)])
        secret = _may_still_matter(game) and "reveal" not in request.GET
        context |= {"debrief": Debrief(teller_for(request, game.scenario), entrants, titles), "secret": secret}
        context |= {"cover": cover_of(request, game.scenario), **({} if secret else _fork(request, game, plays))}
    return render(request, "hosting/debrief.html", context)


@class_view(STAFF)
def what_if(request: ClassRequest, game_id: int) -> HttpResponse:
    game = game_or_404(request, game_id)
    plays = plays_in_view(game, students_in_view(request))
    if not plays:
        raise Http404
    return render(request, "hosting/slides/fork.html", _fork(request, game, plays))


@class_view(STAFF)
def lesson(request: ClassRequest, game_id: int, key: str) -> HttpResponse:
    game, hers = game_or_404(request, game_id), concept_map(request.klass).get(key)
    if hers is None:
        raise Http404
    concept = request.klass.content.concept_by_key[hers]
    context = {
        "title": request.reader.plain(concept.title),
        "lesson": request.reader.html(concept.lesson),
        "game": game,
    }
    return render(request, "hosting/lesson.html", context)


def _may_still_matter(game: Game) -> bool:
    """Everybody on a set game has the same market, so telling it would help whoever has yet to play."""
    return not is_closed(game, timezone.now())


def _fork(request: ClassRequest, game: Game, plays: list[Numbered]) -> dict[str, Any]:
    asked = request.GET
    chosen = next((each for each in plays if str(each[0]) == asked.get("company")), plays[0])
    (entrant,) = read_entrants([chosen])
    turn = next((n for n in range(1, game.scenario.turns + 1) if str(n) == asked.get("turn")), 1)
    fork = Fork.nearest(teller_for(request, game.scenario), entrant.run, turn, asked.get("area", ""))
    form = fork.form(asked if "show" in asked else None)
    context = {
        "game": game,
        "fork": fork,
        "fork_form": form,
        "company": entrant.number,
        "choices": [(number, play.score, play.bankrupt) for number, play in plays],
        "fork_turns": range(1, len(entrant.run.turns) + 1),
        "areas": [(area.value, area_name(area)) for area in fork.areas()],
    }
    if form.is_valid():
        try:
            other = fork.other(form.cleaned_data)
        except InputError as error:
            return {**context, "problem": str(error)}
        if other is None:
            return {**context, "problem": _("That is what they did. Change it to see another path.")}
        context["outcome"] = compare(fork, other, form.cleaned_data)
    return context
