"""What other apps use of training."""

from pathloom.web.training.contests import request_contest
from pathloom.web.training.jobs import Job, Score, Trial, register_job
from pathloom.web.training.refitting import refit
from pathloom.web.training.store import retire_fitted_on, serving_model
from pathloom.web.training.tracing.sides import LogId, register_log_ids

__all__ = [
    "Job",
    "LogId",
    "Score",
    "Trial",
    "refit",
    "register_job",
    "register_log_ids",
    "request_contest",
    "retire_fitted_on",
    "serving_model",
]
