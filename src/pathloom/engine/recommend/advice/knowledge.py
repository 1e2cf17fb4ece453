"""Need, readiness and fit of difficulty: the three factors that come from her answers. NaN is no evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pathloom.engine.diagnosis.filter import Beliefs
from pathloom.engine.diagnosis.mastery import Diagnosis
from pathloom.engine.recommend.advice.fuzzy import NEUTRAL
from pathloom.engine.recommend.advice.shelf import Shelf
from pathloom.engine.settings import Settings

PULL = 2.5  # of a concept that she cannot do at all, which makes a need of 0.96
PASSED_ON, STEPS = 0.5, 2  # the share of a pull that reaches each prerequisite, and how far back


@dataclass(frozen=True, eq=False)
class Knowledge:
    """`focus` is the concepts that have just gone wrong. With one, they alone make need."""

    shelf: Shelf
    settings: Settings
    beliefs: Beliefs
    diagnosis: Diagnosis
    focus: Sequence[str] = ()

    @cached_property
    def mastery(self) -> np.ndarray:
        """(concepts,) The network alone never makes a concept look weaker here than her own answers on it do."""
        return np.maximum(self.diagnosis.mastery, self.diagnosis.own)

    @cached_property
    def grasp(self) -> np.ndarray:
        """(concepts,) 0.5 at the class's line for weak, and drawn toward it while her answers are few."""
        trust = np.minimum(self.diagnosis.answers / max(self.settings.min_answers, 1), 1)
        return NEUTRAL + trust * (np.interp(self.mastery, [0, self.settings.weak, 1], [0, NEUTRAL, 1]) - NEUTRAL)

    @cached_property
    def pulls(self) -> list[np.ndarray]:
        """How much each concept needs work: for its own sake, then for those one and two steps further on."""
        shelf, index = self.shelf, self.shelf.course.index
        pulls = [PULL * np.maximum(1 - 2 * self.grasp, 0)]
        if self.focus:
            pulls[0][:] = 0
            pulls[0][[index[key] for key in self.focus if key in index]] = PULL
        doubtful = (self.diagnosis.answers < self.settings.min_answers) | (self.mastery <= self.settings.high)
        for _step in range(STEPS):
            pulls.append(PASSED_ON * doubtful * np.bincount(shelf.first, pulls[-1][shelf.then], len(index)))
        return pulls

    @cached_property
    def need(self) -> np.ndarray:
        """Above 0.5 exactly where something weak pulls. Tagging a resource widely gains it little."""
        shelf = self.shelf
        pull = shelf.total(np.sum(self.pulls, axis=0)) / np.sqrt(np.maximum(shelf.tags, 1))
        otherwise = 1 - shelf.total(np.maximum(self.grasp, NEUTRAL)) / np.maximum(shelf.tags, 1)
        otherwise[self._answered == 0] = np.nan
        return np.where(pull > 0, 1 - NEUTRAL * np.exp(-pull), otherwise)

    @cached_property
    def footing(self) -> np.ndarray:
        """(concepts,) Her grasp of the shakiest prerequisite; 1 with none."""
        footing = np.ones(len(self.grasp))
        np.minimum.at(footing, self.shelf.then, self.grasp[self.shelf.first])
        return footing

    @cached_property
    def readiness(self) -> np.ndarray:
        readiness = np.where(self.shelf.tags > 0, 1, NEUTRAL)
        np.minimum.at(readiness, self.shelf.tagged, self.footing[self.shelf.tag])
        readiness[readiness == NEUTRAL] = np.nan  # she has not tried the one that decides
        return readiness

    @cached_property
    def fit(self) -> np.ndarray:
        """Against the level at which the tutor would set tasks, on those of its concepts that she has tried."""
        suited = np.interp(self.mastery, [self.settings.low, self.settings.high], [1, 3]) * (self.diagnosis.answers > 0)
        fit = 1 - abs(self.shelf.level - self.shelf.total(suited) / np.maximum(self._answered, 1)) / 2
        fit[(self.shelf.level == 0) | (self._answered == 0)] = np.nan
        return fit

    def path_of_need(self, resource: int) -> list[int]:
        """From the concept that pulls it most, through prerequisites, to the one that it explains."""
        paths = [[concept] for concept in self.shelf.concepts_of[resource]]
        pulled: list[tuple[float, list[int]]] = []
        for step in range(STEPS + 1):
            pulled += [(PASSED_ON**step * self.pulls[0][path[0]], path) for path in paths]
            paths = [
                [then, *path]
                for path in paths
                if any(pull[path[0]] for pull in self.pulls[1 : STEPS + 1 - step])
                for then in self.shelf.dependants[path[0]]
            ]
        return max(pulled, key=lambda each: each[0])[1]

    @cached_property
    def _answered(self) -> np.ndarray:
        return self.shelf.total(self.diagnosis.answers > 0)
