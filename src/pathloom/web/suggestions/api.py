"""What other apps use of suggestions."""

from pathloom.web.suggestions.choices import record_followed, set_interests, set_weights
from pathloom.web.suggestions.lists import JOB, suggestions_for
from pathloom.web.suggestions.models import Place

__all__ = ["JOB", "Place", "record_followed", "set_interests", "set_weights", "suggestions_for"]
