"""What other apps use of placements. "placements:page" takes a placement's id.

A company may be told of a place only if it `is_named`. Feedback is sealed until its placement is completed. An
assessment that is `set_aside` counts in no figure, and a `stand_in`'s satisfaction is not the company's.
"""

from pathloom.web.placements.agreements import accept_agreement, amend_agreement, decline_amendment
from pathloom.web.placements.comments import add_comment
from pathloom.web.placements.ending import cancel_placement, withdraw_place
from pathloom.web.placements.evidence import PROFILE_PART
from pathloom.web.placements.feedback import dispute_assessment, finish_work, give_feedback, rule_on_dispute
from pathloom.web.placements.milestones import hand_in, remove_milestone, review_work, save_milestone
from pathloom.web.placements.models import Feedback, Party, Place, Placement, Stage, Verdict
from pathloom.web.placements.parties import placements_of
from pathloom.web.placements.placing import confirm_place, levels_on, place_students, set_supervisor
from pathloom.web.placements.rubric import COMPANY_RUBRIC, STUDENT_RUBRIC
from pathloom.web.placements.signals import places_left
from pathloom.web.placements.sweeping import sweep_placements

__all__ = [
    "COMPANY_RUBRIC",
    "PROFILE_PART",
    "STUDENT_RUBRIC",
    "Feedback",
    "Party",
    "Place",
    "Placement",
    "Stage",
    "Verdict",
    "accept_agreement",
    "add_comment",
    "amend_agreement",
    "cancel_placement",
    "confirm_place",
    "decline_amendment",
    "dispute_assessment",
    "finish_work",
    "give_feedback",
    "hand_in",
    "levels_on",
    "place_students",
    "placements_of",
    "places_left",
    "remove_milestone",
    "review_work",
    "rule_on_dispute",
    "save_milestone",
    "set_supervisor",
    "sweep_placements",
    "withdraw_place",
]
