"""What other apps use of the exchange with an LMS."""

from pathloom.web.passback.models import Feed, Score
from pathloom.web.passback.rounds import exchange_with_lms

__all__ = ["Feed", "Score", "exchange_with_lms"]
