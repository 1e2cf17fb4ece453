"""All that can be said of a link by someone who knows the texts and a given part of the graph."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pathloom.engine.completion import frequency, transe, tucker
from pathloom.engine.completion.curricula.blends import CUES
from pathloom.engine.completion.curricula.entities import RELATED, Entities
from pathloom.engine.completion.curricula.structure import Structure
from pathloom.engine.completion.curricula.wording import Wording
from pathloom.engine.completion.graph import Predictor
from pathloom.engine.completion.training import Options

STEPS, FEWEST_STEPS, DIMENSION = 200, 80, 32
WORK = 100_000  # steps times entities: a large graph gets fewer steps, since nine models are fitted to it
BATCH = 64


class Batch(NamedTuple):
    """Links of one relation, with one end hidden."""

    rows: np.ndarray  # among the triples that were batched
    asked: np.ndarray
    answers: np.ndarray
    relation: int
    for_heads: bool


def batches(triples: np.ndarray, *, for_heads: bool) -> Iterator[Batch]:
    for relation in np.unique(triples[:, 1]).tolist():
        own = np.flatnonzero(triples[:, 1] == relation)
        for rows in np.array_split(own, -(-len(own) // BATCH)):
            heads, tails = triples[rows, 0], triples[rows, 2]
            yield Batch(rows, tails if for_heads else heads, heads if for_heads else tails, relation, for_heads)


class Knowledge:
    """`baselines` adds TransE and relation frequency, which no blend uses."""

    def __init__(
        self,
        entities: Entities,
        wording: Wording,
        triples: np.ndarray,
        *,
        seed: int,
        start: tucker.Tucker | None = None,
        baselines: bool = False,
    ) -> None:
        self.entities, self.wording = entities, wording
        self.structure = Structure(entities, triples, wording.nearest)
        graph, self._rows = entities.graph(triples)
        steps = min(STEPS, max(FEWEST_STEPS, WORK // max(1, len(graph.entities))))
        options = Options(seed=seed, steps=steps, dimension=DIMENSION)
        self.tucker = tucker.fit(graph, options=options, start=start) if len(triples) else None
        self._models: dict[str, Predictor] = {"tucker": self.tucker} if self.tucker else {}
        if baselines and len(triples):
            self._models["transe"] = transe.fit(graph, options=options)
            self._models["frequency"] = frequency.fit(graph, options=options)

    def cues(self, asked: np.ndarray, offered: np.ndarray, relation: int, *, for_heads: bool) -> np.ndarray:
        """(asked, offered, cues)."""
        direction = 0 if relation == RELATED else -1 if for_heads else 1
        found = self.wording.cues(asked, offered, direction) | self.structure.cues(asked, offered, relation, direction)
        known, columns = self._rows[asked], self._rows[offered]
        for name, model in self._models.items():
            score = model.score_heads if for_heads else model.score_tails
            scores = score(known.clip(min=0), np.full(len(asked), relation))
            scores = (scores - scores.mean(axis=1, keepdims=True)) / (1e-6 + scores.std(axis=1, keepdims=True))
            # An entity that the model has not met ranks with the lowest, and one that is asked about gets no opinion.
            scores = np.where(columns < 0, scores.min(axis=1, keepdims=True), scores[:, columns])
            found[name] = scores if name == "frequency" else scores * (known[:, None] >= 0)
        cues = np.zeros((len(CUES), len(asked), len(offered)), np.float32)
        for name, values in found.items():
            cues[CUES.index(name)] = values
        return cues.transpose(1, 2, 0)

    def cues_of(self, triples: np.ndarray) -> np.ndarray:
        """(triples, cues): the mean of asking for the tail and for the head."""
        cues = np.zeros((len(triples), len(CUES)))
        for for_heads in (False, True):
            for batch in batches(triples, for_heads=for_heads):
                found = self.cues(batch.asked, batch.answers, batch.relation, for_heads=for_heads)
                cues[batch.rows] += found.diagonal().T / 2
        return cues
