"""What other apps use of the game.

`{% slot "game-run" play %}` follows the quarter on a run's screen, and `{% slot "game-debrief" play %}` her score card.
`{% slot "game-weaknesses" keys %}` ends her debrief, with the course's concepts that went worst.
"""

from pathloom.web.game.art import Picture
from pathloom.web.game.desks import ask_mentor, open_hint, save_draft
from pathloom.web.game.evidence import verdicts_from_json
from pathloom.web.game.forecasting import answer_forecast, demand_forecast
from pathloom.web.game.free_play import allow_free_play, free_play_allowed, is_revealed, start_free_run
from pathloom.web.game.models import Desk, Game, Live, Mode, Move, Play, Player
from pathloom.web.game.plays import (
    games_for,
    is_closed,
    new_seed,
    require_game,
    require_turn,
    run_of,
    served_of,
    start_play,
    why_held,
)
from pathloom.web.game.screen.books import statements
from pathloom.web.game.screen.panels import ICONS
from pathloom.web.game.screen.pictures import cover_of, picture_of
from pathloom.web.game.screen.playing import act, frame_context, screen_context
from pathloom.web.game.screen.report import report_context
from pathloom.web.game.seats import Info, Seat
from pathloom.web.game.turns import AlreadyCommitted, Committed, Proposal, commit_turn, desk_of, save_desk
from pathloom.web.game.views.home import briefing_context
from pathloom.web.game.views.playing import has_ended

__all__ = [
    "ICONS",
    "AlreadyCommitted",
    "Committed",
    "Desk",
    "Game",
    "Info",
    "Live",
    "Mode",
    "Move",
    "Picture",
    "Play",
    "Player",
    "Proposal",
    "Seat",
    "act",
    "allow_free_play",
    "answer_forecast",
    "ask_mentor",
    "briefing_context",
    "commit_turn",
    "cover_of",
    "demand_forecast",
    "desk_of",
    "frame_context",
    "free_play_allowed",
    "games_for",
    "has_ended",
    "is_closed",
    "is_revealed",
    "new_seed",
    "open_hint",
    "picture_of",
    "report_context",
    "require_game",
    "require_turn",
    "run_of",
    "save_desk",
    "save_draft",
    "screen_context",
    "served_of",
    "start_free_run",
    "start_play",
    "statements",
    "verdicts_from_json",
    "why_held",
]
