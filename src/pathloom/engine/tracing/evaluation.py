"""Fits and scores models over seeds and splits. Every model meets the same splits, so differences are paired."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from pathloom.engine.tracing import models
from pathloom.engine.tracing.intervals import Estimate, percentile_interval, resampled_aucs, t_interval
from pathloom.engine.tracing.metrics import Metrics, measure
from pathloom.engine.tracing.splits import Design, Split
from pathloom.engine.tracing.tracer import ADDITIONS, Epoch, Fitted, Options
from pathloom.engine.tracing.trails import Trails
from pathloom.errors import InputError
from pathloom.translation import gettext as _

SEEDS, MORE_SEEDS = (42, 2023, 1024), (7, 31337)
WIDEST_SHARE = 0.05  # of a mean, from one end of its interval to the other
WIDEST_CALIBRATION = 0.02  # calibration error is near 0, where any interval is a large share of the mean
METRICS = tuple(each.name for each in fields(Metrics))
SEEDLESS = frozenset({"task-mean", "bkt", "logistic", "network"})  # the same answers always give the same fit
ABLATED = "dkt-fa"

Progress = Callable[[str], None]


class Variant(NamedTuple):
    model: str
    without: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        if not self.without:
            return self.model
        return f"{self.model} without {'all additions' if len(self.without) > 1 else min(self.without)}"


@dataclass(frozen=True, eq=False)
class Run:
    """One seed's predictions, pooled over its splits."""

    seed: int
    chances: Any  # for each of the design's scored rows; NaN for those that this seed does not score
    metrics: Metrics
    by_split: list[Metrics]
    curve: list[Epoch]  # of the first split


@dataclass(eq=False)
class Result:
    variant: Variant
    scored: Trails = field(repr=False)
    runs: list[Run] = field(default_factory=list, repr=False)

    def estimate(self, metric: str, split: int | None = None) -> Estimate:
        """Over seeds."""
        found = (run.metrics if split is None else run.by_split[split] for run in self.runs)
        return t_interval([getattr(each, metric) for each in found])

    @cached_property
    def _resampled(self) -> Any:
        return np.mean([resampled_aucs(self.scored, run.chances) for run in self.runs], axis=0)

    @property
    def auc_over_learners(self) -> Estimate:
        return percentile_interval(self.estimate("auc").mean, self._resampled)

    def auc_gain(self, other: "Result") -> tuple[Estimate, Estimate]:
        """Its AUC less the other's: over seeds, and over learners."""
        mine, theirs = (np.array([run.metrics.auc for run in each.runs]) for each in (self, other))
        over_seeds = t_interval((mine - theirs).tolist())
        return over_seeds, percentile_interval(over_seeds.mean, self._resampled - other._resampled)


def is_wide(metric: str, estimate: Estimate) -> bool:
    least = WIDEST_CALIBRATION if metric == "calibration_error" else 0
    return estimate.width > max(WIDEST_SHARE * abs(estimate.mean), least)


def idle_additions(trails: Trails) -> list[str]:
    """Those whose input never varies in these answers, so that switching them off can show nothing."""
    varies = {
        name: getattr(trails, name).min() != getattr(trails, name).max() for name in ("attempts", "help", "hints")
    }
    varies["traits"] = any(len(np.unique(scores[~np.isnan(scores)])) > 1 for scores in trails.traits.T)
    return [name for name in ADDITIONS if not varies.get(name, True)]


def ablations(trails: Trails) -> list[Variant]:
    idle = idle_additions(trails)
    singly = [Variant(ABLATED, frozenset({name})) for name in ADDITIONS if name not in idle]
    return [Variant(ABLATED), *singly, Variant(ABLATED, frozenset(ADDITIONS))]


def evaluate(
    design: Design, variants: Sequence[Variant], options: Options, seeds: Sequence[int], progress: Progress
) -> tuple[list[Result], list[int]]:
    """Also gives the seeds that were used. Without `seeds`: SEEDS, and MORE_SEEDS too if any interval is wide."""
    results = [Result(variant, design.scored) for variant in dict.fromkeys(variants)]

    def chosen_seeds() -> Iterator[int]:
        yield from dict.fromkeys(seeds or SEEDS)
        if not seeds and any(is_wide(metric, each.estimate(metric)) for each in results for metric in METRICS):
            yield from MORE_SEEDS

    for split in design.splits((seeds or SEEDS)[0]):  # before any time is spent
        _require_enough(split, variants)
    used = []
    for seed in chosen_seeds():
        due = [each for each in results if not (each.runs and design.fixed and each.variant.model in SEEDLESS)]
        runs = _run(design, [each.variant for each in due], replace(options, seed=seed), progress)
        for result, run in zip(due, runs, strict=True):
            result.runs.append(run)
        used.append(seed)
    return results, used


def fit_variant(
    variant: Variant, trails: Trails, options: Options, done: dict[str, Fitted], progress: Progress
) -> Fitted:
    def on_epoch(epoch: Epoch) -> None:
        progress(f"{variant.name}, epoch {epoch.number}: validation AUC {epoch.held_out_auc:.3f}")

    progress(variant.name)
    options = replace(options, without=variant.without, on_epoch=on_epoch)
    return models.fit(variant.model, trails, options, {} if variant.without else done)


def prefixed(progress: Progress, *parts: str) -> Progress:
    return lambda message: progress(", ".join([*filter(None, parts), message]))


def _require_enough(split: Split, variants: Sequence[Variant]) -> None:
    if any(variant.model != "network" for variant in variants):
        try:
            models.require_enough(split.training)
        except InputError as error:
            if split.rows.all():
                raise
            held = f"“{split.label}”" if split.label else _("a fifth of the learners")
            raise InputError(_("With %(held)s held out: %(cause)s") % {"held": held, "cause": error}) from None


def _run(design: Design, variants: list[Variant], options: Options, progress: Progress) -> list[Run]:
    right = design.scored.right
    chances = [np.full(len(right), np.nan) for _variant in variants]
    by_split: list[list[Metrics]] = [[] for _variant in variants]
    curves: dict[Variant, list[Epoch]] = {}
    for split in design.splits(options.seed) if variants else ():
        done: dict[str, Fitted] = {}
        for variant, found, measured in zip(variants, chances, by_split, strict=True):
            told = prefixed(progress, f"seed {options.seed}", split.label)
            fitted = fit_variant(variant, split.training, options, done, told)
            found[split.rows] = split.predict(fitted.tracer)
            measured.append(measure(right[split.rows], found[split.rows]))
            curves.setdefault(variant, fitted.curve)
    return [
        Run(options.seed, found, measure(right[~np.isnan(found)], found[~np.isnan(found)]), measured, curves[variant])
        for variant, found, measured in zip(variants, chances, by_split, strict=True)
    ]
