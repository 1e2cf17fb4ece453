"""What other apps use of placements. "placements:page" takes a placement's id."""

from pathloom.web.placements.models import Feedback, Place, Placement, Stage
from pathloom.web.placements.placing import levels_on, place_students
from pathloom.web.placements.rubric import COMPANY_RUBRIC, STUDENT_RUBRIC

__all__ = ["COMPANY_RUBRIC", "STUDENT_RUBRIC", "Feedback", "Place", "Placement", "Stage", "levels_on", "place_students"]
