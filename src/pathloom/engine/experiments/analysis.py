"""An experiment's analysis, by intention to treat. It imports SciPy, so the site runs it in a job."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.experiments.attrition import Attrition, Flow, attrition_of, flow_of
from pathloom.engine.experiments.comparison import Comparison, Layout, compare
from pathloom.engine.experiments.planning import MOST_ARMS
from pathloom.engine.experiments.trial import Kind, Outcome, Trial
from pathloom.engine.inference.corrections import holm
from pathloom.errors import InputError, NotEstimable
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

MOST_STRATA_ACROSS_SECTIONS = 100


@dataclass(frozen=True)
class Summary:
    arm: str
    n: int
    mean: float | None
    sd: float | None
    quartiles: tuple[float, ...] | None


@dataclass(frozen=True)
class Balance:
    """The primary outcome's pre-test. A gap is the largest between two arms, in standard deviations within arms."""

    pretest: str
    assigned: tuple[Summary, ...]
    analysed: tuple[Summary, ...]
    assigned_gap: float | None
    analysed_gap: float | None


@dataclass(frozen=True)
class Finding:
    name: str
    kind: Kind
    pretest: str
    summaries: tuple[Summary, ...]  # as measured
    comparison: Comparison | None  # of a time, on the scale of log(time + offset)
    problem: str = ""  # why there is no comparison
    offset: float = 0.0
    corrected_p: float | None = None  # Holm's among secondary outcomes; the primary one's own p


@dataclass(frozen=True)
class ExperimentAnalysis:
    arms: tuple[str, ...]  # the control first
    by_section: bool
    alpha: float
    flow: tuple[Flow, ...]
    attrition: Attrition
    balance: Balance | None
    strata: dict[str, tuple[int, ...]]  # students assigned to each arm
    primary: Finding
    secondary: tuple[Finding, ...]

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (self.primary, *self.secondary)

    def significant(self, finding: Finding) -> bool:
        return finding.corrected_p is not None and finding.corrected_p < self.alpha


def analyse_experiment(trial: Trial, *, alpha: float = 0.05) -> ExperimentAnalysis:
    """An outcome that cannot be tested carries its `problem`, and the rest is still analysed."""
    if not 1e-6 <= alpha <= 0.5:
        raise InputError(_("Alpha must be above 0 and at most 0.5, such as 0.05."))
    if not trial.outcomes:
        raise InputError(_("Name at least one outcome."))
    layout = _layout(trial)
    primary, *secondary = (_finding(outcome, layout, alpha) for outcome in trial.outcomes)
    first = trial.outcomes[0]
    flow = flow_of(first.values, layout, None if trial.took_part is None else np.asarray(trial.took_part, bool))
    scaled = _logarithm(first.values, primary.offset) if first.kind is Kind.TIME and primary.comparison else None
    return ExperimentAnalysis(
        arms=layout.names,
        by_section=layout.section is not None,
        alpha=alpha,
        flow=flow,
        attrition=attrition_of(first.values if scaled is None else scaled, layout, flow, primary.comparison),
        balance=_balance(first, layout),
        strata=_strata(trial, layout),
        primary=primary,
        secondary=_corrected(secondary),
    )


def _layout(trial: Trial) -> Layout:
    if not len(trial.assigned):
        raise NotEstimable(_("There are no students to analyse."))
    names = list(trial.arms or sorted(map(str, set(trial.assigned))))
    if not 2 <= len(names) <= MOST_ARMS:
        raise InputError(
            _("An experiment has from 2 to %(most)d arms, and this has %(count)d.")
            % {"most": MOST_ARMS, "count": len(names)}
        )
    control = names[0] if trial.control is None else trial.control
    if unknown := {*trial.assigned, control} - set(names):
        raise InputError(
            _("“%(arm)s” is not one of the arms: %(arms)s.") % {"arm": min(unknown), "arms": comma_list(names)}
        )
    codes = {name: code for code, name in enumerate(sorted(names, key=lambda name: name != control))}
    arm = np.array([codes[name] for name in trial.assigned])
    stratum = np.zeros_like(arm) if trial.strata is None else _codes(trial.strata)
    if trial.sections is None:
        return Layout(tuple(codes), arm, stratum, None)
    arm_of: dict[str, str] = {}
    for name, assigned in sorted(set(zip(trial.sections, trial.assigned, strict=True))):
        if arm_of.setdefault(name, assigned) != assigned:
            raise InputError(
                _(
                    "Section “%(section)s” has students of more than one arm. Give each student's section at the time "
                    "of assignment or, if students were randomised within sections, give the sections as strata."
                )
                % {"section": name}
            )
    section = _codes(trial.sections)
    if stratum.max() >= MOST_STRATA_ACROSS_SECTIONS and len(set(zip(section, stratum, strict=True))) > len(arm_of):
        raise InputError(_("There can be at most 100 strata that cut across sections."))
    return Layout(tuple(codes), arm, stratum, section)


def _codes(names: Sequence[str]) -> np.ndarray:
    codes = {name: code for code, name in enumerate(sorted(set(names)))}
    return np.array([codes[name] for name in names])


def _strata(trial: Trial, layout: Layout) -> dict[str, tuple[int, ...]]:
    if trial.strata is None or not layout.stratum.any():
        return {}
    counts = np.zeros((layout.stratum.max() + 1, len(layout.names)), int)
    np.add.at(counts, (layout.stratum, layout.arm), 1)
    return {str(name): tuple(row) for name, row in zip(sorted(set(trial.strata)), counts.tolist(), strict=True)}


def _finding(outcome: Outcome, layout: Layout, alpha: float) -> Finding:
    values, offset = outcome.values, 0.0
    for numbers in (values, outcome.pretest):
        if numbers is not None and np.any(np.abs(numbers) > 1e100):
            raise InputError(_("“%(name)s” or its pre-test holds an impossibly large number.") % {"name": outcome.name})
    pretest = "" if outcome.pretest is None else outcome.pretest_name or _("Pre-test")
    finding = Finding(outcome.name, outcome.kind, pretest, _summaries(values, layout), None)
    try:
        if outcome.kind is Kind.TIME:
            if np.any(values < 0):
                raise NotEstimable(_("A time cannot be negative, and some of these are."))
            if np.any(values == 0):  # a share of the median, so that the unit of time changes nothing
                offset = float(np.median(values[values > 0])) / 10 if np.any(values > 0) else 1.0
            values = _logarithm(values, offset)
        comparison = compare(values, outcome.pretest, layout, alpha)
    except NotEstimable as error:
        return replace(finding, problem=str(error))
    return replace(finding, comparison=comparison, offset=offset, corrected_p=comparison.p)


def _logarithm(times: np.ndarray, offset: float) -> np.ndarray:
    return np.log(times + offset)


def _corrected(findings: list[Finding]) -> tuple[Finding, ...]:
    corrected = holm([finding.comparison.p if finding.comparison else np.nan for finding in findings])
    return tuple(
        replace(finding, corrected_p=float(p)) if finding.comparison else finding
        for finding, p in zip(findings, corrected, strict=True)
    )


def _summaries(values: np.ndarray, layout: Layout) -> tuple[Summary, ...]:
    def summary(name: str, own: np.ndarray) -> Summary:
        if not len(own):
            return Summary(name, 0, None, None, None)
        sd = float(own.std(ddof=1)) if len(own) > 1 else None
        return Summary(name, len(own), float(own.mean()), sd, tuple(np.quantile(own, [0.25, 0.5, 0.75]).tolist()))

    known = ~np.isnan(values)
    return tuple(summary(name, values[known & (layout.arm == code)]) for code, name in enumerate(layout.names))


def _balance(outcome: Outcome, layout: Layout) -> Balance | None:
    if outcome.pretest is None:
        return None
    assigned = _summaries(outcome.pretest, layout)
    analysed = _summaries(np.where(np.isnan(outcome.values), np.nan, outcome.pretest), layout)
    return Balance(outcome.pretest_name or _("Pre-test"), assigned, analysed, _gap(assigned), _gap(analysed))


def _gap(summaries: tuple[Summary, ...]) -> float | None:
    means = [summary.mean for summary in summaries if summary.mean is not None]
    squares = sum((summary.n - 1) * summary.sd**2 for summary in summaries if summary.sd)
    if len(means) < len(summaries) or squares <= 1e-20 * max(map(abs, means)) ** 2:
        return None
    return float((max(means) - min(means)) / np.sqrt(squares / sum(summary.n - 1 for summary in summaries)))
