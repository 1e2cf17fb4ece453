"""What other apps use of training."""

from pathloom.web.training.contests import hold_contest_now, request_contest
from pathloom.web.training.installing import install_model, last_install
from pathloom.web.training.jobs import JOBS, Job, Score, Trial, register_job, register_uncontested
from pathloom.web.training.refitting import refit
from pathloom.web.training.seats import compare_now, pin_model, seat_context, table_context, unpin_model
from pathloom.web.training.store import (
    UNUSABLE,
    Loaded,
    retire_fitted_on,
    retire_site_models,
    retire_unsuited,
    serving_model,
    site_model,
)
from pathloom.web.training.tracing.sharing import register_traits, traits_changed, withdraw_traits
from pathloom.web.training.tracing.sides import HELD_OUT, LogId, register_log_ids, sides_of

__all__ = [
    "HELD_OUT",
    "JOBS",
    "UNUSABLE",
    "Job",
    "Loaded",
    "LogId",
    "Score",
    "Trial",
    "compare_now",
    "hold_contest_now",
    "install_model",
    "last_install",
    "pin_model",
    "refit",
    "register_job",
    "register_log_ids",
    "register_traits",
    "register_uncontested",
    "request_contest",
    "retire_fitted_on",
    "retire_site_models",
    "retire_unsuited",
    "seat_context",
    "serving_model",
    "sides_of",
    "site_model",
    "table_context",
    "traits_changed",
    "unpin_model",
    "withdraw_traits",
]
