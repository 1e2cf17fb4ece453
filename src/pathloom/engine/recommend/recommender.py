"""The one interface of the recommenders. Fitting may use SciPy, JAX or LightGBM; scoring uses NumPy alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Query

# (queries, items), finite, higher is better. Seen items are scored too: the caller masks them, for every model alike.
Scorer = Callable[[Sequence[Query]], np.ndarray]


@dataclass(frozen=True)
class Options:
    seed: int = 42
    epochs: int | None = None  # at most; None leaves it to the model
    progress: Callable[[str], None] = lambda message: None


class Recommender(ABC):
    """A frozen dataclass of arrays, JSON's types and other recommenders, which refers to items and entities by id."""

    @abstractmethod
    def scorer(self, catalogue: Catalogue) -> Scorer:
        """For any catalogue: one that has gained or lost items since the fit, or has them in another order.

        Whatever depends on the catalogue alone is worked out here, once.
        """
