"""Concepts that belong together though no sentence says how. Each concept has at most one such partner by each sign."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.relations.usage import Usage
from pathloom.engine.extraction.similarity import Encoder
from pathloom.translation import gettext as _

_MIN_SHARED = 3  # sentences
_MIN_SHARE = 0.25  # of the sentences that name them
_MIN_COSINE = 0.75
_BATCH = 500  # rows of cosines held at once


def companions(usage: Usage) -> Iterator[Relation]:
    """Pairs in which each is the one most often named with the other."""
    best: dict[str, str] = {}
    for key, own in usage.sentences.items():
        shared = Counter(other for at in own for other in {span.key for span in usage.spans[at]} - {key})
        fits = [(n / math.sqrt(len(usage.sentences[other])), other) for other, n in shared.items() if n >= _MIN_SHARED]
        if fits:
            best[key] = max(fits)[1]
    for key, other in best.items():
        if best.get(other) == key and usage.place[key] < usage.place[other]:
            both = sorted(usage.sentences[key] & usage.sentences[other])
            if len(both) < _MIN_SHARE * math.sqrt(len(usage.sentences[key]) * len(usage.sentences[other])):
                continue
            reason = _("They are named together in %(count)d sentences.") % {"count": len(both)}
            yield Relation(key, RelationKind.RELATED, other, 0.7, reason, tuple(map(usage.passage, both[:2])))


def lookalikes(usage: Usage, encoder: Encoder) -> Iterator[Relation]:
    """Pairs in which each has the definition nearest in meaning to the other's."""
    keys = [key for key, concept in usage.concepts.items() if concept.definition]
    if len(keys) < 2:
        return
    vectors = encoder.embed([f"{usage.title(key)}: {usage.concepts[key].definition}" for key in keys])
    nearest: list[int] = []
    for start in range(0, len(keys), _BATCH):
        cosines = vectors[start : start + _BATCH] @ vectors.T
        np.fill_diagonal(cosines[:, start:], -1)
        nearest += cosines.argmax(axis=1).tolist()
    for row, other in enumerate(nearest):
        if row < other and nearest[other] == row and vectors[row] @ vectors[other] >= _MIN_COSINE:
            evidence = usage.introduction(keys[row]) + usage.introduction(keys[other])
            reason = _("Their definitions are close in meaning.")
            yield Relation(keys[row], RelationKind.RELATED, keys[other], 0.65, reason, evidence)
