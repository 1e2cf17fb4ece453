"""What other apps use of the exchange with an LMS."""

from pathloom.web.passback.forms import SendsForm
from pathloom.web.passback.models import Feed, Score, Sends
from pathloom.web.passback.rounds import exchange_with_lms, feed_of

__all__ = ["Feed", "Score", "Sends", "SendsForm", "exchange_with_lms", "feed_of"]
