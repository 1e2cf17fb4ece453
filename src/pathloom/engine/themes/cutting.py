"""Cutting connected sets of topics around a keyword.

A cut starts from a topic that has the keyword, takes the best route into each other subject while a good one is left,
and fills the hours with the neighbours that suit it best. The weights are set by judgement, not fitted.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.atlas.words import cosine
from pathloom.engine.course import RelationKind
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network, is_connected

THEMES = 4
SEEDS = 6  # that are tried for each theme
BEAM = 15  # routes that are followed further at each step, with as many again that end at a bridge
LONGEST_ROUTE = 4  # links from the theme into a new subject
LEAST_SEED = 0.35  # of the best topic's relevance; a passing mention starts no theme
# Into a second subject (and a third, where the keyword is focused), and into more. Less is padding.
LEAST_ROUTE, LEAST_FURTHER = 0.02, 0.13
LEAST_FILL, LEAST_SECOND, LEAST_LATE = 0.14, 0.1, 0.15
MOST_SHARED = 0.4  # of the smaller of two themes
NEAR, CLOSE, HEART = 0.35, 0.45, 0.65  # degrees of closeness to the keyword
COMMON = 10  # bridges; an idea that has more joins anything to anything
RARE = 5  # bridges; where an idea has no more, whatever draws on it is about it
WORN = 0.45  # what a topic counts for once another theme has it


class Cut(NamedTuple):
    topics: tuple[str, ...]  # the seed first
    worth: float


class Cutter:
    """`merit` is what the grade, its standards and the goal make of a topic: about 1, or 0 to leave it out.

    `fit` is a cut's to the standards, from 0 to 1. A `lenient` cutter takes bridges from topics that only mention the
    keyword.
    """

    def __init__(
        self,
        texts: Texts,
        network: Network,
        match: Match,
        merit: Callable[[str], float],
        fit: Callable[[Sequence[str]], float | None],
        *,
        lenient: bool,
    ) -> None:
        self._texts, self._network, self._match, self._fit = texts, network, match, fit
        self._merit = cache(lambda key: merit(key) * self._solidity(key))
        self.closeness = cache(self._closeness)
        self._same, self._crosses = cache(network.is_same), cache(self._may_cross)
        self._subject = {key: topic.subject for key, topic in texts.topics.items()}.__getitem__
        self._leniency = 2 if lenient else 1
        self._worn: set[str] = set()
        self._crossed: set[tuple[str, str]] = set()

    def _solidity(self, key: str) -> float:
        """A draft's stray word or generic noun enters a theme only if it is what she asked for."""
        substance, relevance = self._texts.substance[key], self._match.relevance.get(key, 0)
        stray = (substance <= 0.2 and relevance < 0.9) or (self._texts.is_generic(key) and relevance < 0.6)
        return 0 if stray else min(1, 0.15 + 1.1 * substance)

    def _closeness(self, key: str) -> float:
        """To the keyword, from 0 to 1."""
        match = self._match
        alike = min(0.7, (3 if match.is_focused else 1.3) * cosine(match.context, self._texts.vectors[key]))
        own = match.relevance.get(key, 0)
        return max(own and 0.2 + 0.8 * own, (0.8 if match.is_focused else 0.6) * match.named.get(key, 0), alike)

    def _is_heart(self, key: str) -> bool:
        """A draft's links are followed away from the keyword only where that is focused."""
        trusted = self._match.is_focused or self._texts.is_written(key)
        return trusted and key in self._match.relevance and self.closeness(key) >= HEART

    def _appeal(self, key: str) -> float:
        return self._merit(key) * (WORN if key in self._worn else 1)

    def cuts(self, size: int, subjects: int) -> list[Cut]:
        """Best first, of at most so many topics and subjects. None stays within a subject if another has a bridge."""
        chosen: list[Cut] = []
        least_seed = LEAST_SEED * (1.4 if self._match.is_question else 1)
        while len(chosen) < THEMES:
            seeds = [key for key in self._seeds() if self._match.relevance[key] >= least_seed] or (
                [] if chosen else self._seeds()
            )
            starts = {cut.topics[0] for cut in chosen}
            grown = (self._grow(seed, size, subjects) for seed in seeds[: 3 * SEEDS] if seed not in starts)
            fresh = islice((cut for cut in grown if self._is_new(cut, chosen)), SEEDS)
            best = max(fresh, key=lambda cut: (self._breadth(cut.topics) > 1, cut.worth), default=None)
            if best is None or (chosen and best.worth < (0.15 if len(chosen) == 1 else 0.25) * chosen[0].worth):
                break
            chosen.append(best)
            self._worn |= self._with_namesakes(best.topics)
            self._crossed.update(self._crossings(best.topics))
        self._worn, self._crossed = set(), set()
        return chosen

    def _is_new(self, cut: Cut, chosen: Sequence[Cut]) -> bool:
        """It shares few topics with each, and if they have bridges, it has a new one."""
        if not chosen or len(cut.topics) < min(3, len(chosen[0].topics)):
            return not chosen and len(cut.topics) > 1
        if self._crossed and self._crossed.issuperset(self._crossings(cut.topics)):
            # So that she has a choice, a second theme may leave by the same passage if it lands elsewhere.
            ends = {link.head for link in self._network.among(cut.topics) if self._texts.atlas.is_bridge(link)}
            if len(chosen) > 1 or ends <= self._worn:
                return False
        for other in chosen:
            shared = self._with_namesakes(other.topics).intersection(cut.topics)
            if len(shared) > MOST_SHARED * min(len(cut.topics), len(other.topics)):
                return False
        return True

    def _with_namesakes(self, keys: Sequence[str]) -> set[str]:
        texts = self._texts
        return {*keys, *(owner for key in keys for name in texts.names[key][:1] for owner in texts.owners[name])}

    def _crossings(self, keys: Sequence[str]) -> Iterator[tuple[str, str]]:
        return map(self._crossing, filter(self._texts.atlas.is_bridge, self._network.among(keys)))

    def _crossing(self, bridge: Link) -> tuple[str, str]:
        """What makes two bridges the same. One passage often names several ideas of the other subject."""
        return bridge.tail, bridge.head if bridge.origin is Origin.COURSE else self._subject(bridge.head)

    def reachable(self) -> set[str]:
        """The subjects that have the keyword and a bridge, or that a good route leads to, whatever the hours."""
        found = set()
        for seed in self._seeds()[: 2 * SEEDS]:
            for _worth, route in self._routes({seed: self.closeness(seed)}, LONGEST_ROUTE):
                found |= {self._subject(seed), self._subject(route[-1])}
        return found

    def _seeds(self) -> list[str]:
        relevance = self._match.relevance
        return sorted(filter(self._merit, relevance), key=lambda key: -relevance[key] * self._appeal(key))

    def _breadth(self, keys: Collection[str]) -> int:
        return len(set(map(self._subject, keys)))

    def _grow(self, seed: str, size: int, subjects: int) -> Cut:
        held = {seed: self.closeness(seed)}  # how firmly each is tied to the keyword
        bridged = 0.0
        while self._breadth(held) < subjects:
            worth, route = max(self._routes(held, size - len(held)), key=lambda each: each[0], default=(0, ()))
            if worth < (LEAST_ROUTE if self._breadth(held) < 2 + self._match.is_focused else LEAST_FURTHER):
                break
            bridged += worth**0.5
            for key in route:
                held[key] = self._hold(key, held)
        self._fill(held, size)
        if self._breadth(held) < min(2, subjects) and (late := self._late_bridge(held, size)):
            bridged, held = late
        mean = sum(hold * self._appeal(key) for key, hold in held.items()) / len(held)
        worth = mean**0.75 * (0.4 + bridged) * (len(held) / size) ** 0.5 * (0.6 + self._match.relevance[seed])
        worth *= 1 if any(key in self._match.relevance.keys() - self._match.examples for key in held) else 0.4
        return Cut(tuple(held), worth * (0.5 + (self._fit(tuple(held)) or 0) ** 0.5))

    def _late_bridge(self, held: dict[str, float], size: int) -> tuple[float, dict[str, float]] | None:
        """The best way out from any topic of a cut that has one subject, and the cut with room made for it."""
        network, seed = self._network, next(iter(held))
        ways = [
            (hold * network.strengths(key)[other] * self._appeal(other) * self._corroboration(key, other), key, other)
            for key, hold in held.items()
            if key in self._match.relevance or not self._match.in_passing or self._texts.is_written(key)
            for other, link in network.link[key].items()
            if self._subject(other) != self._subject(key) and link.head == other and network.bridges[other] <= COMMON
            if network.is_essential(link) and not self._repeats(other, held)
        ]
        worth, gate, other = max(ways, default=(0, "", ""))
        if worth < LEAST_LATE:
            return None
        kept = held | {other: self._hold(other, held)}
        for key in reversed(held):
            rest = [each for each in kept if each != key]
            crowded = len(kept) > size - (size > 5)
            if crowded and key not in (seed, gate) and is_connected(rest, network.among(rest)):
                del kept[key]
        self._fill(kept, size)
        return (worth**0.5 / 2, kept) if len(kept) <= size else None

    def _fill(self, held: dict[str, float], size: int) -> None:
        present = list(dict.fromkeys(map(self._subject, held)))
        # A subject that has one concept is a token, so each gets a second while the hours allow.
        for subject in present[1:]:
            own = [each for each in self._candidates(held) if self._subject(each[1]) == subject]
            if own and own[0][0] >= LEAST_SECOND and len(held) < size - size // 6:
                held[own[0][1]] = self._hold(own[0][1], held)
        while len(held) < size:
            full = len(self._worn.intersection(held)) + 1 > MOST_SHARED * size
            own = (each for each in self._candidates(held) if self._subject(each[1]) in present)
            own = (each for each in own if not (full and each[1] in self._worn) and self._belongs(each[1], held))
            worth, key = next(own, (0, ""))
            if worth < (LEAST_FILL if len(held) > size / 2 else LEAST_FILL / 2):
                break
            held[key] = self._hold(key, held)

    def _candidates(self, held: dict[str, float]) -> Iterator[tuple[float, str]]:
        """No concept is taught twice, and no example or fragment unless it has the keyword."""
        for worth, key in self.rank_neighbours(held):
            if (self._texts.is_idea(key) or self.closeness(key) >= CLOSE) and not self._repeats(key, held):
                if key in self._match.relevance or not self._texts.is_umbrella(key, held):
                    yield worth, key

    def _belongs(self, key: str, held: Collection[str]) -> bool:
        """A shorter theme is better than one filled out along a draft's links."""
        if self.closeness(key) >= NEAR or self._texts.is_written(key):
            return True
        links = self._network.link[key]
        ties = [each for each in held if each in links]
        accepted = any(
            links[each].origin is Origin.COURSE and self._subject(each) != self._subject(key) for each in ties
        )
        firm = sum(self._match.relevance.get(each, 0) for each in ties if each not in self._match.examples) >= 0.9
        needed = any(key in self._network.before[each] for each in ties)
        return accepted or (firm and (needed or self.closeness(key) >= NEAR / 3))

    def _hold(self, key: str, held: dict[str, float]) -> float:
        strengths = self._network.strengths(key)
        passed = max(0.75 * held[other] * strengths[other] for other in held if other in strengths)
        return max(self.closeness(key), passed)

    def _routes(self, held: dict[str, float], room: int) -> Iterator[tuple[float, tuple[str, ...]]]:
        """The good ways into subjects that the theme lacks, each after its worth."""
        subjects, home = set(map(self._subject, held)), self._subject(next(iter(held)))
        reach: dict[str, tuple[float, tuple[str, ...]]] = {key: (hold, ()) for key, hold in held.items()}
        for _step in range(min(LONGEST_ROUTE, room)):
            further: dict[str, tuple[float, tuple[str, ...]]] = {}
            for key, (worth, route) in reach.items():
                for other, strength in self._network.strengths(key).items():
                    value = worth * strength * min(1.1, self._appeal(other))
                    if value < LEAST_ROUTE or other in held or other in route:
                        continue
                    twice = self._repeats(other, (*held, *route))
                    if twice and not (self._texts.is_written(other) and self._same(other, key)):
                        continue
                    if self._subject(other) == self._subject(key):
                        # A step among topics that have the keyword loses little.
                        closeness = self.closeness(other)
                        if closeness < NEAR and not self._is_heart(key):
                            continue  # a route may leave the keyword only from its heart, and only for one step
                        value *= 0.45 + 0.5 * closeness
                        value = max(value, min(closeness, worth) * strength**0.3 * 0.9 * min(1, self._appeal(other)))
                        if value > further.get(other, (LEAST_ROUTE,))[0] and not twice:
                            further[other] = value, (*route, other)
                    elif self._subject(other) not in subjects and (
                        self._crosses(key, other, home) or self._is_stepping_stone(key, other, home)
                    ):
                        # The bridge has to start near the keyword, but may land where the word never occurs.
                        value *= (0.7 + 0.3 * self.closeness(other)) * self._standing(other)
                        value *= 0.15 if twice else self._corroboration(key, other)
                        link = self._network.link[key][other]
                        value *= 1.5 if link.origin is Origin.COURSE else 1
                        value *= WORN / 2 if self._crossing(link) in self._crossed else 1
                        if value >= LEAST_ROUTE:
                            yield value, (*route, other)
            ranked = sorted(further, key=lambda key: -further[key][0])
            gates = [
                key for key in ranked[BEAM:] if not subjects.issuperset(map(self._subject, self._network.link[key]))
            ]
            reach = {key: further[key] for key in [*ranked[:BEAM], *gates[:BEAM]]}

    def _may_cross(self, key: str, other: str, home: str) -> bool:
        """Floods lead to probability, and probability to genes, but genes have nothing to do with floods."""
        link, match = self._network.link[key][other], self._match
        if self._subject(key) == self._subject(other) or link.origin is Origin.COURSE:
            return True
        here, there = (match.relevance.get(each, 0) * self._leniency for each in (key, other))
        if not match.sentences.isdisjoint(each.text for each in link.evidence) and min(here, there) > 0:
            return True
        if not (self._texts.is_idea(other) or there >= 0.9):
            return False
        # What a topic of the theme draws on belongs to the theme. What else draws on that topic may not.
        if link.head == other or link.kind is RelationKind.RELATED:
            common = self._network.bridges[other] > COMMON
            if match.is_focused and not common and self._subject(key) == home:
                return self.closeness(key) >= CLOSE
            if not (self._network.is_essential(link) or self.closeness(other) >= NEAR):
                return False  # an aside, on something that the keyword has no use for
            return here >= (0.55 if common else 0.42) or (not common and self._texts.is_written(key) and here > 0)
        if match.is_focused and self._subject(key) == home and self._network.bridges[key] <= RARE and link.confidence >= 0.6:
            return self.closeness(key) >= HEART
        return (here >= 0.75 and self.closeness(other) >= NEAR) or min(here, there) >= 0.45

    def _is_stepping_stone(self, key: str, other: str, home: str) -> bool:
        """Whether `key` lacks the keyword, but speaks of a topic at its heart and surely draws on `other`."""
        links = self._network.link[key]
        if self._subject(key) != home or links[other].head != other or links[other].confidence < 0.85:
            return False
        return any(self._is_heart(each) and self._subject(each) == home for each in links)

    def _corroboration(self, key: str, other: str) -> float:
        """From 1. A topic that draws on several ideas of a subject does not name one of them in passing."""
        links = self._network.link[key]
        count = sum(self._subject(each) == self._subject(other) and link.tail == key for each, link in links.items())
        return 1 + 0.25 * min(3, max(0, count - 1))

    def _standing(self, key: str) -> float:
        """Up to 1. A bridge should land on an idea that its own subject builds on."""
        return 0.45 + 0.55 * min(1, len(self._texts.atlas.links_at[key]) / 10)

    def rank_neighbours(self, held: dict[str, float]) -> list[tuple[float, str]]:
        """What could join these topics, best first."""
        counts = Counter(map(self._subject, held))
        home = self._subject(next(iter(held))) if held else ""
        ties: dict[str, list[float]] = {}
        for key, hold in held.items():
            for other, strength in self._network.strengths(key).items():
                if other not in held and self._merit(other) and self._crosses(key, other, home):
                    link = self._network.link[key][other]
                    favour = (
                        1 if self._subject(other) == self._subject(key) else 2 if link.origin is Origin.COURSE else 1.3
                    )
                    if self._subject(key) == self._subject(other) != home and self._strays(link, other):
                        favour = 0.4
                    ties.setdefault(other, []).append(strength * favour * (0.3 + 0.7 * hold))
        ranked = []
        for key, own in ties.items():
            tie = max(own) + 0.25 * min(1.2, sum(own) - max(own))
            balance = 1.35 - 0.6 * counts[self._subject(key)] / len(held)
            worth = tie * (0.3 + 0.7 * self.closeness(key)) * balance * self._appeal(key)
            ranked.append((worth * (0.3 if worth > LEAST_FILL / 2 and self._repeats(key, held) else 1), key))
        return sorted(ranked, key=lambda each: (-each[0], each[1]))

    def _strays(self, link: Link, key: str) -> bool:
        """Whether a draft's link leads on from a borrowed idea, to something that the keyword has no use for."""
        needed = link.kind is RelationKind.PREREQUISITE and link.head == key
        return self._texts.topics[key].concept.draft_lesson and not needed and self.closeness(key) < 0.3

    def _repeats(self, key: str, held: Collection[str]) -> bool:
        return any(self._same(key, other) for other in held)
