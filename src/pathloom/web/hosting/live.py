"""Running a game in the room. Each step may be sent twice, or from a page that is out of date."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import require_running
from pathloom.web.game.api import Game, Live
from pathloom.web.hosting.models import GradedGame
from pathloom.web.hosting.setting import graded_dates, lock

UNDER_WAY = (Live.RUNNING, Live.PAUSED)


def start_game(game: Game, *, now: datetime, turn_by_turn: bool = False) -> None:
    held = 1 if turn_by_turn else None
    _step(game, [Live.WAITING], live=Live.RUNNING, opens=min(game.opens, now), last_open_turn=held)


def pause_game(game: Game) -> None:
    _step(game, [Live.RUNNING], live=Live.PAUSED)


def resume_game(game: Game) -> None:
    _step(game, [Live.PAUSED], live=Live.RUNNING)


def open_turns(game: Game, last: int | None) -> None:
    """Hold everybody after this turn; with None, nobody."""
    if last is not None and not 1 <= last <= game.scenario.turns:
        raise InputError(_("This game has turns 1 to %d.") % game.scenario.turns)
    _step(game, UNDER_WAY, last_open_turn=None if last == game.scenario.turns else last)


def end_game(game: Game, *, now: datetime) -> None:
    _step(game, UNDER_WAY, live=Live.ENDED, closes=max(now, game.opens + timedelta(minutes=1)))


def reopen_game(game: Game) -> None:
    _step(game, [Live.ENDED], live=Live.PAUSED, closes=None)


@transaction.atomic
def _step(game: Game, states: Collection[str], **changes: Any) -> None:
    """Nothing, unless the game is in one of these states."""
    require_running(game.klass)
    lock(game)
    if not game.live:
        raise InputError(_("This game is not played live."))
    if game.live in states:
        Game.objects.filter(pk=game.pk).update(**changes)
        game.refresh_from_db()
        GradedGame.objects.filter(game=game).update(**graded_dates(game))
