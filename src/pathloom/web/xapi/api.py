"""What other apps use of xAPI."""

from pathloom.web.xapi.models import Bookmark, Statement, Store
from pathloom.web.xapi.outbox import take_back
from pathloom.web.xapi.rounds import forward_statements

__all__ = ["Bookmark", "Statement", "Store", "forward_statements", "take_back"]
