"""What other apps use of training."""

from pathloom.web.training.refitting import refit

__all__ = ["refit"]
