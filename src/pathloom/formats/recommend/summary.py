"""An evaluation of recommenders as tables, plain text and JSON's types."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from pathloom.engine.recommend.evaluation import (
    METRICS,
    SHORT_HISTORY,
    Result,
    Slice,
    best_baseline,
    rare_count,
    slices,
)
from pathloom.engine.recommend.splits import Split
from pathloom.engine.tracing.intervals import Estimate
from pathloom.formats.recommend.usage import Usage
from pathloom.formats.tracing.summary import Section

FEW_LEARNERS = 30
_COMPARED = ("ndcg", "recall")


@dataclass(frozen=True, eq=False)
class Evaluation:
    usage: Usage
    split: Split
    how_split: list[str]
    length: int
    seed: int
    results: list[Result]

    @cached_property
    def slices(self) -> list[Slice]:
        return slices(self.split)

    @cached_property
    def estimates(self) -> dict[tuple[str, str], dict[str, Estimate]]:
        """By model and slice, then by metric."""
        return {(each.model, part.name): each.estimates(part) for each in self.results for part in self.slices}

    @cached_property
    def baseline(self) -> Result | None:
        return best_baseline(self.results, self.slices[0])

    @cached_property
    def gains(self) -> dict[str, dict[str, Estimate]]:
        """Over the best baseline: by model, then by metric."""
        return {
            each.model: {metric: each.gain(self.baseline, self.slices[0], metric) for metric in _COMPARED}
            for each in self.results
            if self.baseline and each is not self.baseline
        }

    def title(self, metric: str) -> str:
        return f"{'NDCG' if metric == 'ndcg' else metric}@{self.length}"

    def method(self) -> list[str]:
        return [
            *self.how_split,
            "Every item that a learner has not seen is ranked, and a target stands behind all that tie with it.",
            f"In brackets are 95% intervals over learners, for the one fit of seed {self.seed}.",
        ]

    def warnings(self) -> list[str]:
        split, found = self.split, []
        if len(split.scored) < FEW_LEARNERS:
            found.append(f"Learners scored: only {len(split.scored)}. The figures and their intervals are rough.")
        if crowded := np.count_nonzero(len(split.counts) - split.past.lengths[split.scored] <= self.length):
            found.append(
                f"Learners whose list of {self.length} holds every unseen item, so that any model hits: {crowded:,}. "
                "Lower -n."
            )
        if 0 < split.withheld.sum() <= self.length:
            found.append(f"A list of {self.length} holds every withheld item, so any model hits. Withhold more.")
        if split.withheld.any() and not split.catalogue.triples:
            found.append("With no graph, nothing tells one withheld item from another. Add --graph.")
        return found

    def sizes(self, part: Slice) -> dict[str, int]:
        learners = len(np.unique(self.split.learner[part.cases]))
        return {"learners": learners, "cases": int(part.cases.sum()), "items": int(part.items.sum())}

    def sections(self) -> Iterator[Section]:
        yield self._scores(self.slices[0])
        if self.baseline and self.gains:
            rows = [
                [model, *(_shown(gain, "+") for gain in gains.values()), _verdict(gains["ndcg"])]
                for model, gains in self.gains.items()
            ]
            header = ["model", *map(self.title, _COMPARED), "by NDCG"]
            yield Section(f"Against {self.baseline.model}, the best baseline here, paired by learner", header, rows)
        yield from map(self._scores, self.slices[1:])

    def curve(self) -> Section:
        header = ["model", *(f"{size:,}" for size in self.results[0].recall_by_size)]
        rows = [[each.model, *(f"{value:.3f}" for value in each.recall_by_size.values())] for each in self.results]
        remark = "Expected in a random part of the catalogue that holds the target, with no refit."
        return Section(f"Recall@{self.length} by catalogue size", header, rows, [remark])

    def records(self) -> list[dict[str, Any]]:
        """A flat row for each model, slice and metric."""
        sizes = {part.name: self.sizes(part) for part in self.slices}
        return [
            {"model": model, "slice": part, **sizes[part], "metric": metric, "n": self.length, **_plain(estimate)}
            for (model, part), found in self.estimates.items()
            for metric, estimate in found.items()
        ]

    def to_dict(self) -> dict[str, Any]:
        """JSON's types, with None for a figure that does not exist."""
        return {
            **self.usage.counts(),
            "reading": self.usage.reading,
            "method": self.method(),
            "n": self.length,
            "seed": self.seed,
            "warnings": self.warnings(),
            "slices": {part.name: self.sizes(part) for part in self.slices},
            "baseline": self.baseline.model if self.baseline else None,
            "results": list(map(self._result_dict, self.results)),
        }

    def _result_dict(self, result: Result) -> dict[str, Any]:
        def plain(found: dict[str, Estimate]) -> dict[str, Any]:
            return {metric: _plain(estimate) for metric, estimate in found.items()}

        return {
            "model": result.model,
            **plain(self.estimates[result.model, "all"]),
            "slices": {part.name: plain(self.estimates[result.model, part.name]) for part in self.slices[1:]},
            "gain": plain(self.gains[result.model]) if result.model in self.gains else None,
            "recall_by_size": [{"items": size, "recall": round(at, 6)} for size, at in result.recall_by_size.items()],
        }

    def _scores(self, part: Slice) -> Section:
        title = {
            "all": "All cases",
            "cold": "Cold: the target has no training event",
            "rare": f"Rare: the target has training events, but no more than {rare_count(self.split):,}",
            "short-history": f"Short history: the learner has at most {SHORT_HISTORY} items",
            "withheld": "Withheld: the target is ranked among the withheld items alone",
        }[part.name]
        sizes = ", ".join(f"{name}: {count:,}" for name, count in self.sizes(part).items()).capitalize()
        rows = [[each.model, *map(_shown, self.estimates[each.model, part.name].values())] for each in self.results]
        return Section(title, ["model", *map(self.title, METRICS)], rows if part.cases.any() else [], [f"{sizes}."])


def _shown(estimate: Estimate, sign: str = "") -> str:
    if math.isnan(estimate.mean):
        return "none"
    mean, low, high = (f"{value:{sign}.4f}" for value in (estimate.mean, estimate.low, estimate.high))
    return mean if math.isnan(estimate.low) else f"{mean} ({low} to {high})"


def _verdict(gain: Estimate) -> str:
    return "better" if gain.low > 0 else "worse" if gain.high < 0 else "cannot tell"


def _plain(estimate: Estimate) -> dict[str, float | None]:
    ends = {"mean": estimate.mean, "low": estimate.low, "high": estimate.high}
    return {name: None if math.isnan(value) else round(float(value), 6) for name, value in ends.items()}
