"""Every tracing model by name: fitting one, and taking it apart to be stored."""

from dataclasses import fields
from typing import Any

import numpy as np

from pathloom.engine.tracing import bayesian, bkt, boosted, logistic, task_mean
from pathloom.engine.tracing.neural import NETWORKS, Neural
from pathloom.engine.tracing.stack import Stack, stack
from pathloom.engine.tracing.tracer import Fitted, Options, Tracer, held_out_learners
from pathloom.engine.tracing.trails import Trails
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

NAMES = ("auto", "dkt-fa", "task-mean", "bkt", "dkt", "dkvmn", "ekt", "logistic", "boosted", "network")
STACKED = ("boosted", "dkt-fa", "logistic")
LEAST_LEARNERS, LEAST_ANSWERS = 5, 50

_PLAIN = {"task-mean": task_mean, "bkt": bkt, "logistic": logistic, "boosted": boosted, "network": bayesian}
_KINDS = {
    kind.__name__: kind for kind in (task_mean.TaskMean, bkt.Bkt, logistic.Logistic, boosted.Boosted, Neural, Stack)
}


class FitFailed(Exception):
    """The fit gave numbers that are not finite."""


def fit(name: str, trails: Trails, options: Options = Options(), done: dict[str, Fitted] | None = None) -> Fitted:  # noqa: B008
    """`done` keeps the fits on these trails and options, so that `auto` and its members are each fitted once."""
    if name not in NAMES:
        raise InputError(
            _("There is no model “%(name)s”. Choose from: %(names)s.") % {"name": name, "names": comma_list(NAMES)}
        )
    done = {} if done is None else done
    if name not in done:
        if name != "network":
            require_enough(trails)
        if name == "auto":
            fitted = _fit_stack(trails, options, done)
        elif name in NETWORKS:
            from pathloom.engine.tracing import training  # JAX is slow to load, and too large for a web worker

            fitted = training.fit(name, trails, options)
        else:
            fitted = _PLAIN[name].fit(trails, options)
        if name != "network" and not _is_finite(to_parts(fitted.tracer)):
            raise FitFailed(_("Fitting “%s” gave numbers that are not finite.") % name)
        done[name] = fitted
    return done[name]


def require_enough(trails: Trails) -> None:
    if len(trails.learners) < LEAST_LEARNERS or len(trails) < LEAST_ANSWERS:
        message = _("Fitting takes at least %(need)d learners and %(answers)d answers. There are %(has)d and %(rows)d.")
        counts = {"need": LEAST_LEARNERS, "answers": LEAST_ANSWERS, "has": len(trails.learners), "rows": len(trails)}
        raise InputError(message % counts)
    if trails.right.all() or not trails.right.any():
        raise InputError(
            _("Fitting takes both right and wrong answers, and these are all of one kind. Right means full marks.")
        )


def to_parts(tracer: Tracer) -> dict[str, Any]:
    """JSON's types and arrays, nested in dictionaries."""
    parts = {each.name: getattr(tracer, each.name) for each in fields(tracer)}  # type: ignore[arg-type]
    if isinstance(tracer, Stack):
        parts["members"] = {name: to_parts(member) for name, member in tracer.members.items()}
    return {"kind": type(tracer).__name__, **parts}


def from_parts(parts: dict[str, Any]) -> Tracer:
    given = {name: value for name, value in parts.items() if name != "kind"}
    if "members" in given:
        given["members"] = {name: from_parts(member) for name, member in given["members"].items()}
    return _KINDS[parts["kind"]](**given)


def _fit_stack(trails: Trails, options: Options, done: dict[str, Fitted]) -> Fitted:
    held = held_out_learners(trails, options.seed)
    training, checking = trails.of_learners(~held), trails.of_learners(held)
    members = {name: fit(name, trails, options, done) for name in STACKED}
    chances = {
        name: _PLAIN[name].fit(training, options).tracer.predict(checking) if each.held_out is None else each.held_out
        for name, each in members.items()
    }
    found = stack({name: each.tracer for name, each in members.items()}, chances, checking.right)
    return Fitted(found, found.blend(chances), members["dkt-fa"].curve)


def _is_finite(value: Any) -> bool:
    if isinstance(value, dict | list | tuple):
        return all(map(_is_finite, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) or bool(np.isfinite(value).all())
