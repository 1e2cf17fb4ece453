"""Cross-links for the standards that have none, after the pattern of those that their authors state."""

from collections.abc import Collection

import numpy as np

from pathloom.engine.completion.curricula import evidence
from pathloom.engine.completion.curricula.completion import Crossing
from pathloom.engine.completion.curricula.entities import CROSS_LINK
from pathloom.engine.completion.curricula.knowledge import BATCH, Knowledge
from pathloom.engine.completion.curricula.trial import Verdict

MOST_CROSSINGS = 20
LEAST_SHARE = 0.3  # of the winner's belief, among all that the standard could be linked to


def suggest_crossings(
    known: Knowledge, verdict: Verdict, rejected: Collection[tuple[str, str]]
) -> tuple[Crossing, ...]:
    """Only from and to frameworks that official links already join, and only where an analogous one can be shown."""
    if not verdict.table:
        return ()
    entities, links = known.entities, known.entities.triples[verdict.links]
    sources, offered = (np.flatnonzero(np.isin(entities.subject, entities.subject[ends])) for ends in links[:, ::2].T)
    bare, found = np.setdiff1d(sources, links[:, 0]), []
    for start in range(0, len(bare), BATCH):
        asked = bare[start : start + BATCH]
        scores = known.cues(asked, offered, CROSS_LINK, for_heads=False) @ verdict.weights.astype(np.float32)
        scores[asked[:, None] == offered] = -1e9
        shares = 1 / np.exp(scores - scores.max(axis=1, keepdims=True)).sum(axis=1)
        for head, tail, share in zip(asked.tolist(), offered[scores.argmax(axis=1)].tolist(), shares, strict=True):
            if share >= LEAST_SHARE and (analogous := evidence.analogy(known, head, CROSS_LINK, tail)):
                reason = evidence.analogy_reason(known, head, tail, analogous)
                found.append(Crossing(entities.ids[head], entities.ids[tail], round(float(share), 3), reason))
    found = [each for each in found if (each.head, each.tail) not in rejected]
    return tuple(sorted(found, key=lambda each: -each.confidence)[:MOST_CROSSINGS])
