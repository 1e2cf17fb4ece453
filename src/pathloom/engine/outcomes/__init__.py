"""Predicting an outcome from a table of what was known before it."""

from pathloom.engine.outcomes.cases import FEWEST_OF_A_CLASS, FEWEST_ROWS, Loss, Options
from pathloom.engine.outcomes.evaluation import Evaluation, Result, cross_validate
from pathloom.engine.outcomes.models import MODELS, fit
from pathloom.engine.outcomes.predictor import Doubt, Predictor, Reason, Standing

__all__ = [
    "FEWEST_OF_A_CLASS",
    "FEWEST_ROWS",
    "MODELS",
    "Doubt",
    "Evaluation",
    "Loss",
    "Options",
    "Predictor",
    "Reason",
    "Result",
    "Standing",
    "cross_validate",
    "fit",
]
