"""What other apps use of careers."""

from pathloom.web.careers.directory import occupations
from pathloom.web.careers.feedback import FeedbackRow, feedback_of, feedback_rows, record_feedback
from pathloom.web.careers.goals import goal_of, set_goal
from pathloom.web.careers.sources import register_direction_scores, register_openings

__all__ = [
    "FeedbackRow",
    "feedback_of",
    "feedback_rows",
    "goal_of",
    "occupations",
    "record_feedback",
    "register_direction_scores",
    "register_openings",
    "set_goal",
]
