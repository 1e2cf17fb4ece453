"""What set games add to other apps' pages."""

from datetime import datetime
from functools import lru_cache

from django.db.models import Max, Sum
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html

from pathloom.web.classes.api import ClassRequest, students_in_view, students_of
from pathloom.web.game.api import Game, Mode, Play, is_closed
from pathloom.web.hosting.board import board_of, company_label, number_of
from pathloom.web.hosting.entrants import erring_in
from pathloom.web.hosting.setting import games_of
from pathloom.web.scenarios.api import concept_map

LEADERS_SHOWN = 10
GAMES_READ = 3  # the latest played


def back_link(request: ClassRequest, game: Game) -> str:
    return render_to_string("hosting/back.html", {"game": game}, request)


def company_number(request: ClassRequest, play: Play) -> str:
    """So that she finds herself on a projector with no names."""
    return format_html(" · {}", company_label(number_of(play))) if play.game and play.game.live else ""


def standing_card(request: ClassRequest, play: Play) -> str:
    """On her debrief: her company's number and, in ranked play, its rank among the leaders, who have no names."""
    game = games_of(request.klass).filter(pk=play.game_id).first() if play.game_id else None
    if game is None:
        return ""
    tiles = board_of(game, students_of(request.klass), named=False).tiles if game.mode == Mode.RANKED else []
    ranked = [each for each in tiles if each.rank]
    hers = next((each for each in ranked if each.play_id == play.pk), None)
    leaders = ranked[:LEADERS_SHOWN]
    context = {
        "label": company_label(number_of(play)),
        "hers": hers,
        "rank": hers and hers.rank,
        "companies": len(ranked),
        "tiles": [*leaders, hers] if hers and hers not in leaders else leaders,
        "closed": is_closed(game, timezone.now()),
    }
    return render_to_string("hosting/standing_card.html", context, request)


def concept_mistakes(request: ClassRequest, concept: str) -> str:
    """Beside the wrong answers to one of the course's concepts."""
    games = games_of(request.klass).annotate(turns=Sum("plays__turns"), moved=Max("plays__moved"))
    latest = list(games.filter(turns__gt=0).order_by("-moved")[:GAMES_READ])
    ours = [key for key, hers in concept_map(request.klass).items() if hers == concept] if latest else []
    if not ours:
        return ""
    in_view, found = set(students_in_view(request).values_list("pk", flat=True)), []
    for game in latest:
        erring = _erring(game.pk, game.turns, game.moved)
        if erred := in_view & {student for key in ours for student in erring.get(key, ())}:
            found.append((game, len(erred)))
    return render_to_string("hosting/concept_mistakes.html", {"found": found}, request)


@lru_cache(maxsize=16)
def _erring(game_id: int, _turns: int, _moved: datetime) -> dict[str, set[int]]:
    """Until somebody plays another turn."""
    return erring_in(game_id)
