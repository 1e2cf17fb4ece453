"""Multiple regression, and moderation: whether one variable's effect depends on another."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.inference import cases, linear
from pathloom.engine.inference.cases import Column
from pathloom.engine.inference.estimates import Estimate, FTest, margin
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Coefficient:
    name: str
    b: Estimate
    beta: float  # standardised
    vif: float


@dataclass(frozen=True)
class Regression:
    n: int
    intercept: Estimate
    coefficients: tuple[Coefficient, ...]
    r_squared: float
    adjusted_r_squared: float
    test: FTest


@dataclass(frozen=True)
class SimpleSlope:
    term: str  # the predictor, or one of its groups against its first
    at: str | float  # the moderator's group or value
    slope: Estimate
    line: tuple[tuple[float, float], tuple[float, float]]  # for a chart: (x, predicted outcome) at a low and a high x


@dataclass(frozen=True)
class Moderation:
    n: int
    model: Regression  # with numeric predictor and moderator centred at their means
    interaction: FTest
    r_squared_change: float
    slopes: tuple[SimpleSlope, ...]  # in each group, or at the mean and one SD to each side, within the observed range
    boundaries: tuple[float, ...]  # Johnson and Neyman's: observed values of the moderator where the slope's p is 0.05


def regression(values: np.ndarray, predictors: Mapping[str, np.ndarray], *, name: str = "score") -> Regression:
    """A predictor that holds text is a category, compared with its first group."""
    if not predictors:
        raise NotEstimable(_("A regression of “%(name)s” needs a predictor.") % {"name": name})
    outcome, *columns = cases.complete(cases.numbers(values, name), *_columns(predictors))
    cases.require_rows(outcome, len(columns) + 2)
    terms = linear.terms(*columns)
    return _summary(outcome, terms, linear.fit(outcome, terms))


def moderation(
    values: np.ndarray,
    predictor: np.ndarray,
    moderator: np.ndarray,
    *,
    covariates: Mapping[str, np.ndarray] | None = None,
    name: str = "score",
    predictor_name: str = "predictor",
    moderator_name: str = "moderator",
    predictor_levels: Sequence[str] = (),
    moderator_levels: Sequence[str] = (),
) -> Moderation:
    """The predictor and the moderator may each be numbers or a category (Aiken and West, 1991)."""
    outcome, x, w, *controls = cases.complete(
        cases.numbers(values, name),
        cases.either(predictor, predictor_name, predictor_levels),
        cases.either(moderator, moderator_name, moderator_levels),
        *_columns(covariates or {}),
    )
    cases.require_rows(outcome, len(controls) + 5)
    cases.require_variation(x)
    cases.require_variation(w)
    _require_crossed(x, w)
    x_terms, w_terms = linear.terms(linear.centred(x)), linear.terms(linear.centred(w))
    crossed, held = linear.products(x_terms, w_terms), linear.terms(*controls)
    terms = [*x_terms, *w_terms, *crossed, *held]
    model = linear.fit(outcome, terms)
    first = len(x_terms) + len(w_terms)
    interaction = range(first, first + len(crossed))

    def point(x_at: np.ndarray, w_at: np.ndarray) -> np.ndarray:
        return np.r_[x_at, w_at, np.outer(x_at, w_at).ravel(), model.centres[interaction.stop :]]

    origin, ends = (0.0, [0.0, 1.0]) if x.levels else (float(x.values.mean()), _probes(x)[::2])
    slopes = []
    for term, unit in zip(x_terms, np.eye(len(x_terms)), strict=True):
        for at, w_at in _settings(w):
            low, high = ((end, model.prediction(point(unit * (end - origin), w_at)).estimate) for end in ends)
            slope = model.contrast(np.r_[0, point(unit, w_at) - point(0 * unit, w_at)])
            slopes.append(SimpleSlope(term.name, at, slope, (low, high)))
    return Moderation(
        n=len(outcome.values),
        model=_summary(outcome, terms, model),
        interaction=model.test(interaction),
        r_squared_change=model.sum_of_squares(interaction) / _total_ss(outcome),
        slopes=tuple(slopes),
        boundaries=_boundaries(model, w) if len(crossed) == 1 and w.levels is None else (),
    )


def _columns(variables: Mapping[str, np.ndarray]) -> list[Column]:
    return [cases.either(values, name) for name, values in variables.items()]


def _total_ss(column: Column) -> float:
    return float(column.values.var() * len(column.values))


def _summary(outcome: Column, terms: list[Column], model: linear.Fit) -> Regression:
    n, total, error = len(outcome.values), _total_ss(outcome), model.residual_ss / model.df
    coefficients = []
    for index, term in enumerate(terms):
        b, ss = model.slope(index), _total_ss(term)
        coefficients.append(Coefficient(term.name, b, b.estimate * math.sqrt(ss / total), b.se**2 * ss / error))
    return Regression(
        n=n,
        intercept=model.prediction(np.zeros(len(terms))),
        coefficients=tuple(coefficients),
        r_squared=max(0.0, 1 - model.residual_ss / total),
        adjusted_r_squared=1 - error / (total / (n - 1)),
        test=model.test(range(len(terms))),
    )


def _require_crossed(x: Column, w: Column) -> None:
    if x.levels and w.levels:
        for level, codes in cases.split(x, w).items():
            if absent := sorted(set(range(len(x.levels))) - set(codes.tolist())):
                raise NotEstimable(
                    _("Nobody is in both “%(first)s” and “%(second)s”, so the interaction cannot be estimated.")
                    % {"first": f"{x.name}: {x.levels[absent[0]]}", "second": f"{w.name}: {level}"}
                )
        if len(x.levels) * len(w.levels) > 2 * cases.MOST_GROUPS:
            raise NotEstimable(
                _("“%(first)s” and “%(second)s” make more than %(most)d combinations of groups, too many to compare.")
                % {"first": x.name, "second": w.name, "most": 2 * cases.MOST_GROUPS}
            )
    elif w.levels:
        linear.require_slopes(x, w)
    elif x.levels:
        linear.require_slopes(w, x)


def _probes(column: Column) -> list[float]:
    values = column.values
    return np.clip(values.mean() + values.std(ddof=1) * np.array([-1, 0, 1]), values.min(), values.max()).tolist()


def _settings(moderator: Column) -> list[tuple[str | float, np.ndarray]]:
    """Where to take simple slopes, and the moderator's terms there."""
    if moderator.levels:
        return list(zip(moderator.levels, np.eye(len(moderator.levels))[:, 1:], strict=True))
    seen = np.unique(moderator.values)
    probes = seen.tolist() if len(seen) == 2 else _probes(moderator)
    return [(at, np.array([at - moderator.values.mean()])) for at in probes]


def _boundaries(model: linear.Fit, moderator: Column) -> tuple[float, ...]:
    """Solves slope(w)² = t² var(slope(w)), where the model's terms begin x, w, xw."""
    chosen = [1, 3]
    b = model.coefficients[chosen]
    form = np.outer(b, b) - margin(1, model.df) ** 2 * model.covariance[np.ix_(chosen, chosen)]
    roots = np.roots([form[1, 1], 2 * form[0, 1], form[0, 0]])
    values = np.sort(roots[np.isreal(roots)].real) + moderator.values.mean()
    return tuple(float(at) for at in values if moderator.values.min() <= at <= moderator.values.max())
