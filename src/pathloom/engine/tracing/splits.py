"""Ways to keep the learners who are scored apart from those who are trained on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from pathloom.engine.tracing.timeline import Timeline, predict_steps
from pathloom.engine.tracing.tracer import Tracer
from pathloom.engine.tracing.trails import Trails, folds_of
from pathloom.errors import InputError
from pathloom.translation import gettext as _

HOLD_OUT = 5  # one learner in so many is scored
MOST_PARTS = 100  # folds or groups, each of which takes a fit


@dataclass(frozen=True, eq=False)
class Split:
    label: str
    training: Trails
    rows: Any  # a mask over the design's `scored`
    predict: Callable[[Tracer], Any]  # for those rows


@dataclass(frozen=True, eq=False)
class Design:
    kind: str  # "hold-out", "folds", "groups" or "test"
    trained: Trails  # all answers that some split may train on
    scored: Trails  # and that some split may score
    splits: Callable[[int], Iterator[Split]]  # for a seed
    count: int = 1  # of splits for each seed

    @property
    def fixed(self) -> bool:
        """Whether every seed has the same splits."""
        return self.kind in ("groups", "test")


def hold_out(trails: Trails) -> Design:
    """A fresh fifth of the learners for each seed."""
    return Design(
        "hold-out", trails, trails, lambda seed: iter([_split("", trails, folds_of(trails, HOLD_OUT, seed) == 0)])
    )


def cross_validation(trails: Trails, count: int) -> Design:
    most = min(MOST_PARTS, len(trails.learners))
    if not 2 <= count <= most:
        raise InputError(
            _("The number of folds is from 2 to %(most)d here, not %(count)d.") % {"most": most, "count": count}
        )

    def splits(seed: int) -> Iterator[Split]:
        folds = folds_of(trails, count, seed)
        return (_split(f"fold {fold + 1}", trails, folds == fold) for fold in range(count))

    return Design("folds", trails, trails, splits, count)


def by_group(trails: Trails, groups: Mapping[str, str], column: str) -> Design:
    """A learner with no group is always trained on, and never scored."""
    own = [groups.get(learner, "") for learner in trails.learners]
    names = sorted(set(own) - {""}, key=lambda name: name.zfill(20) if name.isdecimal() else name)
    if not 2 <= len(names) <= MOST_PARTS:
        message = _(
            "Holding out one “%(column)s” at a time takes 2 to %(most)d groups of learners. There are %(count)d."
        )
        raise InputError(message % {"column": column, "most": MOST_PARTS, "count": len(names)})

    def splits(_seed: int) -> Iterator[Split]:
        return (_split(name, trails, np.array([each == name for each in own])) for name in names)

    return Design("groups", trails, trails, splits, len(names))


def given_test(training: Timeline, test: Timeline) -> Design:
    def predict(tracer: Tracer) -> Any:
        return predict_steps(tracer, test, training, every=False)[test.answered]

    split = Split("", training.answers, np.ones(len(test.answers), bool), predict)
    return Design("test", training.answers, test.answers, lambda _seed: iter([split]))


def _split(label: str, trails: Trails, held: Any) -> Split:
    return Split(label, trails.of_learners(~held), held[trails.learner], partial(_predict, trails, held))


def _predict(trails: Trails, held: Any, tracer: Tracer) -> Any:
    return tracer.predict(trails.of_learners(held))
