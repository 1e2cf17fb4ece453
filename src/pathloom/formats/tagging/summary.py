"""An evaluation's figures as tables, records and a JSON document."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pathloom.engine.themes.tensor.classroom import LEAST_HELD_OUT, LEAST_LEARNERS
from pathloom.engine.themes.tensor.evaluation import PENALISED, Point, Result
from pathloom.engine.themes.tensor.records import RESOURCE
from pathloom.engine.tracing.intervals import Estimate
from pathloom.formats.tagging.protocol import USUAL_LENGTH, Trial, default_length
from pathloom.formats.tracing.summary import Section

LENGTHS = (1, 2, 5, 10, 15, 20, 30, 40, 50)
_METRICS = {"precision": "Precision", "recall": "Recall", "f1": "F1", "coverage": "Coverage"}


def label(result: Result) -> str:
    return f"{result.model}, breadth {result.breadth:g}" if result.breadth else result.model


@dataclass(frozen=True, eq=False)
class Evaluation:
    trial: Trial
    results: list[Result]  # `popular` among them
    length: int
    breadth: float
    rank: int
    seed: int

    @cached_property
    def curves(self) -> dict[Result, dict[int, Point]]:
        lengths = sorted({self.length, *(each for each in LENGTHS if each <= self.trial.kept.shape[RESOURCE])})
        return {result: {length: result.at(length) for length in lengths} for result in self.results}

    @property
    def compared(self) -> list[Result]:
        return [each for each in self.results if each.breadth in (0, self.breadth)]

    @property
    def dial(self) -> list[Result]:
        return [each for each in self.results if each.model == PENALISED]

    def counts(self) -> dict[str, int]:
        kept = self.trial.kept
        return dict(zip(("learners", "resources", "tags", "records"), (*kept.shape, len(kept)), strict=True))

    def heading(self) -> str:
        return f"{self.trial.tagging.name}: {', '.join(f'{count:,} {name}' for name, count in self.counts().items())}"

    def method(self) -> list[str]:
        trial = self.trial
        return [
            f"The {trial.core}-core keeps {len(trial.kept):,} of {len(trial.tagging.records):,} records.",
            f"Held out, with all their tags: {len(trial.held.pairs):,} of {len(trial.kept.pairs):,} pairs of learner "
            f"and resource, from {len(self.results[0].targets):,} learners (seed {self.seed}).",
            f"Every resource that she has not used is ranked. The decompositions have rank {self.rank}.",
            *[f"There are few resources, so lists hold {self.length}."] * self._shortened,
        ]

    @property
    def _shortened(self) -> bool:
        return self.length == default_length(self.trial) < USUAL_LENGTH

    def verdict(self) -> list[str]:
        """Which model won with the penalty off, and whether the tags helped. Differences are paired by learner."""
        plain = {each.model: each for each in self.results if not each.breadth}
        best, *rest = sorted(plain.values(), key=lambda each: -self.curves[each][self.length].f1.mean)
        lines = [f"{best.model} has the highest F1 in lists of {self.length}: {best.at(self.length).f1.mean:.3f}."]
        if level := [each.model for each in rest if not best.lead_over(each, self.length).low > 0]:
            lines.append(f"Its lead is within noise over: {', '.join(level)}.")
        elif rest:
            lines.append("It leads every other model by more than noise.")
        if PENALISED in plain and "no-tags" in plain:
            gain = plain[PENALISED].lead_over(plain["no-tags"], self.length)
            lines.append(f"The tags change the F1 of {PENALISED} by {_shown(gain, '+')}.")
        return lines

    def warnings(self) -> list[str]:
        warnings = []
        if len(self.results[0].targets) < LEAST_LEARNERS or len(self.trial.held.pairs) < LEAST_HELD_OUT:
            warnings.append("Not enough evidence: too little is held out to tell the models apart.")
        if 2 * self.length > (resources := self.trial.kept.shape[RESOURCE]):
            warnings.append(f"Lists of {self.length} from {resources:,} resources differ little. Try a smaller -n.")
        return warnings

    def models(self) -> Section:
        rows = [
            [label(each), *self._cells(each), "" if each.model == "popular" else _shown(self._lead(each), "+")]
            for each in self.compared
        ]
        remark = (
            "Brackets hold 95% intervals over learners. Coverage is the share of the resources that are on somebody's "
            "list. The penalty is off unless a breadth is named."
        )
        return Section(f"Lists of {self.length}", ["Model", *self._header(), "F1 above popular"], rows, [remark])

    def notches(self) -> Section:
        penalty = "The penalty falls on resources that are often used or offered"
        if self.trial.subjects.count > 1:
            penalty += ", and on a subject that fills a list."
        else:
            penalty += ". There are no subjects to balance."
        rows = [[f"{each.breadth:g}", *self._cells(each)] for each in self.dial]
        return Section(f"The breadth dial of {PENALISED}", ["Breadth", *self._header()], rows, [penalty])

    def by_length(self, title: str, cell: Callable[[Point], str], remark: str = "") -> Section:
        curves = [self.curves[each] for each in self.compared]
        rows = [[str(length), *(cell(curve[length]) for curve in curves)] for length in curves[0]]
        return Section(title, ["Length", *map(label, self.compared)], rows, [remark] if remark else [])

    def f1_by_length(self) -> Section:
        return self.by_length("F1 against list length", lambda point: f"{point.f1.mean:.3f}")

    def records(self) -> list[dict[str, Any]]:
        return [_record(result, point) for result, curve in self.curves.items() for point in curve.values()]

    def to_dict(self) -> dict[str, Any]:
        trial = self.trial
        settings = {"n": self.length, "breadth": self.breadth, "core": trial.core, "rank": self.rank, "seed": self.seed}
        return {
            "file": trial.tagging.name,
            **settings,
            **self.counts(),
            "records_read": len(trial.tagging.records),
            "pairs": len(trial.kept.pairs),
            "held_out_pairs": len(trial.held.pairs),
            "warnings": self.warnings(),
            "verdict": self.verdict(),
            "reading": trial.tagging.reading,
            "dial": [_record(each, self.curves[each][self.length]) for each in self.dial],
            "results": [
                _record(each, self.curves[each][self.length])
                | _flat("f1_above_popular", self._lead(each))
                | {"curve": [_means(point) for point in self.curves[each].values()]}
                for each in self.compared
            ],
        }

    def _lead(self, result: Result) -> Estimate:
        return result.lead_over(next(each for each in self.results if each.model == "popular"), self.length)

    def _header(self) -> list[str]:
        return ["F1", "Coverage", "Precision", "Recall", *["Largest subject"] * (self.trial.subjects.count > 1)]

    def _cells(self, result: Result) -> list[str]:
        point = self.curves[result][self.length]
        cells = [_shown(point.f1), _shown(point.coverage), f"{point.precision.mean:.3f}", f"{point.recall.mean:.3f}"]
        if self.trial.subjects.count > 1:
            cells.append("" if point.dominance is None else f"{point.dominance:.0%}")
        return cells


def _shown(estimate: Estimate, sign: str = "") -> str:
    interval = "" if math.isnan(estimate.low) else f" ({estimate.low:.3f} to {estimate.high:.3f})"
    return f"{estimate.mean:{sign}.3f}{interval}"


def _flat(name: str, estimate: Estimate) -> dict[str, float | None]:
    ends = {name: estimate.mean, f"{name}_low": estimate.low, f"{name}_high": estimate.high}
    return {key: None if math.isnan(value) else round(value, 6) for key, value in ends.items()}


def _means(point: Point) -> dict[str, float]:
    return {"n": point.length} | {name: round(getattr(point, name).mean, 6) for name in _METRICS}


def _record(result: Result, point: Point) -> dict[str, Any]:
    record: dict[str, Any] = {"model": result.model, "breadth": result.breadth, "n": point.length}
    for name in _METRICS:
        record |= _flat(name, getattr(point, name))
    return record | {"largest_subject": point.dominance and round(point.dominance, 6)}
