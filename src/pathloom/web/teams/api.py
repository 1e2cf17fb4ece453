"""What other apps use of teams.

`{% slot "game-back" game %}` leads back from the page of teams to the game's own.
"""

from pathloom.web.teams.chat import say
from pathloom.web.teams.committing import ask_for_time, call_turn, set_ready, settle
from pathloom.web.teams.forming import disband_teams, enter_team, form_teams, move_student, name_company, swap_students
from pathloom.web.teams.models import Member, Team
from pathloom.web.teams.proposing import back, propose, share_card, withdraw
from pathloom.web.teams.simulating import play_team_turn
from pathloom.web.teams.table import read_table

__all__ = [
    "Member",
    "Team",
    "ask_for_time",
    "back",
    "call_turn",
    "disband_teams",
    "enter_team",
    "form_teams",
    "move_student",
    "name_company",
    "play_team_turn",
    "propose",
    "read_table",
    "say",
    "set_ready",
    "settle",
    "share_card",
    "swap_students",
    "withdraw",
]
