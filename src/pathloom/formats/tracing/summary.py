"""An evaluation as tables, plain text and JSON's types."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
from rich.cells import cell_len, set_cell_size

from pathloom.engine.tracing.evaluation import ABLATED, METRICS, Result, idle_additions, is_wide
from pathloom.engine.tracing.intervals import LEAST_RESAMPLED, RESAMPLES, Estimate
from pathloom.engine.tracing.splits import Design
from pathloom.engine.tracing.tracer import Options
from pathloom.errors import InputError
from pathloom.formats.tables.cells import shorten
from pathloom.formats.tracing.reading import TracingLog
from pathloom.translation import comma_list

TITLES = dict(zip(METRICS, ("AUC", "accuracy", "F1", "RMSE", "log loss", "calibration error"), strict=True))
THRESHOLDS = {"auc": 0.85, "f1": 0.85, "rmse": 0.20}
LOWER_IS_BETTER = ("rmse", "log_loss", "calibration_error")
_THRESHOLD_REMARK = (
    "The published protocol's thresholds are AUC 0.85, F1 0.85 and RMSE 0.20, which no honest run of ours met. "
    "If a model meets even the one for AUC, look for a column or a repeated row that gives the result away."
)
_MARKS = {True: "met", False: "not met", None: "cannot tell"}


class Section(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    remarks: Sequence[str] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    logs: list[TracingLog]  # the one trained on, and any test log
    design: Design
    options: Options
    results: list[Result]
    seeds: list[int]
    thresholds: dict[str, float]
    warnings: list[str]
    by: str = ""
    widened: bool = False  # seeds were added

    @property
    def models(self) -> list[Result]:
        return [each for each in self.results if not each.variant.without]

    @property
    def best(self) -> Result:
        return max(self.models, key=lambda each: each.estimate("auc").mean)

    @property
    def ablations(self) -> list[Result]:
        return [each for each in self.results if each.variant.without]

    @property
    def group_names(self) -> list[str]:
        return [split.label for split in self.design.splits(0)] if self.by else []

    def __getitem__(self, name: str) -> Result:
        return {each.variant.name: each for each in self.results}[name]

    @property
    def copies(self) -> list[str]:
        """Warnings that answers seem to be in a log more than once."""
        return [message for log in self.logs for message in log.warnings]

    def meets(self, result: Result, metric: str) -> bool | None:
        """None where it seems to, but copies of answers may be why."""
        mean, threshold = result.estimate(metric).mean, self.thresholds[metric]
        met = mean <= threshold if metric in LOWER_IS_BETTER else mean >= threshold
        return None if met and self.copies else met

    def method(self) -> list[str]:
        design, scored = self.design, self.design.scored
        split = {
            "hold-out": "Each seed trains on four fifths of the learners and scores a fresh fifth.",
            "folds": f"Each seed deals the learners into {design.count} folds, and holds out each in turn.",
            "groups": f"Each “{self.by}” is scored after training on the others, and the predictions are pooled.",
            "test": f"Trained on {self.logs[0].name} and scored on {self.logs[-1].name}.",
        }[design.kind]
        covers = {
            "hold-out": "the seed and the split, within this log's learners",
            "folds": "the seed and the split, not the sample of learners",
        }.get(design.kind, "only the seed, not the sample of learners, since the split is fixed")
        seeds = f"Seed{'s' * (len(self.seeds) > 1)} {', '.join(map(str, self.seeds))}."
        if self.widened:
            seeds += " The last two were added because an interval was wider than 5% of its mean."
        if any(len(each.runs) > 1 for each in self.results):
            seeds += f" ± is a 95% t interval, which covers {covers}."
        return [split, seeds, f"Right means full marks, which {scored.right.mean():.1%} of the answers have."]

    def sections(self) -> Iterator[Section]:
        yield self._scores()
        yield self._comparison()
        if self.thresholds:
            yield self._marks()
        if self.by:
            yield self._groups()
        if self.ablations:
            yield self._ablation()

    def records(self) -> list[dict[str, Any]]:
        """A flat row for each model and metric, and with groups for each of them too; fit for a DataFrame."""
        places: list[tuple[int | None, str | None]] = [(None, None), *enumerate(self.group_names)]
        return [
            {"model": each.variant.name, "group": group, "metric": metric, **_plain(each.estimate(metric, place))}
            for each in self.results
            for place, group in places
            for metric in METRICS
        ]

    def to_dict(self) -> dict[str, Any]:
        """JSON's types, with None for a figure that does not exist."""
        groups = self.group_names
        return {
            "logs": [log_summary(log) for log in self.logs],
            "split": self.design.kind,
            "method": self.method(),
            "seeds": self.seeds,
            "thresholds": self.thresholds,
            "warnings": self.warnings,
            "not_exercised": idle_additions(self.design.trained) if self.ablations else [],
            "results": [self._result_dict(each, groups) for each in self.results],
        }

    def __repr__(self) -> str:
        lines = [*map(log_heading, self.logs), *self.method()]
        for section in self.sections():
            table = [section.header, *section.rows]
            widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
            lines += ["", section.title, *("  ".join(map(set_cell_size, row, widths)).rstrip() for row in table)]
            lines += section.remarks
        return "\n".join(lines)

    def _baseline(self, result: Result) -> Result:
        return self[ABLATED] if result.variant.without else self.best

    def _result_dict(self, result: Result, groups: list[str]) -> dict[str, Any]:
        baseline = self._baseline(result)
        over_seeds, over_learners = result.auc_gain(baseline)
        gain = {
            "against": baseline.variant.name,
            "over_seeds": _plain(over_seeds),
            "over_learners": _plain(over_learners),
        }
        return {
            "name": result.variant.name,
            "model": result.variant.model,
            "without": sorted(result.variant.without),
            **{metric: _plain(result.estimate(metric)) for metric in METRICS},
            "auc_over_learners": _plain(result.auc_over_learners),
            "auc_difference": None if baseline is result else gain,
            "meets": {metric: self.meets(result, metric) for metric in self.thresholds},
            "runs": [
                {"seed": run.seed, "answers": int(np.isfinite(run.chances).sum()), **_plain(run.metrics)}
                for run in result.runs
            ],
            "groups": {
                group: {metric: _plain(result.estimate(metric, place)) for metric in METRICS}
                for place, group in enumerate(groups)
            },
        }

    def _scores(self) -> Section:
        remarks = [f"Do not trust these figures. {message}" for message in self.copies]
        if once := [each.variant.name for each in self.models if len(each.runs) < len(self.seeds)]:
            remarks.append(f"Fitted once, since the split is fixed and they have no randomness: {', '.join(once)}.")
        wide = [TITLES[name] for name in METRICS if any(is_wide(name, each.estimate(name)) for each in self.models)]
        if wide:
            advice = " Cross-validation (--folds 5) scores every learner." * (self.design.kind == "hold-out")
            remarks.append(f"Intervals that remain wide: {', '.join(wide)}.{advice}")
        if any(math.isnan(run.metrics.auc) for run in self.models[0].runs):
            remarks.append("Where the scored answers are all right or all wrong, there is no AUC.")
        rows = [[each.variant.name, *_figures(each)] for each in self.models]
        return Section("Results", ["model", *TITLES.values()], rows, remarks)

    def _comparison(self) -> Section:
        header = ["model", "AUC (95% interval)"]
        rows = [[each.variant.name, _span(each.auc_over_learners)] for each in self.models]
        remarks = [f"From {RESAMPLES} draws of the learners with replacement, without refitting."]
        if math.isnan(self.best.auc_over_learners.width):
            remarks = [f"An interval takes {LEAST_RESAMPLED} scored learners, with right and wrong answers among them."]
        if len(rows) > 1:
            header += ["gap to the best", "gap over seeds", "verdict"]
            remarks.append("Gaps are paired. A model counts as worse only if neither interval holds 0.")
            for row, each in zip(rows, self.models, strict=True):
                over_seeds, over_learners = each.auc_gain(self.best)
                gaps = _span(over_learners, "+"), _figure(over_seeds, "+"), _verdict(over_seeds, over_learners)
                row += ("", "", "best") if each is self.best else gaps
        return Section("With other learners like these", header, rows, remarks)

    def _marks(self) -> Section:
        header = [
            f"{TITLES[name]} {'<=' if name in LOWER_IS_BETTER else '>='} {at:g}" for name, at in self.thresholds.items()
        ]
        rows = [
            [each.variant.name, *(_MARKS[self.meets(each, name)] for name in self.thresholds)] for each in self.models
        ]
        remarks = ["None counts as met while rows look like copies of earlier answers."] * bool(self.copies)
        leaky = [each.variant.name for each in self.models if each.estimate("auc").mean >= THRESHOLDS["auc"]]
        if leaky:
            remarks.append(f"An AUC this high often means a leak: {', '.join(leaky)}.")
        return Section("Thresholds", ["model", *header], rows, [*remarks, _THRESHOLD_REMARK])

    def _groups(self) -> Section:
        rows = []
        for place, split in enumerate(self.design.splits(0)):
            counts = f"{len(np.unique(self.design.scored.learner[split.rows])):,}", f"{split.rows.sum():,}"
            rows += [
                [shorten(split.label, 40), *counts, each.variant.name, *_figures(each, place)] for each in self.models
            ]
        return Section("Each group held out", [self.by, "learners", "answers", "model", *TITLES.values()], rows)

    def _ablation(self) -> Section:
        full = self[ABLATED]
        rows = [["nothing", _figure(full.estimate("auc")), _figure(full.estimate("log_loss")), "", "", ""]]
        for each in self.ablations:
            over_seeds, over_learners = each.auc_gain(full)
            figures = (_figure(each.estimate(metric)) for metric in ("auc", "log_loss"))
            changes = _figure(over_seeds, "+"), _span(over_learners, "+"), _verdict(over_seeds, over_learners)
            rows.append([each.variant.name.partition(" without ")[2], *figures, *changes])
        remarks = ["A change counts as worse or better only if neither interval holds 0."]
        if idle := idle_additions(self.design.trained):
            remarks.append(f"Not tried, since they are absent from this log or never vary: {', '.join(idle)}.")
        header = ["switched off", "AUC", "log loss", "change in AUC", "over learners", "verdict"]
        return Section(f"Ablation of {ABLATED}", header, rows, remarks)


def choose_thresholds(given: dict[str, float | None]) -> dict[str, float]:
    """The defaults, with these changes. None removes one."""
    chosen: dict[str, float | None] = {**THRESHOLDS}
    for name, value in given.items():
        metric = name.strip().lower().replace("-", "_").replace(" ", "_")
        if metric not in METRICS:
            raise InputError(f"“{name}” is not a metric. The metrics are: {', '.join(METRICS)}.")
        if value is not None and not 0 <= value <= (most := 100 if metric == "log_loss" else 1):
            raise InputError(f"A threshold for {metric} is from 0 to {most}, not {value:g}.")
        chosen[metric] = value
    return {metric: value for metric, value in chosen.items() if value is not None}


def log_summary(log: TracingLog) -> dict[str, Any]:
    answers = log.timeline.answers
    return {
        "name": log.name,
        "layout": log.layout,
        "columns": log.columns,
        "rows": log.rows,
        "answers": len(answers),
        "learners": len(answers.learners),
        "tasks": len({item.task for item in answers.items} - {""}),
        "concepts": len({key for item in answers.items for key in item.concepts}),
        "notes": log.notes,
        "left_out": log.left_out,
    }


def log_heading(log: TracingLog) -> str:
    summary = log_summary(log)
    counts = (f"{name}: {summary[name]:,}" for name in ("rows", "answers", "learners", "tasks", "concepts"))
    return f"{log.name} ({log.layout}), {', '.join(counts)}"


def how_read(log: TracingLog) -> list[str]:
    columns = comma_list(f"{role}={column}" for role, column in log.columns.items())
    return [columns, *log.notes, *(f"Not counted as answers. {line}" for line in log.left_out)]


def _plain(figures: Any) -> dict[str, float | None]:
    return {name: None if math.isnan(value) else value for name, value in asdict(figures).items()}


def _figures(result: Result, split: int | None = None) -> list[str]:
    return [_figure(result.estimate(metric, split)) for metric in METRICS]


def _figure(estimate: Estimate, sign: str = "") -> str:
    if math.isnan(estimate.mean):
        return "none"
    return f"{estimate.mean:{sign}.3f}" + ("" if math.isnan(estimate.width) else f" ±{estimate.width / 2:.3f}")


def _span(estimate: Estimate, sign: str = "") -> str:
    if math.isnan(estimate.width):
        return _figure(estimate, sign)
    return f"{estimate.mean:{sign}.3f} ({estimate.low:{sign}.3f} to {estimate.high:{sign}.3f})"


def _verdict(over_seeds: Estimate, over_learners: Estimate) -> str:
    if math.isnan(over_learners.width):
        return "cannot tell"
    known = [each for each in (over_seeds, over_learners) if not math.isnan(each.width)]
    if all(each.high < 0 for each in known):
        return "worse"
    return "better" if all(each.low > 0 for each in known) else "within noise"
