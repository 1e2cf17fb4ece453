"""Cronbach's (1951) alpha with its item-deleted table, and McDonald's (1999) omega."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import fdtri

from pathloom.engine.psychometrics.correlations import FEWEST_RESPONSES, ZERO, checked, correlate, require_varying
from pathloom.engine.psychometrics.exploratory import Extraction, extract
from pathloom.errors import NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class ItemTotal:
    """The scale's mean and variance are of the sum of its items. A figure that does not exist is NaN."""

    item: str
    mean: float
    sd: float
    scale_mean_if_deleted: float
    scale_variance_if_deleted: float
    corrected_item_total_r: float
    squared_multiple_r: float  # NaN where the items' matrix is singular
    alpha_if_deleted: float  # NaN where one item would be left


@dataclass(frozen=True)
class Reliability:
    n: int  # pairwise, the fewest who answered any two items
    pairwise: bool
    alpha: float
    alpha_interval: tuple[float, float]  # Feldt's, 95%
    alpha_standardized: float
    mean_inter_item_r: float
    scale_mean: float
    scale_variance: float
    item_total: tuple[ItemTotal, ...]

    @property
    def opposed_items(self) -> tuple[str, ...]:
        """Those that run against the rest, as an item does that should have been reversed."""
        return tuple(row.item for row in self.item_total if row.corrected_item_total_r < 0)


@dataclass(frozen=True)
class Omega:
    n: int
    omega: float  # of the sum of the items, as alpha is
    omega_standardized: float
    heywood_items: tuple[str, ...]  # whose error variance is held at its floor, so that omega may be too high


def reliability(answers: np.ndarray, items: Sequence[str], *, pairwise: bool = False) -> Reliability:
    """From complete responses, or with each covariance from all who answered both its items. Reverses nothing."""
    n, means, covariances = (_pairwise_moments if pairwise else _listwise_moments)(answers, items)
    size, variances, total = len(items), np.diag(covariances), covariances.sum()
    alpha = _alpha(size, variances.sum(), total)
    if np.isnan(alpha):
        raise NotEstimable(
            _("The items %(items)s cancel out, so that their sum does not vary. Check which of them are reversed.")
            % {"items": comma_list(sorted(items))}
        )
    sds = np.sqrt(variances)
    matrix = covariances / np.outer(sds, sds)
    with_rest = covariances.sum(axis=1) - variances
    rest = total - 2 * with_rest - variances
    rest[np.abs(rest) < ZERO * (variances.sum() - variances)] = 0
    invertible = np.linalg.eigvalsh(matrix)[0] > ZERO
    explained = 1 - 1 / np.diag(np.linalg.inv(matrix)) if invertible else np.full(size, np.nan)
    lower, upper = 1 - (1 - alpha) * fdtri(n - 1, (n - 1) * (size - 1), [0.975, 0.025])
    return Reliability(
        n=n,
        pairwise=pairwise,
        alpha=alpha,
        alpha_interval=(float(lower), float(upper)),
        alpha_standardized=_alpha(size, size, matrix.sum()),
        mean_inter_item_r=float((matrix.sum() - size) / (size * (size - 1))),
        scale_mean=float(means.sum()),
        scale_variance=float(total),
        item_total=tuple(
            ItemTotal(
                item=item,
                mean=float(means[i]),
                sd=float(sds[i]),
                scale_mean_if_deleted=float(means.sum() - means[i]),
                scale_variance_if_deleted=float(rest[i]),
                corrected_item_total_r=float(with_rest[i] / sds[i] / np.sqrt(rest[i])) if rest[i] > 0 else np.nan,
                squared_multiple_r=float(explained[i]),
                alpha_if_deleted=_alpha(size - 1, variances.sum() - variances[i], rest[i]),
            )
            for i, item in enumerate(items)
        ),
    )


def omega(answers: np.ndarray, items: Sequence[str]) -> Omega:
    """The share of the sum's variance that one common factor explains, by maximum likelihood. Reverses nothing."""
    if 0 < len(items) < 3:
        raise NotEstimable(
            _("Omega needs at least three items, and this scale has only %(items)s.") % {"items": comma_list(items)}
        )
    correlations = correlate(answers, items)
    loadings, uniquenesses, at_floor = extract(correlations, 1, Extraction.MAXIMUM_LIKELIHOOD)

    def common_share(sds: np.ndarray) -> float:
        common = (loadings[:, 0] @ sds) ** 2
        return float(common / (common + uniquenesses @ sds**2))

    return Omega(
        correlations.n, common_share(correlations.sds), common_share(np.ones(len(items))), correlations.named(at_floor)
    )


def _alpha(size: int, item_variance: float, sum_variance: float) -> float:
    if size < 2 or sum_variance <= ZERO * item_variance:
        return np.nan
    return float(size / (size - 1) * (1 - item_variance / sum_variance))


def _listwise_moments(answers: np.ndarray, items: Sequence[str]) -> tuple[int, np.ndarray, np.ndarray]:
    correlations = correlate(answers, items)
    places = correlations.places(items)
    covariances = correlations.matrix * np.outer(correlations.sds, correlations.sds)
    return correlations.n, correlations.means[places], covariances[np.ix_(places, places)]


def _pairwise_moments(answers: np.ndarray, items: Sequence[str]) -> tuple[int, np.ndarray, np.ndarray]:
    answers = checked(answers, items)
    answered = (~np.isnan(answers)).astype(float)
    counts = answered.T @ answered
    if counts.min() < FEWEST_RESPONSES:
        first, second = min(
            (items[i], items[j]) for i, j in np.argwhere(counts == counts.min()) if items[i] != items[j]
        )
        raise NotEstimable(
            _("Too few responses: %(n)d answered both %(first)s and %(second)s, and at least %(needed)d are needed.")
            % {"n": counts.min(), "first": first, "second": second, "needed": FEWEST_RESPONSES}
        )
    require_varying(answers, items)
    means = np.nanmean(answers, axis=0)
    centred = np.nan_to_num(answers - means, copy=False)
    sums = centred.T @ answered  # [i, j]: of item i, over those who also answered j
    return int(counts.min()), means, (centred.T @ centred - sums * sums.T / counts) / (counts - 1)
