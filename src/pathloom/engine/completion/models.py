"""The link predictors by name, and as parts to store."""

from typing import Any

import numpy as np

from pathloom.engine.completion import frequency, transe, tucker
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.training import Options

Model = tucker.Tucker | transe.TransE | frequency.Frequency

_MODELS: dict[str, tuple[Any, Any]] = {
    "tucker": (tucker.Tucker, tucker.fit),
    "transe": (transe.TransE, transe.fit),
    "frequency": (frequency.Frequency, frequency.fit),
}
NAMES = tuple(_MODELS)


def fit(
    name: str, graph: Graph, *, options: Options, valid: np.ndarray | None = None, start: Model | None = None
) -> Model:
    """`valid` holds triples, numbered by the graph, to stop by. `start` is a model of the same name to go on from."""
    if start and start.name != name:
        raise ValueError(f"{name} cannot go on from {start.name}.")
    return _MODELS[name][1](graph, options=options, valid=valid, start=start)


def to_parts(model: Model) -> dict[str, Any]:
    names = {"entities": list(model.entities), "relations": list(model.relations)}
    return {
        "model": model.name,
        **names,
        "weights": dict(model.weights),
        "triples": model.triples,
        "steps": model.steps,
    }


def from_parts(parts: dict[str, Any]) -> Model:
    kind = _MODELS[parts["model"]][0]
    return kind(tuple(parts["entities"]), tuple(parts["relations"]), parts["weights"], parts["triples"], parts["steps"])
