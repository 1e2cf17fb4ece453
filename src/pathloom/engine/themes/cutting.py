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
from pathloom.engine.themes.bearings import CLOSE, COMMON, NEAR, Bearings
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
        self._bearings = Bearings(texts, network, match, lenient=lenient)
        self.closeness = self._bearings.closeness
        self._same, self._crosses = cache(network.is_same), self._bearings.may_cross
        self._subject = {key: topic.subject for key, topic in texts.topics.items()}.__getitem__
        self._worn: set[str] = set()
        self._crossed: set[tuple[str, str]] = set()

    def _solidity(self, key: str) -> float:
        """A draft's stray word or generic noun enters a theme only if it is what she asked for."""
        substance, relevance = self._texts.substance[key], self._match.relevance.get(key, 0)
        stray = (substance <= 0.2 and relevance < 0.9) or (self._texts.is_generic(key) and relevance < 0.6)
        return 0 if stray else min(1, 0.15 + 1.1 * substance)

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
        if self._breadth(held) < min(3, subjects) and (late := self._late_bridge(held, size)):
            bridged, held = bridged + late[0], late[1]
        mean = sum(hold * self._appeal(key) for key, hold in held.items()) / len(held)
        worth = mean**0.75 * (0.4 + bridged) * (len(held) / size) ** 0.5 * (0.6 + self._match.relevance[seed])
        worth *= 1 if any(key in self._match.relevance.keys() - self._match.examples for key in held) else 0.4
        return Cut(tuple(held), worth * (0.5 + (self._fit(tuple(held)) or 0) ** 0.5))

    def _late_bridge(self, held: dict[str, float], size: int) -> tuple[float, dict[str, float]] | None:
        """The best way into a new subject from any topic of a full cut, and the cut with room made for it."""
        network, seed, present = self._network, next(iter(held)), set(map(self._subject, held))
        ways = [
            (
                hold * network.strengths(key)[other] * self._appeal(other) * self._bearings.corroboration(key, other),
                key,
                other,
            )
            for key, hold in held.items()
            if self._subject(key) == self._subject(seed)
            if key in self._match.relevance or not self._match.in_passing or self._texts.is_written(key)
            for other, link in network.link[key].items()
            if self._subject(other) not in present and link.head == other and network.bridges[other] <= COMMON
            if network.is_essential(link) and not self._repeats(other, held)
            if self._texts.is_written(key) or self._bearings.corroboration(key, other) >= 1.5
        ]
        worth, gate, other = max(ways, default=(0, "", ""))
        if worth < LEAST_LATE:
            return None
        kept = held | {other: self._hold(other, held)}
        for key in reversed(held):
            rest = [each for each in kept if each != key]
            crowded = len(kept) > size and self._breadth(rest) > len(present)
            if crowded and key not in (seed, gate) and is_connected(rest, network.among(rest)):
                del kept[key]
        return (worth**0.5 / 2, kept) if len(kept) <= size else None

    def _fill(self, held: dict[str, float], size: int) -> None:
        present = list(dict.fromkeys(map(self._subject, held)))
        while len(held) < size:
            # A subject that has one concept is a token, so each gets a second as soon as one is in reach.
            counts, candidates = Counter(map(self._subject, held)), list(self._candidates(held))
            tokens = [subject for subject in present[1:] if counts[subject] == 1]
            seconds = [key for worth, key in candidates if worth >= LEAST_SECOND and self._subject(key) in tokens]
            if seconds and len(held) < size - size // 6:
                held[seconds[0]] = self._hold(seconds[0], held)
                continue
            full = len(self._worn.intersection(held)) + 1 > MOST_SHARED * size
            own = (each for each in candidates if self._subject(each[1]) in present)
            own = (each for each in own if not (full and each[1] in self._worn) and self._belongs(each[1], held))
            worth, key = next(own, (0, ""))
            if worth < (LEAST_FILL if len(held) > size / 2 else LEAST_FILL / 2):
                break
            held[key] = self._hold(key, held)

    def _candidates(self, held: dict[str, float]) -> Iterator[tuple[float, str]]:
        """No concept is taught twice, and no example or fragment unless it has the keyword."""
        for worth, key in self.rank_neighbours(held):
            fits = (self._texts.is_idea(key) or self.closeness(key) >= CLOSE) and not self._repeats(key, held)
            if fits and (key in self._match.relevance or not self._texts.is_umbrella(key, held)):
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
                        if closeness < NEAR and not self._bearings.is_heart(key):
                            continue  # a route may leave the keyword only from its heart, and only for one step
                        value *= 0.45 + 0.5 * closeness
                        value = max(value, min(closeness, worth) * strength**0.3 * 0.9 * min(1, self._appeal(other)))
                        if value > further.get(other, (LEAST_ROUTE,))[0] and not twice:
                            further[other] = value, (*route, other)
                    elif self._subject(other) not in subjects and (
                        self._crosses(key, other, home) or self._bearings.is_stepping_stone(key, other, home)
                    ):
                        # The bridge has to start near the keyword, but may land where the word never occurs.
                        value *= (0.7 + 0.3 * self.closeness(other)) * self._bearings.standing(other)
                        value *= 0.15 if twice else self._bearings.corroboration(key, other)
                        link = self._network.link[key][other]
                        value *= 1.5 if link.origin is Origin.COURSE else 1
                        value *= WORN / 2 if self._crossing(link) in self._crossed else 1
                        if value >= LEAST_ROUTE:
                            # What the theme draws on comes before what merely draws on the theme.
                            aside = link.origin is Origin.TEXT and link.head == key and self.closeness(other) < NEAR
                            yield max(LEAST_ROUTE, value * (0.3 if aside else 1)), (*route, other)
            ranked = sorted(further, key=lambda key: -further[key][0])
            gates = [
                key for key in ranked[BEAM:] if not subjects.issuperset(map(self._subject, self._network.link[key]))
            ]
            reach = {key: further[key] for key in [*ranked[:BEAM], *gates[:BEAM]]}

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
                    if self._subject(key) == self._subject(other) != home and self._bearings.strays(link, other):
                        favour = 0.4
                    ties.setdefault(other, []).append(strength * favour * (0.3 + 0.7 * hold))
        ranked = []
        for key, own in ties.items():
            tie = max(own) + 0.25 * min(1.2, sum(own) - max(own))
            balance = 1.35 - 0.6 * counts[self._subject(key)] / len(held)
            worth = tie * (0.3 + 0.7 * self.closeness(key)) * balance * self._appeal(key)
            ranked.append((worth * (0.3 if worth > LEAST_FILL / 2 and self._repeats(key, held) else 1), key))
        return sorted(ranked, key=lambda each: (-each[0], each[1]))

    def _repeats(self, key: str, held: Collection[str]) -> bool:
        return any(self._same(key, other) for other in held)
