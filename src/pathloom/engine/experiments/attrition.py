"""Who has no primary outcome, and how much that could matter."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from pathloom.engine.experiments.comparison import Comparison, Layout, compare
from pathloom.errors import NotEstimable

FEW_STUDENTS = 5  # analysed in a section


@dataclass(frozen=True)
class Flow:
    arm: str
    assigned: int
    took_part: int | None
    analysed: int
    sections: int | None
    sections_analysed: int | None
    thin_sections: int = 0  # of those, with fewer than FEW_STUDENTS

    @property
    def lost(self) -> int:
        return self.assigned - self.analysed

    @property
    def lost_share(self) -> float:
        return self.lost / self.assigned if self.assigned else 0.0


@dataclass(frozen=True)
class Sensitivity:
    arm: str
    versus: str
    bounds: tuple[float, float]  # of the unadjusted difference, were the lost at the lowest or highest value seen
    # How many standard deviations worse than their like the leading arm's lost students, and better the other arm's,
    # would have to be for the interval to reach zero. None where it does already, or neither arm lost anyone.
    tipping_point: float | None


@dataclass(frozen=True)
class Attrition:
    overall: float
    differential: float  # the largest gap between two arms' shares
    p: float | None  # that arms lose students alike
    sensitivity: tuple[Sensitivity, ...]


def flow_of(values: np.ndarray, layout: Layout, took_part: np.ndarray | None) -> tuple[Flow, ...]:
    def sections(rows: np.ndarray) -> int | None:
        return None if layout.section is None else len(np.unique(layout.section[rows]))

    flows = []
    for code, name in enumerate(layout.names):
        rows = layout.arm == code
        kept = rows & ~np.isnan(values)
        active = None if took_part is None else int(took_part[rows].sum())
        sizes = () if layout.section is None else np.unique(layout.section[kept], return_counts=True)[1].tolist()
        thin = sum(size < FEW_STUDENTS for size in sizes)
        flows.append(Flow(name, int(rows.sum()), active, int(kept.sum()), sections(rows), sections(kept), thin))
    return tuple(flows)


def attrition_of(
    values: np.ndarray, layout: Layout, flows: tuple[Flow, ...], comparison: Comparison | None
) -> Attrition:
    lost = np.isnan(values)
    shares = [flow.lost_share for flow in flows if flow.assigned]
    return Attrition(
        overall=float(lost.mean()),
        differential=max(shares) - min(shares),
        p=_differential_p(lost, layout, flows) if lost.any() and not lost.all() else None,
        sensitivity=_sensitivity(values, layout, flows, comparison) if comparison and lost.any() else (),
    )


def _differential_p(lost: np.ndarray, layout: Layout, flows: tuple[Flow, ...]) -> float | None:
    if layout.section is not None:
        try:
            return compare(lost.astype(float), None, layout, 0.05).p
        except NotEstimable:
            return None
    table = [(flow.lost, flow.analysed) for flow in flows if flow.assigned]
    if len(table) < 2:
        return None
    return float((stats.fisher_exact(table) if len(table) == 2 else stats.chi2_contingency(table)).pvalue)


def _sensitivity(
    values: np.ndarray, layout: Layout, flows: tuple[Flow, ...], comparison: Comparison
) -> tuple[Sensitivity, ...]:
    extremes = np.array([np.nanmin(values), np.nanmax(values)])
    lost = {flow.arm: flow.lost_share for flow in flows}
    limits = {
        name: (1 - lost[name]) * np.nanmean(values[layout.arm == code]) + lost[name] * extremes
        for code, name in enumerate(layout.names)
    }
    checks = []
    for contrast in comparison.contrasts:
        low, high = limits[contrast.arm] - limits[contrast.versus][::-1]
        shares, tipping = lost[contrast.arm] + lost[contrast.versus], None
        if contrast.significant and shares:
            tipping = min(map(abs, contrast.interval)) / shares / comparison.sd
        checks.append(Sensitivity(contrast.arm, contrast.versus, (float(low), float(high)), tipping))
    return tuple(checks)
