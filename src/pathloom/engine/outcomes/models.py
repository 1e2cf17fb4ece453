"""The models by name, and the contest among them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from pathloom.engine.contest import compare, winner
from pathloom.engine.outcomes.calibration import blend, calibrate
from pathloom.engine.outcomes.cases import Cases, Options, gather
from pathloom.engine.outcomes.folds import deal
from pathloom.engine.outcomes.predictor import SCORERS, Member, Predictor, Standing
from pathloom.engine.outcomes.preparation import prepare
from pathloom.engine.outcomes.scorers import Lesson, losses
from pathloom.engine.surveys.dataset import Dataset, Variable
from pathloom.errors import InputError, NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MODELS = (*SCORERS, "auto")
BLEND = tuple(name for name in SCORERS if name != "constant")
INNER_FOLDS = 5
LARGE = 10_000  # rows, from which one inner fold is check enough
CLEAR_LEAD = 1.5  # standard errors
DEFAULTS = Options()


def fit(
    name: str,
    table: Dataset,
    target: Variable,
    options: Options = DEFAULTS,
    *,
    students: Sequence[Any] | np.ndarray | None = None,
) -> Predictor:
    """Every column of `table` but the target and free text is a feature. `students` says whose each row is.

    Raises NotEstimable, with a plain message, for too few rows or one class only.
    """
    check_names([name])
    return Fitting(gather(table, target, options, students), options).predictor(name)


def check_names(names: Sequence[str]) -> None:
    if unknown := [name for name in names if name not in MODELS]:
        message = _("There is no model “%(name)s”. Choose from %(names)s.")
        raise InputError(message % {"name": unknown[0], "names": comma_list(MODELS)})


class Fitting:
    """Fits each model at most once to the same cases, however many predictors it is a part of."""

    def __init__(self, cases: Cases, options: Options) -> None:
        self.cases, self.question = cases, cases.question()
        self.preparation, notes = prepare(cases)
        self.notes = (*cases.notes, *notes)
        inputs = self.preparation.encode(self.preparation.read(cases.table), len(cases))
        if cases.classes:
            wanted = np.eye(len(cases.classes))[cases.truth]
        else:
            wanted = (
                np.clip(cases.truth, *self.question.bounds)[:, None] - self.question.centre
            ) / self.question.spread
        folds = deal(cases, INNER_FOLDS, options.seed)
        checks = tuple(folds == fold for fold in range(1 if len(cases) >= LARGE else INNER_FOLDS))
        self.lesson = Lesson(inputs, wanted.astype(np.float32), checks, options)
        self._wanted = wanted[self.lesson.checked]
        self._fitted: dict[str, tuple[Member, np.ndarray]] = {}

    def predictor(self, name: str) -> Predictor:
        notes, standings = self.notes, ()
        if not self.preparation.width:
            name = "constant"
            notes += (_("No column tells the rows apart, so everybody gets the same answer."),)
        elif name == "auto":
            name, standings = self._contest
            if name == "constant":
                notes += (_("No model did better than giving everybody the same answer, beyond chance."),)
        members = {}
        for each, share in (self._shares if name == "blend" else {name: 1.0}).items():
            member = self._member(each)[0]
            members[each] = Member(member.weights, share * member.scale, share * member.shift)
        return Predictor(name, self.question, self.preparation, members, len(self.cases), standings, notes)

    def _member(self, name: str) -> tuple[Member, np.ndarray]:
        """With its calibrated scores of the held-out rows."""
        if name not in self._fitted:
            learnt = SCORERS[name].learn(self.lesson)
            if not np.isfinite(learnt.held_out).all():
                raise NotEstimable(_("The model “%(name)s” could not be fitted to these rows.") % {"name": name})
            scale, shift = 1.0, np.zeros(self.question.outputs)
            if name != "constant":
                scale, shift = calibrate(learnt.held_out, self._wanted)
            self._fitted[name] = Member(learnt.weights, scale, shift), scale * learnt.held_out + shift
        return self._fitted[name]

    @cached_property
    def _shares(self) -> dict[str, float]:
        shares = blend(np.array([self._member(name)[1] for name in BLEND]), self._wanted)
        return dict(zip(BLEND, shares.tolist(), strict=True))

    @cached_property
    def _contest(self) -> tuple[str, Any]:
        """`constant` is the incumbent. Of those that beat it beyond noise, the one with the least loss serves.

        If `linear` is among them and is not clearly behind, it serves: on few rows the best of four is often lucky.
        """
        scores = {name: self._member(name)[1] for name in SCORERS}
        scores["blend"] = np.sum([share * scores[name] for name, share in self._shares.items()], axis=0)
        _students, place, sizes = np.unique(
            self.cases.students[self.lesson.checked], return_inverse=True, return_counts=True
        )
        lost = {name: np.bincount(place, losses(each, self._wanted)) / sizes for name, each in scores.items()}
        standings = tuple(Standing(name, float(lost[name].mean()) * self.question.spread**2) for name in lost)
        leads = compare(lost.pop("constant"), lost)
        best = winner(leads) or "constant"
        if leads["linear"].wins:
            gains = lost["linear"] - lost[best]
            if gains.mean() <= CLEAR_LEAD * gains.std() / len(gains) ** 0.5:
                best = "linear"
        return best, standings
