"""What other apps use of impact. `MATCH` is the outcome whose models contest profile fit."""

from pathloom.web.impact.matching import MATCH

__all__ = ["MATCH"]
