"""The few links worth a teacher's time. The contest's winner ranks them, and none is offered without grounds."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

import networkx as nx
import numpy as np
from scipy import sparse

from pathloom.engine.atlas.atlas import Atlas, Link, Origin
from pathloom.engine.atlas.mentions import text_links
from pathloom.engine.completion.curricula import evidence
from pathloom.engine.completion.curricula.blends import CUES, PLACING
from pathloom.engine.completion.curricula.entities import PREREQUISITE, RELATED, RELATIONS, SERVES
from pathloom.engine.completion.curricula.knowledge import Knowledge
from pathloom.engine.completion.curricula.trial import Verdict
from pathloom.engine.course import RelationKind
from pathloom.engine.extraction.language import content_stems, term_key
from pathloom.engine.extraction.naming import Names
from pathloom.engine.extraction.relations.regression import logistic
from pathloom.translation import gettext as _

MOST_BRIDGES, MOST_WITHIN = 40, 10
PER_TOPIC, PER_PAIR_OF_SUBJECTS = 2, 10
MOST_CANDIDATES = 1_000  # from each source
QUANTILE = 0.25  # of the held-out links' scores, which a suggestion has to reach
BRIDGE_BAR, WITHIN_BAR = 2.0, 6.0  # the score to reach where there was no contest
ALIKE, SOMEWHAT_ALIKE = 0.2, 0.08  # cosines: grounds alone, and with others
MATCHED = 0.1  # the cosine that is enough between two concepts that are each other's best match
TELLING_WORDS = 3
SURE = 0.7  # the confidence from which a bridge that the material states needs no other grounds


class _Candidate(NamedTuple):
    head: int
    relation: int
    tail: int
    stated: Link | None = None


def suggest_links(
    atlas: Atlas, known: Knowledge, verdict: Verdict, rejected: Collection[tuple[str, RelationKind, str]]
) -> tuple[Link, ...]:
    """Bridges between subjects first."""
    entities, guard = known.entities, _Guard(atlas, rejected)
    candidates = [
        each for each in _candidates(atlas, known, verdict) if guard.is_open(*(entities.ids[end] for end in each[:3:2]))
    ]
    triples = np.array([each[:3] for each in candidates], np.int64).reshape(-1, 3)
    bridges = entities.subject[triples[:, 0]] != entities.subject[triples[:, 2]]
    cues = known.cues_of(triples)
    # Most links lie within a chapter, so a bridge is judged without the cues that say where its ends stand.
    unplaced = verdict.weights * ~np.isin(CUES, PLACING)
    stated = np.array([4 * each.stated.confidence - 1 if each.stated else 0 for each in candidates])
    leads = np.where(
        bridges,
        _leads(cues, unplaced, verdict, BRIDGE_BAR) + stated / 2,
        _leads(cues, verdict.weights, verdict, WITHIN_BAR),
    )
    room = {True: MOST_BRIDGES, False: min(MOST_WITHIN, 2 + len(atlas.topics) // 20)}
    links = []
    for at in np.lexsort((-leads, ~bridges)):
        if leads[at] <= 0 or not room[bool(bridges[at])]:
            continue
        link = _link(known, candidates[at], leads[at])
        if guard.admits(link) and (explained := _explain(known, candidates[at], link)):
            room[bool(bridges[at])] -= 1
            guard.add(explained)
            links.append(explained)
    return tuple(links)


def _leads(cues: np.ndarray, weights: np.ndarray, verdict: Verdict, bar: float) -> np.ndarray:
    """Over the bar, in about standard deviations of the held-out links' scores. Half a point of slack admits a tie."""
    if not len(verdict.links):
        return (cues @ weights - bar) / 2
    scores = verdict.cues @ weights
    return np.asarray((cues @ weights - np.quantile(scores, QUANTILE) + 0.5) / (1 + scores.std()))


def _candidates(atlas: Atlas, known: Knowledge, verdict: Verdict) -> Iterator[_Candidate]:
    entities, wording, structure = known.entities, known.wording, known.structure
    size, row = len(entities.topics), entities.topic_row
    for link in sorted(text_links(atlas), key=lambda link: -link.confidence)[:MOST_CANDIDATES]:
        yield _Candidate(row[link.head], RELATIONS.index(link.kind), row[link.tail], link)
    for head, tail in _strongest(sparse.triu(wording.abroad.maximum(wording.abroad.T)), size):
        yield _Candidate(head, RELATED, tail)
    for tail, head in _strongest(wording.mentions.multiply(wording.nearest), size):
        one_way = wording.fame[head] >= wording.fame[tail] and not wording.mentions[head, tail]
        if entities.course[head] == entities.course[tail] and head < tail and one_way:
            yield _Candidate(head, PREREQUISITE, tail)
    between = structure.linked[:size, :size]
    for head, tail in _strongest(sparse.triu(_without_hubs(between) @ between, 1), size, least=2):
        yield _Candidate(head, RELATED, tail)
    for relation in range(SERVES if verdict.table else 0):
        links = _without_hubs(structure.forward[relation])
        fellows = links @ links.T > 1
        for head, tail in _strongest(fellows.astype(float) @ links - MOST_CANDIDATES * links, size):
            yield _Candidate(head, relation, tail)


def _without_hubs(links: sparse.csr_array) -> sparse.csr_array:
    """To share a neighbour that has so many says nothing, and would make a product dense."""
    return (links @ sparse.diags_array((links.sum(axis=0) <= 50).astype(float))).tocsr()


def _strongest(matrix: sparse.sparray, size: int, least: float = 1e-6) -> list[tuple[int, int]]:
    cells = sparse.coo_array(matrix)
    kept = np.flatnonzero((cells.data >= least) & (cells.row != cells.col) & (np.maximum(cells.row, cells.col) < size))
    kept = kept[np.argsort(-cells.data[kept], kind="stable")[:MOST_CANDIDATES]]
    return list(zip(cells.row[kept].tolist(), cells.col[kept].tolist(), strict=True))


def _link(known: Knowledge, candidate: _Candidate, lead: float) -> Link:
    ids, kind = known.entities.ids, RelationKind(RELATIONS[candidate.relation])
    confidence = round(0.1 + 0.8 * float(logistic(np.array(lead))), 3)
    return Link(ids[candidate.head], kind, ids[candidate.tail], Origin.MODEL, confidence)


def _explain(known: Knowledge, candidate: _Candidate, link: Link) -> Link | None:
    """None where the grounds are too thin to show."""
    head, relation, tail, stated = candidate
    if stated and _strays(known, tail, stated):
        return None
    names, parts = known.entities.names, list(known.wording.shared(head, tail).values())
    words = evidence.shared_words(known, tail, head)
    neighbours = evidence.shared_neighbours(known, head, tail)
    analogous = evidence.analogy(known, head, relation, tail)
    parallels = evidence.parallels(known, head, relation, tail)
    alike = sum(parts)
    broad = len(words) >= TELLING_WORDS and parts[0] <= 0.6 * alike  # one shared word may have two senses
    bridge = known.entities.subject[head] != known.entities.subject[tail]
    named = relation == PREREQUISITE and _is_used(known, head, tail)
    supported = alike >= SOMEWHAT_ALIKE and (named or (bridge and broad and bool(analogous or len(neighbours) > 1)))
    sure = stated is not None and (stated.confidence >= SURE or (broad and alike >= SOMEWHAT_ALIKE))
    matched = bridge and broad and alike >= MATCHED and _is_best(known, head, tail) and _is_best(known, tail, head)
    if not (sure or supported or matched or (broad and alike >= ALIKE) or len(parallels) > 1):
        return None

    reasons = [stated.reason] if stated else []
    if named:
        reasons += [_("The text on “%(tail)s” uses “%(head)s”.") % {"tail": names[tail], "head": names[head]}]
    if broad:
        reasons += [_("Both texts speak of %(words)s.") % {"words": evidence.quoted(words[:4])}]
    if neighbours:
        listed = evidence.quoted([names[row] for row in neighbours[:3]])
        reasons += [_("Both are linked to %(names)s.") % {"names": listed}]
    if len(parallels) > 1:
        reasons += [
            _("%(others)s have this link to “%(tail)s”, and other links in common with “%(head)s”.")
            % {
                "others": evidence.quoted([names[row] for row in parallels[:3]]),
                "tail": names[tail],
                "head": names[head],
            }
        ]
    elif analogous:
        reasons += [evidence.analogy_reason(known, head, tail, analogous)]
    passages = stated.evidence if stated else evidence.quotation(known, tail, head) if named or broad else ()
    if broad and not stated and not named:
        passages = evidence.quotation(known, head, tail) + passages
    return replace(link, reason=" ".join(reasons), evidence=tuple(dict.fromkeys(passages)))


def _is_best(known: Knowledge, one: int, other: int) -> bool:
    """Whether nothing in the other's subject reads more like the one."""
    alike, subject = known.wording.abroad[[one]].toarray()[0], known.entities.subject
    return bool(alike[other] > 0 and alike[other] >= alike[subject[: len(alike)] == subject[other]].max())


def _is_used(known: Knowledge, head: int, tail: int) -> bool:
    """A single word may have another sense there, unless it helps to define or name the tail."""
    wording, (own, other) = known.wording, (content_stems(known.entities.names[end]) for end in (head, tail))
    in_sense = len(own) > 1 or wording.defining[tail, head] > 0 or set(own) <= set(other)
    return bool(wording.mentions[tail, head] > 0.5 and in_sense)


def _strays(known: Knowledge, tail: int, stated: Link) -> bool:
    """A sentence that was picked from a book for a concept, and does not name it, may be about something else."""
    concept = known.entities.topics[tail].concept
    return bool(concept.passages) and not any(Names([concept]).find(each.text) for each in stated.evidence)


class _Guard:
    """What may be suggested, if she were to accept every suggestion before it."""

    def __init__(self, atlas: Atlas, rejected: Collection[tuple[str, RelationKind, str]]) -> None:
        self._atlas = atlas
        self._closed = {frozenset(triple[::2]) for triple in [*rejected, *(link.triple for link in atlas.links)]}
        self._chains = {
            kind: nx.DiGraph() for kind in (RelationKind.PREREQUISITE, RelationKind.KIND_OF, RelationKind.PART_OF)
        }
        for kind, chains in self._chains.items():
            chains.add_nodes_from(atlas.topics)
            chains.add_edges_from((link.head, link.tail) for link in atlas.links if link.kind is kind)
        self._name = {key: term_key(topic.name) for key, topic in atlas.topics.items()}
        self._stems = {key: content_stems(topic.name) or key for key, topic in atlas.topics.items()}
        self._taught = {(topic.subject, self._name[key]) for key, topic in atlas.topics.items()}
        self._count: Counter[str | frozenset[str]] = Counter()

    def is_open(self, head: str, tail: str) -> bool:
        """Where both subjects teach a concept, the bridge is between the namesakes, not from each to its neighbours."""
        first, second = self._atlas.topics[head].subject, self._atlas.topics[tail].subject
        twinned = not self._taught.isdisjoint([(first, self._name[tail]), (second, self._name[head])])
        detour = first != second and twinned and self._name[head] != self._name[tail]
        duplicate = first == second and self._stems[head] == self._stems[tail]  # to be merged, not linked
        return not detour and not duplicate and frozenset((head, tail)) not in self._closed

    def admits(self, link: Link) -> bool:
        """A chain from head to tail implies the link, and one from tail to head would make it a cycle."""
        head, tail = link.head, link.tail
        return (
            self.is_open(head, tail)
            and max(self._count[head], self._count[tail]) < PER_TOPIC
            and self._count[self._subjects(link)] < PER_PAIR_OF_SUBJECTS
            and not any(
                nx.has_path(each, head, tail) or nx.has_path(each, tail, head) for each in self._chains.values()
            )
        )

    def add(self, link: Link) -> None:
        self._closed.add(frozenset((link.head, link.tail)))
        self._count.update([link.head, link.tail, self._subjects(link)])
        if link.kind in self._chains:
            self._chains[link.kind].add_edge(link.head, link.tail)

    def _subjects(self, link: Link) -> frozenset[str]:
        return frozenset(self._atlas.topics[end].subject for end in (link.head, link.tail))
