"""Knowledge tracing from Python: `fit`, `predict`, `evaluate` and `load`. A log is a pandas DataFrame or a path."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from pathloom.engine.course import Course
from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.settings import Settings
from pathloom.engine.tracing import curves, evaluation, splits
from pathloom.engine.tracing.evaluation import Progress, Variant
from pathloom.engine.tracing.models import NAMES, from_parts, require_enough, to_parts
from pathloom.engine.tracing.timeline import predict_steps
from pathloom.engine.tracing.tracer import Options, Tracer
from pathloom.errors import InputError
from pathloom.formats.models import pack, unpack
from pathloom.formats.tracing.pairs import check_columns, pair_warnings
from pathloom.formats.tracing.reading import TracingLog, read_tracing_log
from pathloom.formats.tracing.report import report_html
from pathloom.formats.tracing.summary import Evaluation, choose_thresholds

__all__ = ["NAMES", "Evaluation", "InputError", "Model", "evaluate", "fit", "load", "predict", "read", "write_report"]

Warn = Callable[[str], None]
LARGEST = {"seed": 2**31 - 2, "hidden": 1024, "epochs": 1000}


def _silent(message: str) -> None:
    """For messages that nobody asked for."""


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)


@dataclass(frozen=True)
class Model:
    """A fitted model. It holds no learner's id or answers."""

    name: str
    tracer: Tracer = field(repr=False)
    roles: tuple[str, ...]  # that its training log had columns for
    columns: Mapping[str, str]  # as the caller named them
    course: Course | None = field(default=None, repr=False)

    def predict(self, log: Any, *, history: Any = None, day_first: bool | None = None, warn: Warn = _warn) -> Any:
        """A chance for each row, from that learner's earlier answers in `log`, and in `history` if its times say so."""
        test = read(log, columns=self.columns, course=self.course, day_first=day_first, scored=False)
        concerns = [*check_columns(self.roles, test, each_row=True), *test.warnings]
        past = None if history is None else read(history, columns=self.columns, course=self.course, day_first=day_first)
        if past and not test.timeline.compares_with(past.timeline):
            concerns.append("The history is not used, since no times tell which of its answers came first.")
        for message in concerns:
            warn(message)
        return predict_steps(self.tracer, test.timeline, past.timeline if past else None)[test.step_of_row]

    def save(self, path: str | Path) -> None:
        if self.name == "network":
            raise InputError("“network” is not fitted, so there is nothing to save.")
        about = {"name": self.name, "roles": self.roles, "columns": dict(self.columns), "course": bool(self.course)}
        _write(path, pack(to_parts(self.tracer) | {"about": about}))


def load(path: str | Path, *, course: Course | None = None) -> Model:
    """What `Model.save` wrote. A model that was fitted with a course needs it again, to match names to keys."""
    try:
        parts = unpack(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not (about := parts.pop("about", None)):
        raise InputError(f"{path} was not written by Model.save.")
    if about["course"] != bool(course):
        raise InputError(f"{path} was fitted {'with' if about['course'] else 'without'} a course. Load it likewise.")
    return Model(about["name"], from_parts(parts), tuple(about["roles"]), about["columns"], course)


def read(log: Any, **how: Any) -> TracingLog:
    """A log that is read once for several calls. `how` takes `columns`, `course`, `day_first` and `by`."""
    return log if isinstance(log, TracingLog) else read_tracing_log(log, **how)


def fit(
    log: Any,
    model: str = "auto",
    *,
    columns: Mapping[str, str] = {},
    course: Course | None = None,
    day_first: bool | None = None,
    seed: int = Options.seed,
    hidden: int = Options.hidden,
    epochs: int = Options.epochs,
    progress: Progress = _silent,
    warn: Warn = _warn,
) -> Model:
    """`columns` names columns by role, and `day_first` settles dates such as 01/02/2026."""
    check_models([model])
    options = _options(course, seed=seed, hidden=hidden, epochs=epochs)
    train = read(log, columns=columns, course=course, day_first=day_first)
    _require_enough(train, [model])
    for message in train.warnings:
        warn(message)
    fitted = evaluation.fit_variant(Variant(model), train.timeline.answers, options, {}, progress)
    return Model(model, fitted.tracer, tuple(train.columns), columns, course)


def predict(train: Any, test: Any, model: str = "auto", *, warn: Warn = _warn, **how: Any) -> Any:
    """What `pathloom trace predict` writes. `how` takes the options of `fit`."""
    reading = {name: how[name] for name in ("columns", "course", "day_first") if name in how}
    train = read(train, name="The training frame", **reading)
    test = read(test, name="The test frame", scored=False, **reading)
    for message in [*check_columns(train.columns, test, each_row=True), *pair_warnings(train, test), *test.warnings]:
        warn(message)
    return fit(train, model, warn=warn, **how).predict(test, history=train, warn=_silent)


def evaluate(
    log: Any,
    test: Any = None,
    *,
    models: str | Sequence[str] = "auto",
    ablate: bool = False,
    by: str = "",
    folds: int | None = None,
    seeds: Sequence[int] = (),
    thresholds: Mapping[str, float | None] = {},
    columns: Mapping[str, str] = {},
    course: Course | None = None,
    day_first: bool | None = None,
    hidden: int = Options.hidden,
    epochs: int = Options.epochs,
    progress: Progress = _silent,
    warn: Warn = _warn,
) -> Evaluation:
    """What `pathloom trace evaluate` prints. Without `test`, `by` or `folds`, each seed holds out a fresh fifth."""
    names = [models] if isinstance(models, str) else list(models) or ["auto"]
    check_models(names)
    if (test is not None) + bool(by) + (folds is not None) > 1:
        raise InputError("A test log, groups and folds are three ways to split the learners. Choose one.")
    marks = choose_thresholds(dict(thresholds))
    options = [_options(course, seed=seed, hidden=hidden, epochs=epochs) for seed in seeds or evaluation.SEEDS[:1]]
    reading = {"columns": columns, "course": course, "day_first": day_first}
    logs = [read(log, by=by, **reading), *([] if test is None else [read(test, name="The test frame", **reading)])]
    _require_enough(logs[0], names)
    design, concerns = _design(logs, by, folds)
    concerns += [message for each in logs for message in each.warnings]
    for message in concerns:
        warn(message)
    variants = [*map(Variant, names), *(evaluation.ablations(design.trained) if ablate else ())]
    results, used = evaluation.evaluate(design, variants, options[0], seeds, progress)
    widened = not seeds and len(used) > len(evaluation.SEEDS)
    return Evaluation(logs, design, options[0], results, used, marks, concerns, by, widened)


def write_report(result: Evaluation, path: str | Path, *, progress: Progress = _silent) -> None:
    """One page with the tables and curves. It fits each model again on fewer learners, and with other hidden sizes."""
    page = report_html(result, curves.sweep(result.design, result.models, result.options, progress))
    _write(path, page.encode(errors="replace"))


def _write(path: str | Path, data: bytes) -> None:
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def check_models(names: Sequence[str]) -> None:
    for name in names:
        if name not in NAMES:
            raise InputError(f"There is no model “{name}”. Choose from: {', '.join(NAMES)}.")


def _design(logs: list[TracingLog], by: str, folds: int | None) -> tuple[splits.Design, list[str]]:
    train, answers = logs[0], logs[0].timeline.answers
    if len(logs) > 1:
        concerns = [*check_columns(train.columns, logs[1]), *pair_warnings(*logs)]
        return splits.given_test(train.timeline, logs[1].timeline), concerns
    if by:
        design, outside = splits.by_group(answers, train.groups, by), len(set(answers.learners) - set(train.groups))
        return design, [f"Learners with no “{by}”, who are trained on and never scored: {outside:,}."] * bool(outside)
    return splits.hold_out(answers) if folds is None else splits.cross_validation(answers, folds), []


def _options(course: Course | None, **numbers: int) -> Options:
    for name, least in (("seed", 0), ("hidden", 4), ("epochs", 1)):
        if not isinstance(numbers[name], int | np.integer) or not least <= numbers[name] <= LARGEST[name]:
            raise InputError(f"“{name}” is a whole number from {least} to {LARGEST[name]:,}, not {numbers[name]}.")
    network = build_model(course, Settings()) if course else None
    seed, hidden, epochs = (int(numbers[name]) for name in ("seed", "hidden", "epochs"))
    return Options(seed=seed, hidden=hidden, epochs=epochs, network=network)


def _require_enough(log: TracingLog, names: Sequence[str]) -> None:
    try:
        if set(names) != {"network"}:
            require_enough(log.timeline.answers)
    except InputError as error:
        raise InputError(f"{log.name}: {error}") from None
