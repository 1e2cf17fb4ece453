"""How well each model predicts rows that it has not seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from pathloom.engine.outcomes.cases import Options, gather
from pathloom.engine.outcomes.folds import deal
from pathloom.engine.outcomes.models import DEFAULTS, MODELS, Fitting, check_names
from pathloom.engine.surveys.dataset import Dataset, Variable
from pathloom.engine.tracing.metrics import auc, calibration, log_losses
from pathloom.errors import InputError
from pathloom.translation import gettext as _

FOLDS, MOST_FOLDS = 5, 20
STEADY, USUAL_REPEATS, MOST_REPEATS = 2_000, 5, 20  # with fewer rows than the first, figures depend much on the deal


@dataclass(frozen=True, eq=False)
class Result:
    name: str
    metrics: dict[str, float]  # auc, auc_sd, accuracy, log_loss, brier, calibration_error; or rmse, rmse_sd, mae, r2
    chances: np.ndarray  # (cases, classes), from the first deal's fit that had not seen it; a number is one column
    served: tuple[str, ...]  # in each fold of the first deal: for `auto`, the contest's winner

    @property
    def predictions(self) -> np.ndarray:
        """(cases,), as `Predictor.predict` gives them."""
        return self.chances[:, 1] if self.chances.shape[1] == 2 else self.chances.max(1)


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Its cases are the table's rows that have an outcome, in the table's order."""

    results: tuple[Result, ...]
    classes: tuple[str, ...]  # none for a number; of two, the second is the positive one
    rows: np.ndarray  # (cases,): places in the table
    truth: np.ndarray  # (cases,): the number, or the place among `classes`
    folds: np.ndarray  # (cases,): of the first deal
    notes: tuple[str, ...]
    repeats: int = 1  # deals, over which the metrics are averaged

    @property
    def by_name(self) -> dict[str, Result]:
        return {result.name: result for result in self.results}


def cross_validate(
    table: Dataset,
    target: Variable,
    options: Options = DEFAULTS,
    *,
    names: Sequence[str] = MODELS,
    folds: int = FOLDS,
    repeats: int | None = None,
    students: Sequence[Any] | np.ndarray | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Preparation, tuning, calibration and the contest are all done anew inside each fold.

    The rows are dealt into folds `repeats` times: by default once for a large table, and up to five times for a small.
    """
    check_names(names)
    if not 2 <= folds <= MOST_FOLDS:
        raise InputError(_("Choose from 2 to %(most)d folds.") % {"most": MOST_FOLDS})
    if repeats is not None and not 1 <= repeats <= MOST_REPEATS:
        raise InputError(_("Choose from 1 to %(most)d repeats.") % {"most": MOST_REPEATS})
    cases = gather(table, target, options, students)
    repeats = repeats or int(np.clip(STEADY // len(cases), 1, USUAL_REPEATS))
    deals = [deal(cases, folds, options.seed + repeat) for repeat in range(repeats)]
    chances = {name: np.empty((repeats, len(cases), len(cases.classes) or 1)) for name in names}
    served: dict[str, list[str]] = {name: [] for name in names}
    notes = []
    for repeat, fold in product(range(repeats), range(folds)):
        out = deals[repeat] == fold
        fitting, held = Fitting(cases.part(~out), options), cases.part(out)
        inputs = fitting.preparation.encode(fitting.preparation.read(held.table), len(held))
        for name in chances:
            predictor = fitting.predictor(name)
            chances[name][repeat, out] = predictor.answer(inputs)
            served[name].append(predictor.name)
        notes.append(fitting.notes)
        progress(len(notes), repeats * folds)

    back, results = np.argsort(cases.rows), []
    for name, answers in chances.items():
        measured = [measure(cases.truth, each, dealt) for each, dealt in zip(answers, deals, strict=True)]
        metrics = {metric: float(np.mean([each[metric] for each in measured])) for metric in measured[0]}
        results.append(Result(name, metrics, answers[0, back], tuple(served[name][:folds])))
    always = tuple(note for note in notes[0] if all(note in others for others in notes))
    if repeats > 1:
        message = _("The figures are means over %(count)d different deals into folds.")
        always += (message % {"count": repeats},)
    return Evaluation(
        tuple(results), cases.classes, cases.rows[back], cases.truth[back], deals[0][back], always, repeats
    )


def measure(truth: np.ndarray, chances: np.ndarray, folds: np.ndarray) -> dict[str, float]:
    """AUC and RMSE are means over the folds; the rest are of all rows together.

    Of several classes, AUC is the mean of each against the rest, Brier's score is summed over the classes, and the
    calibration error is that of the likeliest class.
    """
    parts = [folds == fold for fold in np.unique(folds)]
    outputs = chances.shape[1]
    if outputs == 1:
        errors = chances[:, 0] - truth
        explained = 1 - np.mean(errors**2) / truth.var()
        by_fold = [np.sqrt(np.mean(errors[part] ** 2)) for part in parts]
        return _spread("rmse", by_fold) | {"mae": float(np.abs(errors).mean()), "r2": float(explained)}

    happened, right = truth[:, None] == np.arange(outputs), chances.argmax(1) == truth
    judged = [1] if outputs == 2 else list(range(outputs))
    areas = np.array([[auc(happened[part, each], chances[part, each]) for each in judged] for part in parts])
    by_fold = [np.nanmean(row) for row in areas if not np.isnan(row).all()]  # a fold may lack a rare class
    pooled = np.mean([auc(happened[:, each], chances[:, each]) for each in judged])
    counts, said, observed = calibration(
        *((happened[:, 1], chances[:, 1]) if outputs == 2 else (right, chances.max(1)))
    )
    return _spread("auc", by_fold or [pooled]) | {
        "accuracy": float(right.mean()),
        "log_loss": float(log_losses(True, chances[happened]).mean()),
        "brier": float(((chances - happened)[:, judged] ** 2).sum(1).mean()),
        "calibration_error": float(counts @ np.abs(said - observed) / len(truth)),
    }


def _spread(name: str, by_fold: Sequence[float]) -> dict[str, float]:
    return {name: float(np.mean(by_fold)), f"{name}_sd": float(np.std(by_fold, ddof=len(by_fold) > 1))}
