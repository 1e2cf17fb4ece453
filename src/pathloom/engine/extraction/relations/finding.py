"""The relations that a draft proposes: few enough for a teacher to review."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pathloom.engine.course import Concept, Relation, RelationKind
from pathloom.engine.extraction.conflicts import find_conflicts
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.material import Triple
from pathloom.engine.extraction.reach import Reach, sort_nodes
from pathloom.engine.extraction.relations.definitions import defined_relations
from pathloom.engine.extraction.relations.inference import inferred_relations
from pathloom.engine.extraction.relations.neighbours import companions, lookalikes
from pathloom.engine.extraction.relations.outline import outlined_relations
from pathloom.engine.extraction.relations.patterns import stated_relations
from pathloom.engine.extraction.relations.prerequisites import Scorer
from pathloom.engine.extraction.relations.supplied import supplied_relations
from pathloom.engine.extraction.relations.usage import Usage
from pathloom.engine.extraction.similarity import Encoder

MIN_CONFIDENCE = 0.5  # unless a concept would have no prerequisite at all
MAX_PREREQUISITES = 3  # proposed for a concept, beside those that its teacher gave
MAX_EVIDENCE = 3
_CEILING = 0.95  # only a teacher is certain
_FIRM = 0.85  # from here, a statement is proposed even if it conflicts with another, so that she sees the conflict


def find_relations(
    corpus: Corpus,
    concepts: Sequence[Concept],
    *,
    triples: Sequence[Triple] = (),
    known: Sequence[Relation] = (),
    encoder: Encoder | None = None,
) -> list[Relation]:
    """`concepts` stand in teaching order, and so do the relations. Those that are `known` are not proposed again.

    Only a supplied triple or a firm statement of the text can conflict with another relation.
    """
    usage = Usage(corpus, concepts)
    held = [Relation(first, RelationKind.PREREQUISITE, each.key) for each in concepts for first in each.prerequisites]
    given = _pooled(supplied_relations(triples, concepts))
    settled = _pooled([*known, *held, *given])
    stated = _pooled([*stated_relations(usage), *defined_relations(usage), *outlined_relations(usage)])
    firm = {each.triple for each in stated if each.confidence >= _FIRM}

    scorer = Scorer(usage)
    scorer.learn_from((each.head, each.tail) for each in _prerequisites(settled))
    taken = {each.triple for each in settled}
    found = [each for each in _pooled([*stated, *inferred_relations(scorer)]) if each.triple not in taken]
    dropped = _losers(settled, found) - firm
    found = [each for each in found if each.triple not in dropped]
    others = [each for each in found if each.kind is not RelationKind.PREREQUISITE]
    found = [*others, *_essential(_prerequisites(found), _prerequisites(settled))]

    linked = {frozenset((each.head, each.tail)) for each in [*settled, *found]}
    loose = _pooled([*companions(usage), *(lookalikes(usage, encoder) if encoder else ())])
    found += [each for each in loose if frozenset((each.head, each.tail)) not in linked]

    old = {each.triple for each in [*known, *held]}
    supplied = {each.triple for each in given}
    proposed = [*found, *_pooled([*given, *(each for each in stated if each.triple in supplied)])]
    return sorted(
        (each for each in proposed if each.triple not in old),
        key=lambda each: (usage.place[each.tail], usage.place[each.head], each.kind),
    )


def _prerequisites(relations: Iterable[Relation]) -> list[Relation]:
    return [each for each in relations if each.kind is RelationKind.PREREQUISITE]


def _pooled(relations: Iterable[Relation]) -> list[Relation]:
    """One for each triple, the most confident first. Sources are not independent, so a second adds only a little."""
    groups: dict[tuple[str, RelationKind, str], list[Relation]] = defaultdict(list)
    for each in sorted(relations, key=lambda relation: -relation.confidence):
        if each.head != each.tail:
            groups[each.triple].append(each)
    pooled = []
    for best, *others in groups.values():
        evidence = tuple(dict.fromkeys(passage for each in (best, *others) for passage in each.evidence))
        confidence = best.confidence
        if any(
            (each.reason, each.evidence) != (best.reason, best.evidence) and each.confidence >= MIN_CONFIDENCE
            for each in others
        ):
            confidence += max(0, _CEILING - confidence) / 4
        qualifiers = _qualifiers(
            [best, *(each for each in others if each.confidence == best.confidence or each.evidence == best.evidence)]
        )
        pooled.append(
            replace(best, confidence=round(confidence, 2), evidence=evidence[:MAX_EVIDENCE], qualifiers=qualifiers)
        )
    return sorted(pooled, key=lambda relation: -relation.confidence)


def _qualifiers(relations: list[Relation]) -> dict[str, str]:
    values: dict[str, dict[str, None]] = defaultdict(dict)
    for each in relations:
        for name, value in each.qualifiers.items():
            values[name][value] = None
    return {name: "; ".join(list(own)[:MAX_EVIDENCE]) for name, own in values.items()}


def _losers(settled: list[Relation], found: list[Relation]) -> set[tuple[str, RelationKind, str]]:
    """What would conflict with a teacher's links, or with a better finding."""
    certain = [replace(each, confidence=1) for each in settled]
    # Those that go straight against her order are set aside first, since tracing a cycle for each is slow.
    reach = _graph(_prerequisites(settled))[0]
    against = {each.triple for each in _prerequisites(found) if reach.leads(each.tail, each.head)}
    rest = [each for each in found if each.triple not in against]
    return against | {conflict.repair.triple for conflict in find_conflicts([*certain, *rest])}


def _essential(found: list[Relation], settled: list[Relation]) -> list[Relation]:
    """The best few for each concept, less those that follow from others. `found` come most confident first."""
    counts: Counter[str] = Counter()
    provided = {each.tail for each in settled}
    best = []
    for each in found:
        counts[each.tail] += 1
        if counts[each.tail] <= MAX_PREREQUISITES and (each.confidence >= MIN_CONFIDENCE or each.tail not in provided):
            best.append(each)
            provided.add(each.tail)
    reach, firsts = _graph([*settled, *best])
    return [
        each
        for each in best
        if each.head not in firsts[each.tail]  # it closes a cycle, which is for the teacher to repair
        or not any(other != each.head and reach.leads(each.head, other) for other in firsts[each.tail])
    ]


def _graph(links: list[Relation]) -> tuple[Reach, dict[str, list[str]]]:
    """With each concept's own prerequisites. A link that would close a cycle is in neither."""
    reach, firsts = Reach(), defaultdict(list)
    # Added in this order, an arc has no descendants to update.
    order = {key: at for at, key in enumerate(sort_nodes((each.head, each.tail) for each in links))}
    for each in sorted(links, key=lambda link: order.get(link.tail, len(order))):
        if reach.add(each.head, each.tail):
            firsts[each.tail].append(each.head)
    return reach, firsts
