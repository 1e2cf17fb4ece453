"""What other apps use of assigned review."""

from pathloom.web.reviews.assigning import assign_review, can_review
from pathloom.web.reviews.doing import Effort, reviews_to_do, start_review
from pathloom.web.reviews.models import Review
from pathloom.web.reviews.views import review_form_page

__all__ = ["Effort", "Review", "assign_review", "can_review", "review_form_page", "reviews_to_do", "start_review"]
