"""What other apps use of suggestions."""

from pathloom.web.suggestions.choices import named_concepts, record_followed, set_interests, set_weights
from pathloom.web.suggestions.lists import JOB, suggestions_for
from pathloom.web.suggestions.models import Followed, Place

__all__ = [
    "JOB",
    "Followed",
    "Place",
    "named_concepts",
    "record_followed",
    "set_interests",
    "set_weights",
    "suggestions_for",
]
