"""What other apps use of set games.

`{% slot "game-mistake" game concept %}` adds an action to a common mistake in the class's debrief.
"""

from pathloom.web.hosting.entrants import students_who_erred
from pathloom.web.hosting.live import end_game, open_turns, pause_game, reopen_game, resume_game, start_game
from pathloom.web.hosting.marks import game_results, graded_games_of, grant_make_up
from pathloom.web.hosting.models import GradedGame
from pathloom.web.hosting.setting import Grading, change_game, delete_game, set_game
from pathloom.web.hosting.views.grading import game_mark_url

__all__ = [
    "GradedGame",
    "Grading",
    "change_game",
    "delete_game",
    "end_game",
    "game_mark_url",
    "game_results",
    "graded_games_of",
    "grant_make_up",
    "open_turns",
    "pause_game",
    "reopen_game",
    "resume_game",
    "set_game",
    "start_game",
    "students_who_erred",
]
