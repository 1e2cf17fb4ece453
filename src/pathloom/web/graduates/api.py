"""What other apps use of graduates."""

from pathloom.web.graduates.destinations import OUTCOME, erase_destinations
from pathloom.web.graduates.follow_ups import answer_follow_up, close_follow_up, open_follow_up, waiting_for
from pathloom.web.graduates.models import Activity, Destination, FollowUp, Progression

__all__ = [
    "OUTCOME",
    "Activity",
    "Destination",
    "FollowUp",
    "Progression",
    "answer_follow_up",
    "close_follow_up",
    "erase_destinations",
    "open_follow_up",
    "waiting_for",
]
