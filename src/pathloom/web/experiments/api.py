"""What other apps use of experiments."""

from pathloom.web.experiments.allocating import end_experiment, start_experiment
from pathloom.web.experiments.designing import create_experiment, outcomes_on_offer, ready_made_arms
from pathloom.web.experiments.models import Experiment, Prior
from pathloom.web.experiments.views import order_report

__all__ = [
    "Experiment",
    "Prior",
    "create_experiment",
    "end_experiment",
    "order_report",
    "outcomes_on_offer",
    "ready_made_arms",
    "start_experiment",
]
