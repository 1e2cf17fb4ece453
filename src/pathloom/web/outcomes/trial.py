"""An outcome as a job of the contest: its cases split by student, its entrants, and how they are scored."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from functools import partial
from typing import Any

import numpy as np
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.outcomes import FEWEST_OF_A_CLASS, Options, Predictor
from pathloom.engine.outcomes.audit import Checked, audit, calibration_bands
from pathloom.engine.outcomes.cases import gather
from pathloom.engine.outcomes.columns import key_of, take, texts_of
from pathloom.engine.outcomes.evaluation import measure
from pathloom.engine.outcomes.models import Fitting
from pathloom.engine.outcomes.screening import Why, screen
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import NotEstimable
from pathloom.web.outcomes.cases import Outcome
from pathloom.web.training.api import HELD_OUT, Job, Score, retire_unsuited

FEWEST_CASES, FEWEST_HELD = 60, 15  # rows in all; held-out students
ENTRANTS = ("linear", "boosted", "bpnn", "blend")
PRIOR_ROWS = 4  # how far the rate at each number of points is drawn to the rate of all
UNFORESEEN = 1e-3  # the chance of a class that a model has never seen
MODELS = {
    "constant": (_("The same for everybody"), _("It goes by nothing about the student.")),
    "rules": (_("Plain rules"), _("Stated rules, which need no past students.")),
    "linear": (_("Linear model"), _("It adds up a weight for each thing that is known of the student.")),
    "boosted": (_("Boosted trees"), _("Many small decision trees, each of which corrects the ones before.")),
    "bpnn": (_("Neural network"), _("A feed-forward network with two hidden layers, and a linear path beside them.")),
    "blend": (_("Blend"), _("The mean of the linear model, the boosted trees and the neural network.")),
}


def job_of(outcome: Outcome) -> Job[None]:
    def sizes() -> dict[None, int]:
        return {None: size} if (size := outcome.size()) >= FEWEST_CASES else {}

    def shortage(_site: None) -> str:
        message = gettext("Models are compared once the outcome is known for %(fewest)d cases. It is for %(size)d.")
        return message % {"fewest": FEWEST_CASES, "size": size} if (size := outcome.size()) < FEWEST_CASES else ""

    default = "rules" if outcome.rules else "constant"
    return Job(outcome.key, default, Predictor.from_parts, sizes, shortage, partial(_prepare, outcome), MODELS)


def _prepare(outcome: Outcome, _site: None, now: datetime) -> "OutcomeTrial | NoTrial":
    try:
        return OutcomeTrial(outcome, now)
    except NotEstimable as error:
        return NoTrial(str(error))


class NoTrial:
    """Cases that no model can learn from or be judged on. Whatever serves goes on, and the page says why."""

    entrants: Sequence[str] = ()
    imports: Sequence[int] = ()

    def __init__(self, shortage: str) -> None:
        self.facts: dict[str, Any] = {"shortage": shortage}

    def fit(self, name: str) -> dict[str, Any]:
        raise NotEstimable(self.facts["shortage"])

    def score(self, model: Any) -> Score:
        return Score(np.zeros(2), {})


class OutcomeTrial:
    entrants: Sequence[str] = ENTRANTS

    def __init__(self, outcome: Outcome, now: datetime) -> None:
        cases, options = outcome.rows(now), Options(positive=outcome.positive)
        self.imports: Sequence[int] = sorted(cases.imports)
        students = np.array(cases.students, int)
        screened = screen(cases.table, cases.target, group=Variable("", Measure.NUMBER, students.astype(float)))
        barred = {each.column for each in screened.left_out if each.why in (Why.LEAK, Why.PROTECTED)}
        usable = set(cases.table.by_name) - barred
        retire_unsuited(outcome.key, lambda model: usable.issuperset(model.columns), now=now)

        every = gather(screened.features, cases.target, options, students)
        is_held = students[every.rows] % HELD_OUT == 0
        self._classes, self._is_binary = every.classes, outcome.positive is not None
        self._truth, held = every.truth[is_held], every.rows[is_held]
        self._table, self._students = take(cases.table, held), students[held]
        self._check_held()
        fitted = np.flatnonzero(students % HELD_OUT)
        (target,) = take(Dataset((cases.target,)), fitted).variables
        self._fitting = Fitting(gather(take(screened.features, fitted), target, options, students[fitted]), options)
        if not self._fitting.preparation.width:
            raise NotEstimable(gettext("Nothing that is known of these students differs between them."))

        points = outcome.rules(cases.table)[every.rows] if outcome.rules else np.zeros(len(every))
        wanted = np.eye(len(every.classes))[every.truth] if every.classes else every.truth[:, None]
        self._default = _rates(points, wanted, ~is_held)[is_held]
        given = [Variable(name, Measure.CATEGORY, np.array(groups, object)) for name, groups in cases.audit.items()]
        self._traits = take(Dataset((*given, *screened.protected.variables)), held).variables
        label = {each.name: str(each.label or each.name) for each in cases.table.variables}
        self.facts: dict[str, Any] = {
            "classes": len(every.classes),
            "fitted_cases": len(self._fitting.cases),
            "held_cases": len(held),
            "held_students": len(set(self._students)),
            "features": [label[each.name] for each in self._fitting.preparation.columns],
            "leaks": [[label[each.column], each.reason] for each in screened.leaks],
            "simulated": cases.simulated,
        }

    def _check_held(self) -> None:
        if (count := len(set(self._students))) < FEWEST_HELD:
            message = gettext("Only %(count)d students are held out to check the models on, and %(fewest)d are needed.")
            raise NotEstimable(message % {"count": count, "fewest": FEWEST_HELD})
        if self._classes and len(self._truth) - np.bincount(self._truth).max() < FEWEST_OF_A_CLASS:
            raise NotEstimable(
                gettext("Nearly all held-out students had the same outcome, so no model can be checked.")
            )

    def fit(self, name: str) -> dict[str, Any]:
        return self._fitting.predictor(name).to_parts()

    def score(self, model: Predictor | None) -> Score:
        chances = self._default if model is None else self._chances(model)
        if self._classes:
            losses = -np.log(chances[np.arange(len(chances)), self._truth])
        else:
            losses = (chances[:, 0] - self._truth) ** 2
        place = np.unique(self._students, return_inverse=True)[1]
        checked = Checked.of(self._truth, chances, self._students)
        details = {
            "bands": [asdict(each) for each in calibration_bands(checked)],
            "audits": [asdict(audit(checked, each)) for each in self._traits],
        }
        metrics = measure(self._truth, chances, np.zeros(len(chances)))
        return Score(np.bincount(place, losses) / np.bincount(place), metrics, details)

    def _chances(self, model: Predictor) -> np.ndarray:
        """Of today's classes, which an older model may not all know."""
        chances = model.chances(self._table)
        if self._is_binary or not self._classes:
            return chances
        own = dict(zip(map(key_of, model.classes), chances.T, strict=True))
        chances = np.stack([own.get(key_of(each), np.full(len(chances), UNFORESEEN)) for each in self._classes], 1)
        return chances / chances.sum(1, keepdims=True)


def _rates(points: np.ndarray, wanted: np.ndarray, fitted: np.ndarray) -> np.ndarray:
    """Rules give no chances. For a fair contest, each number of points stands for what followed it in the past."""
    levels, places = texts_of(Variable("", Measure.NUMBER, np.asarray(points, float)))
    totals = np.zeros((len(levels), wanted.shape[1]))
    np.add.at(totals, places[fitted], wanted[fitted])
    overall = wanted[fitted].mean(0)
    if wanted.shape[1] > 1:
        overall = (overall + UNFORESEEN) / (overall + UNFORESEEN).sum()
    counts = np.bincount(places[fitted], minlength=len(levels))[:, None]
    return ((totals + PRIOR_ROWS * overall) / (counts + PRIOR_ROWS))[places]
