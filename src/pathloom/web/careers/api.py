"""What other apps use of careers.

The template "careers/useful.html" asks whether advice was useful. It takes `kind`, `key` and `said`, her word so far.
"careers/go.html" is an offer's button, inside a form that posts. It takes `offer` and `look`.
"""

from pathloom.web.careers.directory import occupations
from pathloom.web.careers.feedback import FeedbackRow, count_feedback, feedback_of, feedback_rows, record_feedback
from pathloom.web.careers.goals import goal_of
from pathloom.web.careers.interests import questionnaire, save_answers, score_interests
from pathloom.web.careers.openings import Offer, Openings
from pathloom.web.careers.outlook import Outlook, gaps_of
from pathloom.web.careers.plans import Plan, plan_of, set_goal, tick_step, unplan_course
from pathloom.web.careers.releases import confirm_import, start_import
from pathloom.web.careers.sources import register_direction_scores, register_openings

__all__ = [
    "FeedbackRow",
    "Offer",
    "Openings",
    "Outlook",
    "Plan",
    "confirm_import",
    "count_feedback",
    "feedback_of",
    "feedback_rows",
    "gaps_of",
    "goal_of",
    "occupations",
    "plan_of",
    "questionnaire",
    "record_feedback",
    "register_direction_scores",
    "register_openings",
    "save_answers",
    "score_interests",
    "set_goal",
    "start_import",
    "tick_step",
    "unplan_course",
]
