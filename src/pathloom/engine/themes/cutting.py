"""Cutting connected sets of topics around a keyword.

A cut starts from a topic that has the keyword, takes the best route into each other subject while a good one is left,
and fills the hours with the neighbours that suit it best. The weights are set by judgement, not fitted.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.atlas.words import cosine
from pathloom.engine.course import RelationKind
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network

THEMES = 4
SEEDS = 8  # that are tried for each theme
BEAM = 25  # routes that are followed further at each step
LONGEST_ROUTE = 4  # links from the theme into a new subject
LEAST_ROUTE = 0.06  # a weaker one would be padding
LEAST_FILL, LEAST_SECOND = 0.14, 0.1
MOST_SHARED = 0.4  # of the smaller of two themes
ANCHOR = 0.45  # a topic this close to the keyword may start a bridge that only the text states
WORN = 0.45  # what a topic counts for once another theme has it


class Cut(NamedTuple):
    topics: tuple[str, ...]  # the seed first
    worth: float


class Cutter:
    """`merit` is what the grade, its standards and the goal make of a topic: about 1, or 0 to leave it out."""

    def __init__(self, texts: Texts, network: Network, match: Match, merit: Callable[[str], float]) -> None:
        self._texts, self._network, self._match = texts, network, match
        self._merit = cache(lambda key: merit(key) * min(1, 0.15 + 1.1 * texts.substance[key]))
        self.closeness = cache(self._closeness)
        self._same = cache(self._is_same)
        self._worn: set[str] = set()

    def _closeness(self, key: str) -> float:
        """To the keyword, from 0 to 1."""
        match = self._match
        alike = min(0.7, 3 * cosine(match.context, self._texts.vectors[key]))
        own = match.relevance.get(key, 0)
        return max(own and 0.2 + 0.8 * own, 0.8 * match.named.get(key, 0), alike)

    def _subject(self, key: str) -> str:
        return self._texts.topics[key].subject

    def _appeal(self, key: str) -> float:
        return self._merit(key) * (WORN if key in self._worn else 1)

    def cuts(self, size: int, subjects: int) -> list[Cut]:
        """Best first, of at most so many topics and subjects. None stays within a subject if another has a bridge."""
        chosen: list[Cut] = []
        while len(chosen) < THEMES:
            seeds = [key for key in self._seeds() if all(key != cut.topics[0] for cut in chosen)]
            grown = (self._grow(seed, size, subjects) for seed in seeds[:SEEDS])
            fresh = [cut for cut in grown if len(cut.topics) > 1]
            if chosen:
                least = min(2, self._breadth(chosen[0].topics))
                fresh = [cut for cut in fresh if self._breadth(cut.topics) >= least and len(cut.topics) >= min(3, size)]
                fresh = [cut for cut in fresh if self._is_new(cut, chosen)]
            best = max(fresh, key=lambda cut: (self._breadth(cut.topics) > 1, cut.worth), default=None)
            if best is None or (chosen and best.worth < 0.2 * chosen[0].worth):
                break
            chosen.append(best)
            self._worn.update(best.topics)
        self._worn.clear()
        return chosen

    def _is_new(self, cut: Cut, chosen: Sequence[Cut]) -> bool:
        """It shares few topics with each, and if it has bridges, one of them is a new way between subjects."""
        crossed = {way for other in chosen for way in self._crossings(other.topics)}
        own = set(self._crossings(cut.topics))
        return all(_differ(cut.topics, other.topics) for other in chosen) and not (own and own <= crossed)

    def _crossings(self, keys: Sequence[str]) -> Iterator[tuple[str, str]]:
        """For each bridge, what would make another the same: a teacher's by its ends, the text's by where it stands."""
        for link in self._network.among(keys):
            if self._texts.atlas.is_bridge(link):
                yield link.tail, link.head if link.origin is Origin.COURSE else self._subject(link.head)

    def reachable(self) -> set[str]:
        """The subjects that have the keyword and a bridge, or that a good route leads to, whatever the hours."""
        found = set()
        for seed in self._seeds()[: 3 * SEEDS]:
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
            if worth < (LEAST_ROUTE if self._breadth(held) < 3 else 2 * LEAST_ROUTE):
                break
            bridged += worth**0.5
            for key in route:
                held[key] = self._hold(key, held)
        present = list(dict.fromkeys(map(self._subject, held)))
        # A subject that has one concept is a token, so each gets a second while the hours allow.
        for subject in present[1:]:
            own = [each for each in self.rank_neighbours(held) if self._subject(each[1]) == subject]
            if own and own[0][0] >= LEAST_SECOND and len(held) < size - size // 6:
                held[own[0][1]] = self._hold(own[0][1], held)
        while len(held) < size:
            worth, key = next(
                (each for each in self.rank_neighbours(held) if self._subject(each[1]) in present), (0, "")
            )
            if worth < (LEAST_FILL if len(held) > size / 2 else LEAST_FILL / 2):
                break
            held[key] = self._hold(key, held)
        mean = sum(hold * self._appeal(key) for key, hold in held.items()) / len(held)
        worth = mean**0.75 * (0.4 + bridged) * (len(held) / size) ** 0.5 * (0.6 + self._match.relevance[seed])
        return Cut(tuple(held), worth)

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
                    if self._subject(other) == self._subject(key):
                        # A step among topics that have the keyword loses little.
                        closeness = self.closeness(other)
                        value *= 0.45 + 0.5 * closeness
                        value = max(value, min(closeness, worth) * strength**0.3 * 0.9 * min(1, self._appeal(other)))
                        if value > further.get(other, (LEAST_ROUTE,))[0] and not self._repeats(other, (key,)):
                            further[other] = value, (*route, other)
                    elif self._subject(other) not in subjects and self._may_cross(key, other, home):
                        # The bridge has to start near the keyword, but may land where the word never occurs.
                        value *= (0.7 + 0.3 * self.closeness(other)) * self._standing(other)
                        value *= 0.6 if self._repeats(other, (key,)) else self._corroboration(key, other)
                        value *= 1.5 if self._network.link[key][other].origin is Origin.COURSE else 1
                        if value >= LEAST_ROUTE:
                            yield value, (*route, other)
            reach = dict(sorted(further.items(), key=lambda each: -each[1][0])[:BEAM])

    def _may_cross(self, key: str, other: str, home: str) -> bool:
        """Peas lead to probability, and probability to floods, but floods have nothing to do with peas."""
        if self._subject(key) == self._subject(other) or min(self.closeness(other), 2 * self.closeness(key)) >= ANCHOR:
            return True
        link = self._network.link[key][other]
        if link.origin is Origin.COURSE:
            return True
        # What a topic of the theme draws on belongs to the theme. What else draws on that topic may not.
        drawn_on = link.head == other or link.kind is RelationKind.RELATED
        return self.closeness(key) >= (0.7 if not drawn_on else 0.35 if self._subject(key) == home else ANCHOR)

    def _corroboration(self, key: str, other: str) -> float:
        """From 1. A topic that draws on several ideas of a subject does not name one of them in passing."""
        links = self._network.link[key]
        count = sum(self._subject(each) == self._subject(other) and link.tail == key for each, link in links.items())
        return 1 + 0.15 * min(3, max(0, count - 1))

    def _standing(self, key: str) -> float:
        """Up to 1. A bridge should land on an idea that its own subject builds on."""
        return 0.6 + 0.4 * min(1, len(self._texts.atlas.links_at[key]) / 10)

    def rank_neighbours(self, held: dict[str, float]) -> list[tuple[float, str]]:
        """What could join these topics, best first."""
        counts = Counter(map(self._subject, held))
        home = self._subject(next(iter(held))) if held else ""
        ties: dict[str, list[float]] = {}
        for key, hold in held.items():
            for other, strength in self._network.strengths(key).items():
                if other not in held and self._merit(other) and self._may_cross(key, other, home):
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
            ranked.append((worth * (0.3 if self._repeats(key, held) else 1), key))
        return sorted(ranked, key=lambda each: (-each[0], each[1]))

    def _strays(self, link: Link, key: str) -> bool:
        """Whether a draft's link leads on from a borrowed idea, to something that the keyword has no use for."""
        needed = link.kind is RelationKind.PREREQUISITE and link.head == key
        return self._texts.topics[key].concept.draft_lesson and not needed and self.closeness(key) < 0.3

    def _repeats(self, key: str, held: Collection[str]) -> bool:
        return any(self._same(key, other) for other in held)

    def _is_same(self, one: str, other: str) -> bool:
        """Two subjects' concepts of one name, or a draft's "Flood" and "Flooding", but not "Soil" and "Soil horizon"."""
        texts = self._texts
        if set(texts.names[one]) & set(texts.names[other]):
            return True
        first, second = texts.topics[one], texts.topics[other]
        if first.subject != second.subject or not first.concept.draft_lesson:
            return False
        short, long = sorted((first.name.lower(), second.name.lower()), key=len)
        if short not in long:
            return False
        restated = " " in short or " " not in long or (long.endswith(short) and texts.substance[one] < 1)
        return cosine(texts.vectors[one], texts.vectors[other]) > (0.35 if restated else 0.5)


def _differ(one: Sequence[str], other: Sequence[str]) -> bool:
    return len(set(one) & set(other)) <= MOST_SHARED * min(len(one), len(other))
