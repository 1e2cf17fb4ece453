"""What other apps use of demand."""

from pathloom.web.demand.census import take_census
from pathloom.web.demand.models import Suggestion
from pathloom.web.demand.outlines import set_course_open
from pathloom.web.demand.suggesting import decide_suggestion, edit_case, reply_to, suggest, withdraw_suggestion

__all__ = [
    "Suggestion",
    "decide_suggestion",
    "edit_case",
    "reply_to",
    "set_course_open",
    "suggest",
    "take_census",
    "withdraw_suggestion",
]
