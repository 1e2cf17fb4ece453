"""The links that a theme may use, and the measures of a set of topics."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.atlas.mentions import stated_bridges, stated_within
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.atlas.words import cosine
from pathloom.engine.course import RelationKind

OPENING = 6  # words, within which a sentence names what it is about

Triple = tuple[str, RelationKind, str]


class Network:
    """A teacher's links and those that the material states. A prediction counts only once she has accepted it."""

    def __init__(self, texts: Texts, rejected: Collection[Triple]) -> None:
        self._texts, atlas = texts, texts.atlas
        refused = {frozenset((head, tail)) for head, _kind, tail in rejected}
        stated = (*stated_bridges(texts), *stated_within(texts))
        links = [
            *sorted(
                (link for link in atlas.links if link.origin is not Origin.MODEL and not _is_pun(texts, link)),
                key=_precedence,
            ),
            *(link for link in stated if frozenset((link.head, link.tail)) not in refused),
        ]
        self.link: dict[str, dict[str, Link]] = {key: {} for key in texts.topics}  # one for each pair
        self.before: dict[str, list[str]] = {key: [] for key in texts.topics}  # direct prerequisites
        for link in links:
            if link.kind is RelationKind.PREREQUISITE:
                self.before[link.tail].append(link.head)
            self.link[link.head].setdefault(link.tail, link)
            self.link[link.tail].setdefault(link.head, link)
        self.bridges = {key: sum(map(atlas.is_bridge, own.values())) for key, own in self.link.items()}
        self._strengths: dict[str, dict[str, float]] = {}

    def strengths(self, key: str) -> dict[str, float]:
        """From 0 to 1, for each neighbour."""
        if key not in self._strengths:
            self._strengths[key] = {other: self._strength(link) for other, link in self.link[key].items()}
        return self._strengths[key]

    def _strength(self, link: Link) -> float:
        texts = self._texts
        if texts.atlas.is_bridge(link):
            if link.origin is Origin.COURSE:
                return 1
            # Half of biology speaks of molecules, so that one concept does says little.
            return 0.9 * link.confidence / (1 + 0.35 * math.log(max(1, self.bridges[link.head] / 8)))
        # A draft's links join distant ideas too, and a link to a concept that has dozens says little.
        stated = link.origin is Origin.TEXT or texts.is_written(link.tail)
        alike = min(1, (0.85 if stated else 0.55) + 2 * cosine(texts.vectors[link.head], texts.vectors[link.tail]))
        crowd = max(len(self.link[link.head]), len(self.link[link.tail]))
        sure = 0.85 * link.confidence if link.origin is Origin.TEXT else 0.55 + 0.4 * link.confidence
        return sure * alike / (1 + 0.1 * math.log(max(1, crowd / 8)))

    def is_essential(self, bridge: Link) -> bool:
        """Whether its tail surely rests on its head: a sentence about the tail itself says so, or a teacher's does."""
        texts = self._texts
        if bridge.origin is Origin.COURSE or texts.is_written(bridge.tail):
            return True
        quoted = {each.text for each in bridge.evidence}
        return bridge.confidence >= 0.85 and any(
            at < OPENING and name in texts.names[bridge.tail]
            for said in texts.said[bridge.tail]
            if said.sentence.text in quoted
            for at, name in said.sentence.names
        )

    def ways_out(self, key: str) -> Iterator[str]:
        """The ideas of other subjects that it surely rests on, and its namesakes there."""
        for other, link in self.link[key].items():
            bridge = self._texts.atlas.is_bridge(link)
            if bridge and (self.is_same(key, other) or (link.head == other and self.is_essential(link))):
                yield other

    def is_same(self, one: str, other: str) -> bool:
        """Namesakes in two subjects, or a draft's "Flood" and "Flooding", but not "Soil" and "Soil horizon"."""
        texts = self._texts
        if any(name in texts.names[other] for name in texts.names[one]):
            return True
        first, second = texts.topics[one], texts.topics[other]
        if first.subject != second.subject or not first.concept.draft_lesson:
            return False
        short, long = sorted((first.name.lower(), second.name.lower()), key=len)
        if short not in long:
            return False
        restated = " " in short or " " not in long or (long.endswith(short) and texts.substance[one] < 1)
        return cosine(texts.vectors[one], texts.vectors[other]) > (0.35 if restated else 0.5)

    def among(self, keys: Sequence[str]) -> list[Link]:
        """Every link of a teacher's, every bridge, and of the rest only those that hold the topics together."""
        links = [self.link[one][other] for at, one in enumerate(keys) for other in keys[:at] if other in self.link[one]]
        kept = [link for link in links if link.origin is Origin.COURSE or self._texts.atlas.is_bridge(link)]
        for link in sorted(links, key=lambda link: -self.strengths(link.head)[link.tail]):
            if link not in kept and link.tail not in _distances(link.head, kept):
                kept.append(link)
        return kept

    def ancestors(self, key: str) -> set[str]:
        """Its prerequisites, however remote."""
        found, waiting = set[str](), [key]
        while waiting:
            new = [each for each in self.before[waiting.pop()] if each not in found]
            found.update(new)
            waiting += new
        return found


def connectivity(keys: Sequence[str], links: Sequence[Link]) -> float:
    """Global efficiency: the mean of 1 / distance over all pairs, where a pair with no route counts for 0."""
    if len(keys) < 2:
        return 0
    total = sum(1 / steps for key in keys for steps in _distances(key, links).values() if steps)
    return round(total / (len(keys) * (len(keys) - 1)), 3)


def is_connected(keys: Sequence[str], links: Sequence[Link]) -> bool:
    return len(_distances(keys[0], links)) == len(keys)


def _distances(start: str, links: Sequence[Link]) -> dict[str, int]:
    found, steps = {start: 0}, 0
    while new := [other for one, other in _both_ways(links) if found.get(one) == steps and other not in found]:
        steps += 1
        found |= dict.fromkeys(new, steps)
    return found


def _both_ways(links: Iterable[Link]) -> Iterator[tuple[str, str]]:
    for link in links:
        yield link.head, link.tail
        yield link.tail, link.head


def _is_pun(texts: Texts, link: Link) -> bool:
    """A draft links a concept named by an adjective to wherever the word occurs, in chapters on other things too."""
    head, tail = texts.topics[link.head], texts.topics[link.tail]
    if head.subject != tail.subject or head.concept.unit == tail.concept.unit:
        return False
    return any(
        each.concept.draft_lesson and not texts.adjectives.isdisjoint(texts.names[each.id][:1]) for each in (head, tail)
    )


def _precedence(link: Link) -> tuple[bool, Triple]:
    return link.kind is not RelationKind.PREREQUISITE, link.triple
