"""Which events a model is fitted on, and which it must foresee."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Histories
from pathloom.engine.recommend.ranks import leave_last_out


@dataclass(frozen=True, eq=False)
class Split:
    """A case is a learner and an item that she took later. A learner's cases lie together."""

    catalogue: Catalogue
    past: Histories
    learner: np.ndarray  # (cases,)
    target: np.ndarray  # (cases,)
    withheld: np.ndarray  # (items,) a mask; no model sees an event of these items

    @classmethod
    def last(cls, catalogue: Catalogue, histories: Histories) -> Self:
        past, cases = leave_last_out(histories)
        return cls(catalogue, past, cases.learner, cases.target, np.zeros(len(catalogue.items), bool))

    @classmethod
    def at(cls, catalogue: Catalogue, histories: Histories, later: np.ndarray) -> Self:
        """`later` masks the events from the cut on."""
        nothing = np.zeros(len(catalogue.items), bool)
        return cls(catalogue, histories.keeping(~later), histories.learner[later], histories.item[later], nothing)

    def withholding(self, share: float, seed: int) -> Self:
        """Draws among the items of the past, so that held-out events have no say."""
        used = np.unique(self.past.item)
        withheld = np.zeros(len(self.catalogue.items), bool)
        withheld[np.random.default_rng(seed).permutation(used)[: max(1, round(share * len(used)))]] = True
        return replace(self, withheld=withheld)

    def keeping(self, cases: np.ndarray) -> Self:
        return replace(self, learner=self.learner[cases], target=self.target[cases])

    @cached_property
    def training(self) -> Histories:
        return self.past.keeping(~self.withheld[self.past.item])

    @cached_property
    def counts(self) -> np.ndarray:
        """(items,) training events."""
        return np.bincount(self.training.item, minlength=len(self.catalogue.items))

    @cached_property
    def scored(self) -> np.ndarray:
        """The learners who have a case."""
        return np.unique(self.learner)

    @cached_property
    def for_fitting(self) -> tuple[Catalogue, Histories]:
        """Without the items and learners that only held-out events name: that they exist is a leak too."""
        rows, training = np.unique(self.past.item), self.training
        catalogue = Catalogue(tuple(self.catalogue.items[row] for row in rows), self.catalogue.triples)
        kept = np.flatnonzero(training.lengths)
        return catalogue, Histories(
            tuple(training.learners[learner] for learner in kept),
            np.append(training.starts[kept], len(training)),
            np.searchsorted(rows, training.item).astype(np.int32),
            training.time,
            tuple(training.interests[learner] for learner in kept) if training.interests else (),
        )
