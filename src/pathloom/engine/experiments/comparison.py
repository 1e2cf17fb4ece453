"""Comparing arms on one outcome, at the level at which they were randomised."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from scipy import special, stats

from pathloom.engine.inference import studentized_range
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _

TINY = 1e-10  # of a spread, relative to the one that it is part of


@dataclass(frozen=True, eq=False)
class Layout:
    """Each student's arm, stratum and section, as codes."""

    names: tuple[str, ...]
    arm: np.ndarray
    stratum: np.ndarray
    section: np.ndarray | None


@dataclass(frozen=True)
class AdjustedMean:
    arm: str
    mean: float
    se: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Contrast:
    """`arm` minus `versus`. The p value and the intervals are Tukey's, corrected for all pairs."""

    arm: str
    versus: str
    difference: float
    se: float
    interval: tuple[float, float]
    g: float  # Hedges's, in the students' unadjusted standard deviation within arms
    g_interval: tuple[float, float]
    p: float

    @property
    def significant(self) -> bool:
        return self.interval[0] > 0 or self.interval[1] < 0


@dataclass(frozen=True)
class Comparison:
    n: int
    f: float
    df: tuple[int, int]
    p: float
    partial_eta_squared: float | None  # None by section, where it would describe sections and not students
    means: tuple[AdjustedMean, ...]
    contrasts: tuple[Contrast, ...]
    sd: float  # of students within arms
    used_pretest: bool
    used_strata: bool
    filled_pretests: int
    icc: float | None


def compare(values: np.ndarray, pretest: np.ndarray | None, layout: Layout, alpha: float) -> Comparison:
    """ANCOVA of students or, by section, ANOVA of the sections' adjusted means, each section counting once."""
    kept = ~np.isnan(values)
    y, arm, stratum, k = values[kept], layout.arm[kept], layout.stratum[kept], len(layout.names)
    if not len(y):
        raise NotEstimable(_("This outcome has no results to analyse."))
    for name, count in zip(layout.names, np.bincount(arm, minlength=k), strict=True):
        if count < 2:
            raise NotEstimable(_("Fewer than two students of “%(arm)s” have this outcome.") % {"arm": name})
    n, sd = len(y), float(np.sqrt(np.sum((y - _means(y, arm)[arm]) ** 2) / (len(y) - k)))
    if sd <= TINY * np.abs(y).max():
        raise NotEstimable(_("This outcome does not vary within the arms, so chance cannot be judged."))
    covariates = _pretest_columns(None if pretest is None else pretest[kept], n)
    used_pretest, used_strata, icc = bool(covariates.size), False, None

    if layout.section is not None:
        first, section = np.unique(layout.section[kept], return_index=True, return_inverse=True)[1:]
        for name, count in zip(layout.names, np.bincount(arm[first], minlength=k), strict=True):
            if count < 2:
                raise NotEstimable(
                    _(
                        "“%(arm)s” has results from one section only, so the arm cannot be told apart from that "
                        "section's teacher, hour and students. No test is possible: each arm needs two sections."
                    )
                    % {"arm": name}
                )
        icc = _icc(y, arm, section, first)
        if np.any(stratum != stratum[first][section]):  # strata of students, not of sections
            covariates, used_strata = np.column_stack([covariates, _indicators(stratum)]), True
            stratum = np.zeros_like(stratum)
        # Slopes come from within sections, so they cost none of the sections' few degrees of freedom.
        within = _within(covariates, section)
        used_pretest = used_pretest and bool(np.abs(within[:, 0]).max() > TINY)
        basis, sizes, directions = _svd(within)
        slopes = directions.T @ (basis.T @ y / sizes)
        y, arm, stratum = _means(y - covariates @ slopes, section), arm[first], stratum[first]
        covariates = np.empty((len(y), 0))

    try:
        means, covariance, f, df = _fit(y, arm, covariates, stratum, sd)
        used_strata |= len(np.unique(stratum)) > 1
    except NotEstimable:  # strata too thin to hold a comparison; leaving them out errs on the side of caution
        means, covariance, f, df = _fit(y, arm, covariates, np.zeros_like(stratum), sd)

    errors, half = np.sqrt(np.diag(covariance)), _critical(2, df, alpha)
    per_sd = float(special.poch((n - k - 1) / 2, 0.5) / np.sqrt((n - k) / 2)) / sd  # Hedges's exact correction
    contrasts = []
    for a, b in combinations(range(k), 2):
        difference = float(means[b] - means[a])
        se = float(np.sqrt(covariance[a, a] + covariance[b, b] - 2 * covariance[a, b]))
        low, high = _around(difference, se * _critical(k, df, alpha))
        g, g_interval = difference * per_sd, (low * per_sd, high * per_sd)
        p = _tukey_p(abs(difference) / se, k, df)
        contrasts.append(Contrast(layout.names[b], layout.names[a], difference, se, (low, high), g, g_interval, p))
    return Comparison(
        n=n,
        f=f,
        df=(k - 1, df),
        p=float(stats.f.sf(f, k - 1, df)),
        partial_eta_squared=f * (k - 1) / (f * (k - 1) + df) if layout.section is None else None,
        means=tuple(
            AdjustedMean(name, float(mean), float(se), _around(mean, half * se))
            for name, mean, se in zip(layout.names, means, errors, strict=True)
        ),
        contrasts=tuple(contrasts),
        sd=sd,
        used_pretest=used_pretest,
        used_strata=used_strata,
        filled_pretests=int(np.isnan(pretest[kept]).sum()) if pretest is not None and used_pretest else 0,
        icc=icc,
    )


def _fit(
    y: np.ndarray, arm: np.ndarray, covariates: np.ndarray, stratum: np.ndarray, sd: float
) -> tuple[np.ndarray, np.ndarray, float, int]:
    """The arms' means at the average covariates and strata, their covariance, F and its error df.

    Strata are absorbed by centring, so thousands of matched pairs cost no more than a few bands.
    """
    stratum = np.unique(stratum, return_inverse=True)[1]
    basis = _svd(_within(covariates, stratum))[0]
    arms = _indicators(arm)
    free = _within(np.column_stack([arms[:, 1:], y]), stratum)
    free -= basis @ (basis.T @ free)
    x, rest = free[:, :-1], free[:, -1]
    df = int(len(y) - (stratum.max() + 1) - basis.shape[1] - x.shape[1])
    if df < 1 or len(_svd(x)[1]) < x.shape[1]:
        raise NotEstimable(_("There are too few results to tell the arms apart from the pre-test."))
    inverse = np.linalg.inv(x.T @ x)
    effects = inverse @ x.T @ rest
    variance = np.sum((rest - x @ effects) ** 2) / df
    if np.sqrt(variance) <= TINY * sd:
        raise NotEstimable(_("Nothing is left to vary after adjustment, so chance cannot be judged."))
    weights = np.eye(arms.shape[1])[:, 1:] - np.bincount(arm)[1:] / len(y)
    f = float(np.sum((x @ effects) ** 2) / x.shape[1] / variance)
    return y.mean() + weights @ effects, variance * (1 / len(y) + weights @ inverse @ weights.T), f, df


def _pretest_columns(pretest: np.ndarray | None, n: int) -> np.ndarray:
    """A missing pre-test takes the mean and a flag, which keeps the student in and, under randomisation, is valid."""
    if pretest is None or len(np.unique(known := pretest[~np.isnan(pretest)])) < 2:
        return np.empty((n, 0))
    missing = np.isnan(pretest)
    return np.column_stack([np.where(missing, 0, (pretest - known.mean()) / known.std()), missing - missing.mean()])


def _svd(columns: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Without the directions that hold only rounding error. The columns are of about unit size."""
    basis, sizes, directions = np.linalg.svd(columns, full_matrices=False)
    real = sizes > 1e-8
    return basis[:, real], sizes[real], directions[real]


def _indicators(codes: np.ndarray) -> np.ndarray:
    columns = codes[:, None] == np.unique(codes)
    return columns - columns.mean(axis=0)


def _means(values: np.ndarray, group: np.ndarray) -> np.ndarray:
    return np.bincount(group, values) / np.bincount(group)


def _within(columns: np.ndarray, group: np.ndarray) -> np.ndarray:
    centred = columns.astype(float)
    for column in centred.T:
        column -= _means(column, group)[group]
    return centred


def _icc(y: np.ndarray, arm: np.ndarray, section: np.ndarray, first: np.ndarray) -> float | None:
    """The ANOVA estimate for sections nested in arms, held at 0 or above."""
    sizes, means, df = np.bincount(section), _means(y, section), len(first) - arm.max() - 1
    if len(y) == len(sizes):
        return None
    within = np.sum((y - means[section]) ** 2) / (len(y) - len(sizes))
    between = sizes @ (means - _means(y, arm)[arm[first]]) ** 2 / df
    typical = (len(y) - np.sum(np.bincount(arm[first], sizes**2) / np.bincount(arm))) / df
    return float(max(0, (between - within) / (between + (typical - 1) * within)))


def _around(centre: float, half: float) -> tuple[float, float]:
    return float(centre - half), float(centre + half)


@lru_cache(maxsize=1024)
def _critical(arms: int, df: int, alpha: float) -> float:
    if arms == 2:
        return float(stats.t.isf(alpha / 2, df))
    return float(studentized_range.critical_value(alpha, arms, df) / np.sqrt(2))


def _tukey_p(t: float, arms: int, df: int) -> float:
    alone = float(2 * stats.t.sf(t, df))
    return alone if arms == 2 else max(alone, float(studentized_range.survival(np.array([t * 2**0.5]), arms, df)[0]))
