"""What other apps use of applications. A company is told of a student only through a `Face`."""

from pathloom.web.applications.answering import accept_offer, decline_offer
from pathloom.web.applications.applying import apply_to, ask_mate, join_team, send_application
from pathloom.web.applications.cards import Choices, card_of, refresh_card, save_card, withdraw_card
from pathloom.web.applications.deciding import keep_note, make_offer, reject, retract_offer, shortlist
from pathloom.web.applications.faces import Face, face_of
from pathloom.web.applications.finding import dismiss_invitation, find_students, invite_student
from pathloom.web.applications.leaving import remove_mate, withdraw_application
from pathloom.web.applications.models import LIVE, Applicant, Application, State
from pathloom.web.applications.snapshots import shown_skills
from pathloom.web.applications.supervising import answer_request, invite_teacher, set_listed

__all__ = [
    "LIVE",
    "Applicant",
    "Application",
    "Choices",
    "Face",
    "State",
    "accept_offer",
    "answer_request",
    "apply_to",
    "ask_mate",
    "card_of",
    "decline_offer",
    "dismiss_invitation",
    "face_of",
    "find_students",
    "invite_student",
    "invite_teacher",
    "join_team",
    "keep_note",
    "make_offer",
    "refresh_card",
    "reject",
    "remove_mate",
    "retract_offer",
    "save_card",
    "send_application",
    "set_listed",
    "shortlist",
    "shown_skills",
    "withdraw_application",
    "withdraw_card",
]
