"""Confirmatory factor analysis: one factor for each scale, the factors correlated, the errors not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from pathloom.engine.psychometrics.correlations import ZERO, correlate
from pathloom.engine.psychometrics.fit_indices import Fit, fit_indices
from pathloom.engine.psychometrics.likelihood import Model, maximise
from pathloom.engine.psychometrics.rotation import signs_of
from pathloom.errors import NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MOST_SCALES = 25
MOST_LOADINGS = 200


class NotConverged(NotEstimable):
    """The search found no maximum of the likelihood."""


class NotIdentified(NotEstimable):
    """Different estimates would fit equally well."""


@dataclass(frozen=True)
class Loading:
    scale: str
    item: str
    estimate: float  # in the item's units, for a factor of variance 1
    se: float
    standardized: float
    standardized_se: float  # by the delta method
    standardized_error: float  # the share of the item's variance that is error

    @property
    def z(self) -> float:
        return self.estimate / self.se

    @property
    def p(self) -> float:
        return float(2 * ndtr(-abs(self.z)))


@dataclass(frozen=True, eq=False)
class Confirmatory:
    n: int
    scales: tuple[str, ...]
    fit: Fit  # with N, as lavaan has it
    fit_wishart: Fit  # with N - 1
    loadings: tuple[Loading, ...]  # in the order of the scales and of their items
    factor_correlations: np.ndarray  # (scales, scales)
    factor_correlation_ses: np.ndarray
    heywood_items: tuple[str, ...]  # with a negative error variance
    admissible: bool  # no such item, and correlations that real factors could have
    warnings: tuple[str, ...]  # plain sentences, for the reader

    def loadings_of(self, scale: str) -> tuple[Loading, ...]:
        return tuple(loading for loading in self.loadings if loading.scale == scale)


def scale_columns(
    answers: np.ndarray, items: Sequence[str], scales: Mapping[str, Sequence[str]]
) -> tuple[np.ndarray, list[str]]:
    """The answers to the items that some scale has, and their names."""
    for scale, members in scales.items():
        if not members:
            raise NotEstimable(_("The scale %(scale)s has no items.") % {"scale": scale})
        if absent := sorted(set(members) - set(items)):
            raise NotEstimable(
                _("The scale %(scale)s names items that are not in the data: %(items)s.")
                % {"scale": scale, "items": comma_list(absent)}
            )
        if len(set(members)) < len(members):
            raise NotEstimable(_("The scale %(scale)s lists an item more than once.") % {"scale": scale})
    used = {item for members in scales.values() for item in members}
    return np.asarray(answers)[:, [item in used for item in items]], [item for item in items if item in used]


def confirmatory_factors(
    answers: np.ndarray, items: Sequence[str], scales: Mapping[str, Sequence[str]]
) -> Confirmatory:
    """By maximum likelihood, on complete responses. Raises `NotConverged`, `NotIdentified` or their parent."""
    if len(scales) > MOST_SCALES or sum(map(len, scales.values())) > MOST_LOADINGS:
        raise NotEstimable(
            _("A confirmatory model takes at most %(scales)d scales with %(items)d items in all.")
            % {"scales": MOST_SCALES, "items": MOST_LOADINGS}
        )
    correlations = correlate(*scale_columns(answers, items, scales))
    correlations.require_invertible()
    names, n = sorted(scales), correlations.n
    pattern = np.array([[item in scales[name] for name in names] for item in correlations.items])
    model = Model(correlations.matrix, pattern)
    estimates = _solve(model, names)
    loadings, phi, errors = model.unpack(estimates)
    implied = model.implied(estimates)
    covariance = 2 / n * np.linalg.inv(model.information(estimates))
    ses, phi_ses, _error_ses = model.unpack(np.sqrt(np.diag(covariance)))
    np.fill_diagonal(phi_ses, 0)
    standardized_ses = _standardized_ses(model, estimates, covariance)
    signs = signs_of(loadings)
    loadings, phi = loadings * signs, phi * np.outer(signs, signs)
    units, variances = correlations.sds * np.sqrt((n - 1) / n), np.diag(implied)
    factors = [names.index(scale) for scale in scales]
    heywood = correlations.named(errors < -ZERO)
    faults = _faults(heywood, phi, names)
    fit, fit_wishart = (
        fit_indices(model.observed, implied, discrepancy=model.discrepancy(estimates), parameters=model.size, n=size)
        for size in (n, n - 1)
    )
    return Confirmatory(
        n=n,
        scales=tuple(scales),
        fit=fit,
        fit_wishart=fit_wishart,
        loadings=tuple(
            Loading(
                scale=scale,
                item=correlations.items[i],
                estimate=float(loadings[i, f] * units[i]),
                se=float(ses[i, f] * units[i]),
                standardized=float(loadings[i, f] / np.sqrt(variances[i])),
                standardized_se=float(standardized_ses[i, f]),
                standardized_error=float(errors[i] / variances[i]),
            )
            for scale, f in zip(scales, factors, strict=True)
            for i in correlations.places(scales[scale])
        ),
        factor_correlations=phi[np.ix_(factors, factors)],
        factor_correlation_ses=phi_ses[np.ix_(factors, factors)],
        heywood_items=heywood,
        admissible=not faults,
        warnings=(*faults, *_cautions(scales, fit, n)),
    )


def _solve(model: Model, names: list[str]) -> np.ndarray:
    # What is undetermined at arbitrary estimates is so by the model's design, whatever the data.
    arbitrary = np.random.default_rng(0).uniform(0.4, 0.9, model.size)
    arbitrary[len(model.loaded[0]) :][: len(model.pairs[0])] *= 0.5
    a, b = model.directions(arbitrary)
    if (loose := _undetermined((a.T @ a) * (b.T @ b) + (a.T @ b) * (b.T @ a))).any():
        raise NotIdentified(
            _(
                "The model is not identified: %(scales)s cannot be determined from the items. A scale needs three "
                "items of its own, or two and another scale beside it."
            )
            % {"scales": _scales_of(model, loose, names)}
        )
    estimates, converged = maximise(model)
    if not converged:
        raise NotConverged(
            _(
                "The model did not converge: the estimates for %(scales)s do not settle, so no fit is reported. "
                "Look for items that have little in common with their scale, or collect more responses."
            )
            % {"scales": _scales_of(model, np.abs(estimates) >= np.abs(estimates).max() / 2, names)}
        )
    if (loose := _undetermined(model.information(estimates))).any():
        raise NotIdentified(
            _(
                "The model is not identified by these answers: too few items of %(scales)s correlate with each other "
                "or with another scale."
            )
            % {"scales": _scales_of(model, loose, names)}
        )
    return estimates


def _undetermined(information: np.ndarray) -> np.ndarray:
    """Which estimates can move without changing the implied matrix."""
    lengths = np.sqrt(np.maximum(np.diag(information), ZERO))
    values, vectors = np.linalg.eigh(information / np.outer(lengths, lengths))
    return (vectors[:, values < ZERO] ** 2).sum(axis=1) > 1e-6


def _scales_of(model: Model, chosen: np.ndarray, names: list[str]) -> str:
    """The scales that the chosen estimates belong to."""
    loadings, phi, errors = model.unpack(chosen.astype(float))
    involved = loadings.any(axis=0) | model.pattern[errors > 0].any(axis=0)
    if not involved.any():
        involved = phi.sum(axis=0) > 1
    return comma_list(names[factor] for factor in np.flatnonzero(involved))


def _standardized_ses(model: Model, estimates: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    item = model.loaded[0]
    a, b = model.directions(estimates)
    variances = np.diag(model.implied(estimates))[item, None]
    jacobian = (
        np.eye(len(item), model.size) - estimates[: len(item), None] * (a * b)[item] / variances
    ) / variances**0.5
    ses = np.zeros(model.pattern.shape)
    ses[model.loaded] = np.sqrt(np.maximum((jacobian @ covariance * jacobian).sum(axis=1), 0))
    return ses


def _faults(heywood: tuple[str, ...], phi: np.ndarray, names: list[str]) -> list[str]:
    faults = []
    if heywood:
        faults.append(
            _("The error variance of %(items)s is negative (a Heywood case), so the estimates cannot be trusted.")
            % {"items": comma_list(heywood)}
        )
    beyond = np.argwhere(np.triu(np.abs(phi) > 1, 1))
    faults += [
        _("%(first)s and %(second)s have an impossible correlation of %(r).2f: the answers do not tell them apart.")
        % {"first": names[first], "second": names[second], "r": phi[first, second]}
        for first, second in beyond
    ]
    if not len(beyond) and np.linalg.eigvalsh(phi)[0] < -ZERO:
        faults.append(
            _("The factors' correlations are impossible together (not positive definite): the scales overlap.")
        )
    return faults


def _cautions(scales: Mapping[str, Sequence[str]], fit: Fit, n: int) -> list[str]:
    cautions = []
    for size, sentence in (
        (1, _("%(scales)s: a scale of one item is taken to be measured without error, which cannot be tested.")),
        (2, _("%(scales)s: a scale of two items is identified only through its correlations with other scales.")),
    ):
        if short := sorted(scale for scale, members in scales.items() if len(members) == size):
            cautions.append(sentence % {"scales": comma_list(short)})
    if not fit.df:
        cautions.append(_("The model has no degrees of freedom: it fits any answers, so its fit says nothing."))
    if n < fit.parameters:
        cautions.append(
            _("There are fewer responses (%(n)d) than estimates (%(parameters)d), so the results are unstable.")
            % {"n": n, "parameters": fit.parameters}
        )
    return cautions
