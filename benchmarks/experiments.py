"""Simulated experiments, randomised and analysed by the product: false positives, and power against the promise.

python -m benchmarks.experiments [--runs N] [--seed N]
"""

import argparse
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from pathloom.engine.experiments.analysis import analyse_experiment
from pathloom.engine.experiments.planning import Design, detectable_effect, power_of
from pathloom.engine.experiments.randomisation import band_of, cut_points, randomise
from pathloom.engine.experiments.trial import Kind, Outcome, Trial


@dataclass(frozen=True)
class World:
    arms: int
    students: int = 0
    sections: tuple[int, ...] = ()
    icc: float = 0.0
    correlation: float = 0.6
    attrition: float = 0.0
    weak_leave: bool = False  # those low on the pre-test are lost more often, and a tenth miss the pre-test
    stratified: bool = False
    kind: Kind = Kind.SCORE
    effect: float = 0.0

    @property
    def size(self):
        return self.students or sum(self.sections)

    @property
    def design(self):
        return Design(
            arms=self.arms,
            effect=self.effect or 0.25,
            pretest_correlation=self.correlation,
            attrition=self.attrition,
            section_sizes=self.sections,
            icc=self.icc,
        )


FOUR, SIX, FIVE = (12, 25, 31, 48), (8, 15, 22, 30, 41, 60), (10, 18, 26, 35, 55)
LEAVING = {"attrition": 0.2, "weak_leave": True}
NO_EFFECT = {
    "60 students, 3 arms, stratified": World(3, 60, stratified=True),
    "the same, 20% lost": World(3, 60, stratified=True, **LEAVING),
    "40 students, 2 arms, skewed time with zeros": World(2, 40, kind=Kind.TIME),
    "4 sections of 12-48, 2 arms, ICC 0.1": World(2, sections=FOUR, icc=0.1),
    "5 sections of 10-55, 2 arms, ICC 0.1, 20% lost": World(2, sections=FIVE, icc=0.1, **LEAVING),
    "6 sections of 8-60, 3 arms, ICC 0.2, 20% lost": World(3, sections=SIX, icc=0.2, **LEAVING),
    "6 sections of 8-60, 2 arms, ICC 0": World(2, sections=SIX),
    "12 sections of 8-60, 3 arms, ICC 0.1, 20% lost": World(3, sections=SIX * 2, icc=0.1, **LEAVING),
}
WITH_EFFECT = {
    "159 students, 3 arms, no pre-test": World(3, 159, correlation=0, effect=0.25),
    "60 students, 2 arms, stratified, 20% lost": World(2, 60, stratified=True, attrition=0.2),
    "4 sections of 12-48, 2 arms, ICC 0.1": World(2, sections=FOUR, icc=0.1),
    "12 sections of 8-60, 3 arms, ICC 0.1, 20% lost": World(3, sections=SIX * 2, icc=0.1, attrition=0.2),
}


def simulate(world, rng):
    n, arms = world.size, [f"arm {number}" for number in range(world.arms)]
    unit = np.repeat(np.arange(len(world.sections)), world.sections) if world.sections else np.arange(n)

    def draw():
        return np.sqrt(world.icc) * rng.normal(size=unit[-1] + 1)[unit] + np.sqrt(1 - world.icc) * rng.normal(size=n)

    before = draw()
    after = world.correlation * before + np.sqrt(1 - world.correlation**2) * draw()
    risk = world.attrition * (2 * stats.norm.cdf(-before) if world.weak_leave else 1)
    after[rng.random(n) < risk] = np.nan
    if world.weak_leave:
        before[rng.random(n) < 0.1] = np.nan
    cuts = cut_points(before) if world.stratified else ()
    units, strata = list(map(str, unit)), [band_of(score, cuts) if cuts else "" for score in before]
    allocation = randomise(dict(zip(units, strata, strict=True)), arms, seed=int(rng.integers(2**62)))
    assigned = [allocation[name] for name in units]
    steps = np.linspace(-1, 1, world.arms)
    after += world.effect * (steps / steps.std())[[arms.index(arm) for arm in assigned]]
    if world.kind is Kind.TIME:
        after = np.where(rng.random(n) < 0.1, 0, np.exp(3 + 1.2 * after))
    outcome = Outcome("after", after, world.kind, before if world.correlation else None)
    return Trial(assigned=assigned, outcomes=[outcome], sections=units if world.sections else None, strata=strata)


def rates(world, runs, seed):
    """The shares that are significant: by the product's test, in any of its contrasts, and by ANOVA of students."""
    rng, counts = np.random.default_rng(seed), np.zeros(3)
    for _ in range(runs):
        trial = simulate(world, rng)
        analysis = analyse_experiment(trial)
        values, assigned = trial.outcomes[0].values, np.array(trial.assigned)
        naive = stats.f_oneway(*(values[(assigned == arm) & ~np.isnan(values)] for arm in analysis.arms))
        any_pair = any(contrast.significant for contrast in analysis.primary.comparison.contrasts)
        counts += (analysis.significant(analysis.primary), any_pair, naive.pvalue < 0.05)
    return counts / runs


def with_planned_effect(world):
    return replace(world, effect=world.effect or detectable_effect(world.design, world.size))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| No effect | Significant | Any pair | Naive ANOVA |\n| --- | --- | --- | --- |")
    for at, (name, world) in enumerate(NO_EFFECT.items()):
        shares = rates(world, options.runs, [options.seed, 0, at])
        print(f"| {name} |", *(f"{share:.1%} |" for share in shares), flush=True)
    print("\n| With an effect | f | Promised | Simulated |\n| --- | --- | --- | --- |")
    for at, (name, world) in enumerate(WITH_EFFECT.items()):
        world = with_planned_effect(world)
        found = rates(world, options.runs, [options.seed, 1, at])[0]
        print(f"| {name} | {world.effect:.2f} | {power_of(world.design, world.size):.1%} | {found:.1%} |", flush=True)
    print(f"\nChance alone moves 5% by up to {1.96 * np.sqrt(0.05 * 0.95 / options.runs):.1%}, 19 times in 20.")


if __name__ == "__main__":
    main()
