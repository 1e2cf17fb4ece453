"""What other apps use of placements. "placements:page" takes a placement's id."""

from pathloom.web.placements.models import Feedback, Place, Placement, Stage
from pathloom.web.placements.placing import levels_on, place_students

__all__ = ["Feedback", "Place", "Placement", "Stage", "levels_on", "place_students"]
