"""Rounds the means of parts that leave out a few people, whose own mean a subtraction from the total would give.

Nobody is taken out of a test. The step leaves the sum of those few open by at least three standard deviations.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from pathloom.engine.inference.anova import Ancova, Anova, Contrast
from pathloom.engine.inference.descriptives import Summary
from pathloom.engine.inference.estimates import Estimate
from pathloom.engine.inference.means import IndependentT, PairedT
from pathloom.engine.surveys.plan import Plan
from pathloom.engine.surveys.results import Adjusted, Analysis, Change, Gap, Grouping
from pathloom.engine.surveys.sample import Sample
from pathloom.engine.surveys.tallies import Rounded

BLUR = 3  # standard deviations
PRINTED = 0.01  # reports round to this anyway

Test = TypeVar("Test", bound=IndependentT | Anova | Ancova | PairedT | Gap)


@dataclass(frozen=True)
class Step:
    size: float

    def number(self, value: float) -> float:
        return Rounded(round(value / self.size) * self.size)

    def interval(self, ends: tuple[float, float]) -> tuple[float, float]:
        return math.floor(ends[0] / self.size) * self.size, math.ceil(ends[1] / self.size) * self.size

    def summary(self, exact: Summary) -> Summary:
        sd, ci = exact.sd and self.number(exact.sd), exact.ci and self.interval(exact.ci)
        return replace(exact, mean=self.number(exact.mean), sd=sd, se=None, ci=ci)

    def groups(self, exact: Mapping[str, Summary]) -> dict[str, Summary]:
        return {name: self.summary(each) for name, each in exact.items()}

    def estimate(self, exact: Estimate) -> Estimate:
        """Without its standard error, which times t would give it back."""
        return replace(exact, estimate=self.number(exact.estimate), se=math.nan, ci=self.interval(exact.ci))

    def contrast(self, exact: Contrast) -> Contrast:
        difference, unadjusted = self.number(exact.difference), self.estimate(exact.unadjusted)
        return replace(exact, difference=difference, ci=self.interval(exact.ci), unadjusted=unadjusted)

    def test(self, test: Test) -> Test:
        changes: dict[str, object] = {}
        if isinstance(test, PairedT):
            changes = {"before": self.summary(test.before), "after": self.summary(test.after)}
            changes["difference"] = self.estimate(test.difference)
        if isinstance(test, IndependentT | Anova | Ancova):
            changes["groups"] = self.groups(test.groups)
        if isinstance(test, IndependentT):
            changes |= {"student": self.estimate(test.student), "welch": self.estimate(test.welch)}
        if isinstance(test, Anova | Ancova):
            changes["contrasts"] = tuple(map(self.contrast, test.contrasts))
        if isinstance(test, Ancova):
            changes["adjusted_means"] = {name: self.estimate(each) for name, each in test.adjusted_means.items()}
        return replace(test, **changes)  # type: ignore[arg-type]


def step_for(values: np.ndarray, n: int) -> Step | None:
    """Of 1, 2 or 5 times a power of ten, for a mean of `n` of the values. None where printing hides as much."""
    least = BLUR * float(np.nanstd(values)) / n
    if least <= PRINTED:
        return None
    power = 10.0 ** math.floor(math.log10(least))
    return Step(next(power * each for each in (1, 2, 5, 10) if power * each >= least))


@dataclass
class _Rounder:
    plan: Plan
    waves: Mapping[str, Sample]
    focus: str
    used: bool = False

    def step(self, values: np.ndarray, n: int, exposed: bool) -> Step | None:
        step = step_for(values, n) if n and (exposed or self.plan.round_parts) else None
        self.used |= step is not None
        return step

    def leaves_few(self, n: int, totals: Collection[np.ndarray]) -> bool:
        return any(0 < np.count_nonzero(~np.isnan(each)) - n < self.plan.smallest_group for each in totals)

    def grouping(self, exact: Grouping) -> Grouping:
        summaries, steps = {wave: dict(each) for wave, each in exact.summaries.items()}, {}
        for wave, measures in exact.summaries.items():
            for measure, groups in measures.items():
                values, n = self.waves[wave].values(measure), sum(each.n for each in groups.values())
                if step := self.step(values, n, self.leaves_few(n, [values])):
                    summaries[wave][measure], steps[wave, measure] = step.groups(groups), step
        comparisons = tuple(
            replace(each, test=step.test(each.test)) if (step := steps.get((self.focus, each.measure))) else each
            for each in exact.comparisons
        )
        return replace(exact, summaries=summaries, comparisons=comparisons)

    def change(self, exact: Change) -> Change:
        if not isinstance(exact.test, PairedT):
            return exact
        names = (exact.before, exact.after) if len(exact.measures) == 1 else (self.focus,)
        totals = [self.waves[name].values(measure) for name in names for measure in exact.measures]
        step = self.step(max(totals, key=np.nanstd), exact.test.n, self.leaves_few(exact.test.n, totals))
        return replace(exact, test=step.test(exact.test)) if step else exact

    def adjusted(self, exact: Adjusted) -> Adjusted:
        """Its groups can be set against those of either wave, so it is rounded whenever it lacks anybody."""
        if isinstance(test := exact.test, Gap):
            return exact
        sample, lacks = self.waves[self.focus], test.n < max(map(len, self.waves.values()))
        if step := self.step(sample.values(exact.asked.pretest), test.n, lacks):
            test = replace(test, covariate_mean=step.number(test.covariate_mean))
        step = self.step(sample.values(exact.asked.outcome), test.n, lacks)
        return replace(exact, test=step.test(test) if step else test)


def round_parts(analysis: Analysis, waves: Mapping[str, Sample]) -> Analysis:
    if analysis.plan.smallest_group <= 1:
        return analysis
    rounder = _Rounder(analysis.plan, waves, analysis.wave)
    groupings = tuple(map(rounder.grouping, analysis.groupings))
    changes, ancovas = tuple(map(rounder.change, analysis.changes)), tuple(map(rounder.adjusted, analysis.ancovas))
    return replace(analysis, groupings=groupings, changes=changes, ancovas=ancovas, rounded=rounder.used)
