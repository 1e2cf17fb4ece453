"""Least squares on named columns. Names only label results and messages; no formula is parsed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.inference import cases
from pathloom.engine.inference.cases import Column
from pathloom.engine.inference.estimates import Estimate, FTest, f_test, t_estimate
from pathloom.errors import NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

COLLINEAR = 1e-6  # the share of a column's length that the columns before it must leave unexplained


@dataclass(frozen=True, eq=False)
class Fit:
    """The intercept comes first, and is the outcome's mean: predictors are centred."""

    coefficients: np.ndarray
    covariance: np.ndarray
    centres: np.ndarray
    residual_ss: float
    df: int

    def contrast(self, weights: np.ndarray) -> Estimate:
        return t_estimate(weights @ self.coefficients, np.sqrt(weights @ self.covariance @ weights), self.df)

    def slope(self, predictor: int) -> Estimate:
        return self.contrast(np.eye(len(self.coefficients))[predictor + 1])

    def prediction(self, at: np.ndarray) -> Estimate:
        return self.contrast(np.r_[1, at - self.centres])

    def sum_of_squares(self, predictors: Sequence[int]) -> float:
        """What these predictors explain beyond all the others."""
        chosen = np.asarray(predictors) + 1
        errors = np.sqrt(np.diag(self.covariance)[chosen])
        t = self.coefficients[chosen] / errors
        correlation = self.covariance[np.ix_(chosen, chosen)] / np.outer(errors, errors)
        return float(t @ np.linalg.solve(correlation, t) * self.residual_ss / self.df)

    def test(self, predictors: Sequence[int]) -> FTest:
        return f_test(self.sum_of_squares(predictors), len(predictors), self.residual_ss, self.df)


def terms(*columns: Column) -> list[Column]:
    """Numbers as they are, and for a category one indicator for each level but its first."""
    coded = []
    for column in columns:
        cases.require_variation(column)
        if column.levels is None:
            coded.append(column)
        else:
            coded += [
                Column(f"{column.name}: {level}", (column.values == code).astype(float))
                for code, level in enumerate(column.levels[1:], start=1)
            ]
    return coded


def products(first: Sequence[Column], second: Sequence[Column]) -> list[Column]:
    return [Column(f"{one.name} × {other.name}", one.values * other.values) for one in first for other in second]


def centred(column: Column) -> Column:
    return Column(column.name, column.values - column.values.mean()) if column.levels is None else column


def fit(outcome: Column, predictors: Sequence[Column]) -> Fit:
    from statsmodels.regression.linear_model import OLS

    cases.require_rows(outcome, len(predictors) + 2)
    for column in (outcome, *predictors):
        cases.require_variation(column)
    table = np.column_stack([column.values for column in (*predictors, outcome)])
    centres, spreads = table.mean(axis=0), table.std(axis=0)
    standard = (table - centres) / spreads  # so that no unit makes the problem ill-conditioned
    _require_independent(standard, [column.name for column in (*predictors, outcome)])
    result = OLS(standard[:, -1], np.column_stack([np.ones(len(table)), standard[:, :-1]]), hasconst=True).fit()
    units = spreads[-1] / np.r_[1, spreads[:-1]]
    return Fit(
        coefficients=np.r_[centres[-1], (result.params * units)[1:]],
        covariance=result.cov_params() * np.outer(units, units),
        centres=centres[:-1],
        residual_ss=float(result.ssr * spreads[-1] ** 2),
        df=len(table) - len(predictors) - 1,
    )


def _require_independent(standard: np.ndarray, names: list[str]) -> None:
    """The last column is the outcome."""
    triangle = np.asarray(np.linalg.qr(standard, mode="r"))
    dependent = np.flatnonzero(np.abs(np.diag(triangle)) < COLLINEAR * np.sqrt(len(standard)))
    if not len(dependent):
        return
    at = dependent[0]
    weights = np.linalg.solve(triangle[:at, :at], triangle[:at, at])
    others = comma_list(f"“{names[index]}”" for index in np.flatnonzero(np.abs(weights) > 1e-4))
    if at == len(names) - 1:
        message = _("“%(name)s” follows exactly from %(others)s, so no error is left to test against.")
    else:
        message = _("“%(name)s” follows exactly from %(others)s, so their effects cannot be told apart.")
    raise NotEstimable(message % {"name": names[at], "others": others})


def require_slopes(predictor: Column, group: Column) -> None:
    """Each group can have a slope of its own only if the predictor varies in it."""
    for level, sample in cases.split(predictor, group).items():
        if cases.is_constant(sample):
            raise NotEstimable(
                _("“%(name)s” does not vary in group “%(group)s”, so it has no slope there.")
                % {"name": predictor.name, "group": level}
            )
