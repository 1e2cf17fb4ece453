"""What other apps use of outcomes."""

from contextlib import suppress
from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.outcomes import Predictor
from pathloom.errors import InputError
from pathloom.web.outcomes.cases import OUTCOMES, Cases, Outcome
from pathloom.web.outcomes.trial import job_of
from pathloom.web.training.api import (
    JOBS,
    hold_contest_now,
    register_job,
    request_contest,
    retire_site_models,
    site_model,
)

__all__ = [
    "Cases",
    "Outcome",
    "fit_outcome",
    "forget_outcome",
    "forget_site_models",
    "model_page",
    "register_outcome",
    "request_refit",
    "serving_predictor",
]


def register_outcome(outcome: Outcome) -> None:
    OUTCOMES[outcome.key] = outcome
    register_job(job_of(outcome))


def serving_predictor(key: str, now: datetime | None = None) -> Predictor | None:
    """None while the outcome's rules, or the constant, serve."""
    loaded = site_model(key, now or timezone.now())
    return loaded.model if loaded else None


def request_refit(key: str, *, now: datetime) -> None:
    """A contest in the background, without waiting for the cases to grow by half. Too few cases get none."""
    with suppress(InputError):
        request_contest(None, key, now=now)


def fit_outcome(key: str, *, now: datetime) -> None:
    """The same contest in this process, so only for a job or a test."""
    with suppress(InputError):
        hold_contest_now(None, key, now=now)


def forget_outcome(key: str, *, now: datetime) -> None:
    """Call this when past cases are erased. It retires the outcome's models, and the sweep fits new ones."""
    retire_site_models(key, now=now)


def forget_site_models(*, now: datetime) -> None:
    """The same for every model of the whole site, an outcome's or not, so that no app's can be overlooked."""
    for key in JOBS:
        retire_site_models(key, now=now)


def model_page(key: str) -> str:
    """Its address, which staff may open."""
    return reverse("outcomes:model", args=[key])
