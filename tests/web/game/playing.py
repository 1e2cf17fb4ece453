"""Runs for tests, played by bots through the site's own functions."""

from datetime import timedelta

from pathloom.engine.venture.bots import Bot
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.game.api import Game, Mode, Proposal, commit_turn, run_of, served_of, start_play
from pathloom.web.scenarios.api import keep_scenario


def version_of(key="software"):
    return keep_scenario(built_in_scenarios()[key])


def set_game(klass, now, key="software", **fields):
    usual = {"title": "Game", "seed": 7, "opens": now - timedelta(hours=1)}
    return Game.objects.create(klass=klass, version_id=version_of(key), **usual | fields)


def begin(student, now, key="software", *, game=None, seed=7, mode=Mode.FIXED):
    version, seed, mode = (game.version_id, game.seed, game.mode) if game else (version_of(key), seed, mode)
    return start_play(student.klass, [student], version, seed=seed, mode=mode, game=game, now=now)


def play_turns(play, now, turns=99, bot=Bot()):  # noqa: B008
    player = play.players.get()
    while not play.finished and play.turns < turns:
        plan = bot.plan(run_of(play).position(served_of(play)))
        commit_turn(play, play.turns + 1, plan, [Proposal(player, plan)], now=now)
    return play
