"""What other apps use of the game."""

from pathloom.web.game.art import Picture
from pathloom.web.game.evidence import verdicts_from_json
from pathloom.web.game.free_play import allow_free_play, free_play_allowed
from pathloom.web.game.models import Desk, Game, Live, Mode, Move, Play, Player
from pathloom.web.game.plays import (
    games_for,
    is_closed,
    new_seed,
    require_turn,
    run_of,
    served_of,
    start_play,
    why_held,
)
from pathloom.web.game.turns import AlreadyCommitted, Committed, Proposal, commit_turn, desk_of, save_desk

__all__ = [
    "AlreadyCommitted",
    "Committed",
    "Desk",
    "Game",
    "Live",
    "Mode",
    "Move",
    "Picture",
    "Play",
    "Player",
    "Proposal",
    "allow_free_play",
    "commit_turn",
    "desk_of",
    "free_play_allowed",
    "games_for",
    "is_closed",
    "new_seed",
    "require_turn",
    "run_of",
    "save_desk",
    "served_of",
    "start_play",
    "verdicts_from_json",
    "why_held",
]
