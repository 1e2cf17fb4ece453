"""Completing an atlas: a contest, and then what its winner finds missing or wrong. It runs in a job."""

from collections.abc import Collection
from typing import cast

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.completion import models
from pathloom.engine.completion.curricula.completion import Completion
from pathloom.engine.completion.curricula.crossings import suggest_crossings
from pathloom.engine.completion.curricula.doubts import doubt_links
from pathloom.engine.completion.curricula.entities import Entities, Family
from pathloom.engine.completion.curricula.knowledge import Knowledge
from pathloom.engine.completion.curricula.suggesting import suggest_links
from pathloom.engine.completion.curricula.trial import Verdict, hold_contests
from pathloom.engine.completion.curricula.wording import Wording
from pathloom.engine.completion.tucker import Tucker
from pathloom.engine.course import RelationKind


def complete_atlas(
    atlas: Atlas,
    *,
    seed: int,
    previous: Completion | None = None,
    rejected: Collection[tuple[str, RelationKind, str]] = (),
) -> Completion:
    """TuckER goes on from `previous`. A pair in `rejected` is not suggested again, as any kind of link."""
    if not atlas.topics and not atlas.standards:
        return Completion()
    known, verdicts = study(atlas, seed=seed, previous=previous)
    verdict = verdicts[Family.CONCEPTS]
    return Completion(
        suggested=suggest_links(atlas, known, verdict, rejected),
        doubted=doubt_links(atlas, known, verdict),
        table=verdict.table,
        winner=verdict.winner,
        held_out=len(verdict.links),
        tucker=models.to_parts(known.tucker) if known.tucker else {},
        crossings=suggest_crossings(known, verdicts[Family.STANDARDS], {triple[::2] for triple in rejected}),
        standards_table=verdicts[Family.STANDARDS].table,
    )


def study(atlas: Atlas, *, seed: int, previous: Completion | None = None) -> tuple[Knowledge, dict[Family, Verdict]]:
    """What is known from all the atlas's links, and how each family's contest says to weigh it."""
    entities = Entities(atlas)
    wording = Wording(entities)
    verdicts = hold_contests(entities, wording, seed=seed)
    start = cast(Tucker, models.from_parts(previous.tucker)) if previous and previous.tucker else None
    baselines = any(verdict.winner in ("frequency", "transe") for verdict in verdicts.values())
    return Knowledge(entities, wording, entities.triples, seed=seed, start=start, baselines=baselines), verdicts
