"""Indirect effects through one mediator or several, in parallel or in series (Hayes, 2022, models 4 and 6)."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from pathloom.engine.inference import cases, linear
from pathloom.engine.inference.cases import Column
from pathloom.engine.inference.estimates import TAIL, Estimate, Interval
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _

MOST_MEDIATORS = 6  # in series they make 63 paths
MOST_CONTROLS = 12  # covariates, counting each group of a category but its first
RESAMPLES = 5000
RESAMPLE_LIMITS = (100, 50_000)
FEWEST_ROWS = 10
MOST_UNUSABLE = 0.05  # of the resamples
DRAWS_AT_ONCE = 250_000  # rows, over all resamples of a batch
SINGULAR = 1e-10


@dataclass(frozen=True)
class Path:
    source: str
    target: str
    b: Estimate
    beta: float  # standardised


@dataclass(frozen=True)
class Sobel:
    se: float
    z: float
    p: float


@dataclass(frozen=True)
class Indirect:
    through: tuple[str, ...]
    estimate: float
    se: float  # bootstrap
    ci: Interval  # percentile bootstrap
    standardised: float
    sobel: Sobel | None  # first order; None for the sum of several paths


@dataclass(frozen=True)
class Mediation:
    n: int
    predictor: str  # of a category, with the group that is coded 1
    outcome: str
    serial: bool
    paths: tuple[Path, ...]  # every arrow, the direct one included
    total: Estimate  # c
    direct: Estimate  # c'
    indirect: tuple[Indirect, ...]
    total_indirect: Indirect
    r_squared: dict[str, float]  # of each mediator and the outcome
    resamples: int  # that could be fitted
    seed: int


def mediation(
    predictor: np.ndarray,
    mediators: Mapping[str, np.ndarray],
    values: np.ndarray,
    *,
    serial: bool = False,
    covariates: Mapping[str, np.ndarray] | None = None,
    predictor_name: str = "predictor",
    predictor_levels: Sequence[str] = (),
    name: str = "score",
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Mediation:
    """In series, each mediator depends on all before it. The predictor is numbers, or a category of two groups."""
    covariates = covariates or {}
    _require_model([predictor_name, *mediators, name, *covariates], len(mediators), resamples, seed)
    # Taken in order of name, so that the order of parallel mediators does not change which rows are drawn.
    others = [cases.numbers(mediators[key], key) for key in sorted(mediators)]
    others += [cases.either(covariates[key], key) for key in sorted(covariates)]
    x, y, *others = cases.complete(
        cases.either(predictor, predictor_name, predictor_levels), cases.numbers(values, name), *others
    )
    cases.require_rows(y, FEWEST_ROWS)
    if len(linear.terms(x)) > 1:
        raise NotEstimable(
            _("Mediation needs a number or two groups as its predictor, and “%(name)s” has %(count)d groups.")
            % {"name": x.name, "count": len(x.levels or ())}
        )
    by_name = {column.name: column for column in others}
    chain = [*linear.terms(x), *(by_name[key] for key in mediators), y]
    controls = linear.terms(*(by_name[key] for key in sorted(covariates)))
    if len(controls) > MOST_CONTROLS:
        raise NotEstimable(
            _("Mediation takes at most %(most)d covariates, counting each further group of a category as one.")
            % {"most": MOST_CONTROLS}
        )
    last = len(chain) - 1
    sources = {target: range(target if serial or target == last else 1) for target in range(1, last + 1)}
    fits = {target: linear.fit(chain[target], [*chain[: len(into)], *controls]) for target, into in sources.items()}
    arrows = {(source, target): fits[target].slope(source) for target, into in sources.items() for source in into}
    draws = _bootstrap(chain, controls, sources, resamples, seed)

    spreads = [float(column.values.std()) for column in chain]

    def summary(through: Sequence[int], estimate: float, drawn: np.ndarray, sobel: Sobel | None) -> Indirect:
        low, high = np.quantile(drawn, [TAIL, 1 - TAIL]).tolist()
        names = tuple(chain[index].name for index in through)
        return Indirect(
            names, estimate, float(drawn.std(ddof=1)), (low, high), estimate * spreads[0] / spreads[-1], sobel
        )

    indirect, drawn = [], []
    for length in range(1, last if serial else 2):
        for through in combinations(range(1, last), length):
            steps = list(pairwise((0, *through, last)))
            drawn.append(np.prod([draws[step] for step in steps], axis=0))
            slopes = [arrows[step] for step in steps]
            indirect.append(summary(through, math.prod(b.estimate for b in slopes), drawn[-1], _sobel(slopes)))
    whole = summary(range(1, last), sum(path.estimate for path in indirect), np.sum(drawn, axis=0), None)
    return Mediation(
        n=len(y.values),
        predictor=chain[0].name,
        outcome=name,
        serial=serial,
        paths=tuple(
            Path(chain[source].name, chain[target].name, b, b.estimate * spreads[source] / spreads[target])
            for (source, target), b in arrows.items()
        ),
        total=linear.fit(y, [chain[0], *controls]).slope(0),
        direct=arrows[0, last],
        indirect=tuple(indirect),
        total_indirect=whole if len(indirect) > 1 else indirect[0],
        r_squared={
            chain[target].name: 1 - model.residual_ss / (len(y.values) * spreads[target] ** 2)
            for target, model in fits.items()
        },
        resamples=len(drawn[0]),
        seed=seed,
    )


def _require_model(names: list[str], mediators: int, resamples: int, seed: int) -> None:
    if not 1 <= mediators <= MOST_MEDIATORS:
        raise NotEstimable(_("Mediation takes from 1 to %(most)d mediators.") % {"most": MOST_MEDIATORS})
    for name in names:
        if names.count(name) > 1:
            raise NotEstimable(_("“%(name)s” has more than one place in the mediation.") % {"name": name})
    if seed < 0:
        raise NotEstimable(_("The bootstrap's seed must not be negative."))
    least, most = RESAMPLE_LIMITS
    if not least <= resamples <= most:
        raise NotEstimable(
            _("The bootstrap takes from %(least)d to %(most)d resamples.") % {"least": least, "most": most}
        )


def _sobel(slopes: list[Estimate]) -> Sobel | None:
    """The delta method. Slopes of different equations are uncorrelated."""
    values = np.array([b.estimate for b in slopes])
    se = math.hypot(*(np.delete(values, index).prod() * b.se for index, b in enumerate(slopes)))
    if se == 0:
        return None
    z = float(values.prod() / se)
    return Sobel(se, z, math.erfc(abs(z) / math.sqrt(2)))


def _bootstrap(
    chain: list[Column], controls: list[Column], sources: dict[int, range], resamples: int, seed: int
) -> dict[tuple[int, int], np.ndarray]:
    """Each arrow's slope in every usable resample. A resample's covariances give all its regressions."""
    columns = [*chain, *controls]
    table = np.column_stack([column.values for column in columns])
    spreads = table.std(axis=0)
    covariances = _resampled_covariances((table - table.mean(axis=0)) / spreads, resamples, seed)
    held, last = list(range(len(chain), len(columns))), len(chain) - 1

    def among(indices: list[int]) -> np.ndarray:
        return covariances[:, indices][:, :, indices]

    widest = [*sources[last], *held]
    sizes, directions = np.linalg.eigh(among(widest))
    usable = sizes[:, 0] > SINGULAR
    if 1 - usable.mean() > MOST_UNUSABLE:
        culprit = widest[np.abs(directions[~usable, :, 0]).sum(axis=0).argmax()]
        raise NotEstimable(
            _("“%(name)s” varies in too few responses for a bootstrap interval.") % {"name": columns[culprit].name}
        )
    covariances = covariances[usable]
    draws: dict[tuple[int, int], np.ndarray] = {}
    for target, into in sources.items():
        predictors = [*into, *held]
        slopes = np.linalg.solve(among(predictors), covariances[:, predictors, target, None])
        draws |= {(source, target): slopes[:, source, 0] * spreads[target] / spreads[source] for source in into}
    return draws


def _resampled_covariances(table: np.ndarray, resamples: int, seed: int) -> np.ndarray:
    """(resamples, columns, columns), from how often each resample draws each row."""
    n, width = table.shape
    rows, columns = np.triu_indices(width)
    moments = np.hstack([table, table[:, rows] * table[:, columns]])
    rng, batch = np.random.default_rng(seed), max(1, DRAWS_AT_ONCE // n)
    covariances = np.empty((resamples, width, width))
    for start in range(0, resamples, batch):
        size = min(batch, resamples - start)
        picks = rng.integers(n, size=(size, n)) + n * np.arange(size)[:, None]
        means = np.bincount(picks.ravel(), minlength=size * n).reshape(size, n) @ moments / n
        part = covariances[start : start + size]
        part[:, rows, columns] = part[:, columns, rows] = means[:, width:] - means[:, rows] * means[:, columns]
    return covariances
