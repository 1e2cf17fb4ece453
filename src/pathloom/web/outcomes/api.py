"""What other apps use of outcomes."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from pathloom.web.outcomes.cases import OUTCOMES, Cases, Outcome
from pathloom.web.training.api import site_model

__all__ = ["Cases", "Outcome", "register_outcome", "serving_predictor"]


def register_outcome(outcome: Outcome) -> None:
    OUTCOMES[outcome.key] = outcome


def serving_predictor(key: str, now: datetime | None = None) -> Any:
    """None while the outcome's rules, or the constant, serve."""
    loaded = site_model(key, now or timezone.now())
    return loaded.model if loaded else None
