"""Whether items have enough in common to factor: Kaiser and Rice's (1974) KMO, and Bartlett's (1950) test."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc

from pathloom.engine.psychometrics.correlations import ZERO, correlate
from pathloom.errors import NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Bartlett:
    chi_square: float
    df: int
    p: float


@dataclass(frozen=True, eq=False)
class Factorability:
    n: int
    items: tuple[str, ...]
    kmo: float
    kmo_per_item: np.ndarray  # NaN for an item that correlates with no other
    bartlett: Bartlett
    eigenvalues: np.ndarray  # descending

    @property
    def eigenvalues_over_1(self) -> int:
        return int((self.eigenvalues > 1 + ZERO).sum())

    @property
    def first_component_percent(self) -> float:
        return float(100 * self.eigenvalues[0] / len(self.items))


def factorability(answers: np.ndarray, items: Sequence[str]) -> Factorability:
    correlations = correlate(answers, items)
    correlations.require_invertible()
    matrix, size = correlations.matrix, len(items)
    inverse, others = np.linalg.inv(matrix), 1 - np.eye(size)
    plain = (matrix**2 * others).sum(axis=1)
    partial = (inverse**2 / np.outer(np.diag(inverse), np.diag(inverse)) * others).sum(axis=1)
    related = plain > ZERO**2
    if not related.any():
        raise NotEstimable(
            _("No two of %(items)s correlate at all, so there is nothing to factor.")
            % {"items": comma_list(correlations.items)}
        )
    per_item = np.divide(plain, plain + partial, out=np.full(size, np.nan), where=related)
    eigenvalues = np.linalg.eigvalsh(matrix)[::-1]
    chi_square = max(0.0, float(-(correlations.n - 1 - (2 * size + 5) / 6) * np.log(eigenvalues).sum()))
    df = size * (size - 1) // 2
    return Factorability(
        n=correlations.n,
        items=tuple(items),
        kmo=float(plain.sum() / (plain.sum() + partial.sum())),
        kmo_per_item=per_item[correlations.places(items)],
        bartlett=Bartlett(chi_square, df, float(chdtrc(df, chi_square))),
        eigenvalues=eigenvalues,
    )
