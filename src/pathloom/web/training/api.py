"""What other apps use of training."""

from pathloom.web.training.contests import request_contest
from pathloom.web.training.jobs import Job, Score, Trial, register_job
from pathloom.web.training.refitting import refit
from pathloom.web.training.store import retire_fitted_on, serving_model

__all__ = ["Job", "Score", "Trial", "refit", "register_job", "request_contest", "retire_fitted_on", "serving_model"]
