"""Running a game in the room. Each step may be sent twice, or from a page that is out of date."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import Class, require_running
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
    if last is not None:
        _require_turn(game, last)
    _step(game, UNDER_WAY, last_open_turn=None if last == game.scenario.turns else last)


@transaction.atomic
def end_game(game: Game, *, now: datetime, turns: int | None = None) -> None:
    """With `turns`, full credit takes no more than so many."""
    if turns is not None:
        _require_turn(game, turns)
        GradedGame.objects.filter(game=game, game__live__in=UNDER_WAY, turns__gt=turns).update(turns=turns)
    _step(game, UNDER_WAY, live=Live.ENDED, closes=max(now, game.opens + timedelta(minutes=1)))


def reopen_game(game: Game) -> None:
    _step(game, [Live.ENDED], live=Live.PAUSED, closes=None)


def end_open_games(klass: Class, now: datetime, **_signal: Any) -> None:
    """So that they count. One that has not begun stays as it is, or everybody would have missed it."""
    for game in klass.games.filter(live__in=UNDER_WAY):
        end_game(game, now=now)
    dated = klass.games.filter(Q(closes=None) | Q(closes__gt=now), live=Live.NO, opens__lt=now)
    GradedGame.objects.filter(game__in=dated).update(due=now)
    dated.update(closes=now, cut_short=True, planned_close=F("closes"))


def _require_turn(game: Game, turn: int) -> None:
    if not 1 <= turn <= game.scenario.turns:
        raise InputError(_("This game has turns 1 to %d.") % game.scenario.turns)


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
