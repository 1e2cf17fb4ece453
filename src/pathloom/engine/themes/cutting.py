"""Cutting connected sets of topics around a keyword.

A cut starts from a topic that has the keyword, takes the best route into each other subject while a good one is left,
and fills the hours with the neighbours that suit it best. The weights are set by judgement, not fitted.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from pathloom.engine.atlas.atlas import Origin
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.atlas.words import cosine
from pathloom.engine.course import RelationKind
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network

THEMES = 4
SEEDS = 8  # that are tried for each theme
LONGEST_ROUTE = 3  # links from the theme into a new subject
LEAST_ROUTE = 0.1  # a weaker one would be padding
LEAST_FILL, LEAST_SECOND = 0.16, 0.12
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
        self._worn: set[str] = set()

    def _closeness(self, key: str) -> float:
        """To the keyword, from 0 to 1."""
        match = self._match
        alike = min(0.7, 3 * cosine(match.context, self._texts.vectors[key]))
        own = match.relevance.get(key, 0)
        return max(own and 0.3 + 0.7 * own, 0.8 * match.named.get(key, 0), alike)

    def _subject(self, key: str) -> str:
        return self._texts.topics[key].subject

    def _appeal(self, key: str) -> float:
        return self._merit(key) * (WORN if key in self._worn else 1)

    def cuts(self, size: int) -> list[Cut]:
        """Best first. One within a single subject is offered only where none has a bridge."""
        chosen: list[Cut] = []
        relevance = self._match.relevance
        while len(chosen) < THEMES:
            ranked = sorted(relevance, key=lambda key: -relevance[key] * self._appeal(key))
            seeds = [key for key in ranked if self._merit(key) and all(key != cut.topics[0] for cut in chosen)]
            grown = (self._grow(seed, size) for seed in seeds[:SEEDS])
            fresh = [
                cut
                for cut in grown
                if len(cut.topics) > 1 and all(_differ(cut.topics, other.topics) for other in chosen)
            ]
            if chosen:
                least = min(2, self._breadth(chosen[0].topics))
                fresh = [cut for cut in fresh if self._breadth(cut.topics) >= least and len(cut.topics) >= min(3, size)]
            best = max(fresh, key=lambda cut: (self._breadth(cut.topics) > 1, cut.worth), default=None)
            if best is None or (chosen and best.worth < 0.3 * chosen[0].worth):
                break
            chosen.append(best)
            self._worn.update(best.topics)
        return chosen

    def _breadth(self, keys: Collection[str]) -> int:
        return len(set(map(self._subject, keys)))

    def _grow(self, seed: str, size: int) -> Cut:
        held = {seed: self.closeness(seed)}  # how firmly each is tied to the keyword
        bridged = 0.0
        while (route := self._route(held, size - len(held))) is not None:
            bridged += route[0] ** 0.5
            for key in route[1]:
                held[key] = self._hold(key, held)
        # A subject that has one concept is a token, so each gets a second while the hours allow.
        for subject in list(dict.fromkeys(map(self._subject, held)))[1:]:
            own = [each for each in self.rank_neighbours(held) if self._subject(each[1]) == subject]
            if own and own[0][0] >= LEAST_SECOND and len(held) < size - 1 - size // 8:
                held[own[0][1]] = self._hold(own[0][1], held)
        while len(held) < size and (ranked := self.rank_neighbours(held)) and ranked[0][0] >= LEAST_FILL:
            held[ranked[0][1]] = self._hold(ranked[0][1], held)
        mean = sum(hold * self._appeal(key) for key, hold in held.items()) / len(held)
        worth = mean * (0.5 + bridged) * (len(held) / size) ** 0.5 * (0.4 + self._match.relevance[seed])
        return Cut(tuple(held), worth)

    def _hold(self, key: str, held: dict[str, float]) -> float:
        strengths = self._network.strengths(key)
        passed = max(0.75 * held[other] * strengths[other] for other in held if other in strengths)
        return max(self.closeness(key), passed)

    def _route(self, held: dict[str, float], room: int) -> tuple[float, tuple[str, ...]] | None:
        """The best way into a subject that the theme lacks, with its worth."""
        subjects, home = set(map(self._subject, held)), self._subject(next(iter(held)))
        reach: dict[str, tuple[float, tuple[str, ...]]] = {key: (hold, ()) for key, hold in held.items()}
        best = None
        for _step in range(min(LONGEST_ROUTE, room)):
            further: dict[str, tuple[float, tuple[str, ...]]] = {}
            for key, (worth, route) in reach.items():
                for other, strength in self._network.strengths(key).items():
                    if other in held or other in route or worth * strength < LEAST_ROUTE:
                        continue
                    value = worth * strength * min(1.1, self._appeal(other))
                    if not self._may_cross(key, other, home):
                        continue
                    if self._subject(other) not in subjects:
                        # The bridge has to start near the keyword, but may land where the word never occurs.
                        value *= (0.7 + 0.3 * self.closeness(other)) * self._standing(other)
                        value *= 0.6 if self._repeats(other, (key,)) else 1
                        value *= 1.5 if self._network.link[key][other].origin is Origin.COURSE else 1
                        if value >= LEAST_ROUTE and (best is None or value > best[0]):
                            best = value, (*route, other)
                    elif self._subject(other) == self._subject(key):
                        value *= 0.4 + 0.55 * self.closeness(other)
                        if value > further.get(other, (LEAST_ROUTE,))[0]:
                            further[other] = value, (*route, other)
            reach = further
        return best

    def _may_cross(self, key: str, other: str, home: str) -> bool:
        """Peas lead to probability, and probability to floods, but floods have nothing to do with peas."""
        if self._subject(key) == self._subject(other) or self.closeness(other) >= ANCHOR:
            return True
        link = self._network.link[key][other]
        if link.origin is Origin.COURSE:
            return True
        # What a topic of the theme draws on belongs to the theme. What else draws on that topic may not.
        drawn_on = link.head == other or link.kind is RelationKind.RELATED
        return self.closeness(key) >= (0 if drawn_on and self._subject(key) == home else ANCHOR if drawn_on else 0.7)

    def _standing(self, key: str) -> float:
        """Up to 1. A bridge should land on an idea that its own subject builds on."""
        return 0.7 + 0.3 * min(1, len(self._texts.atlas.links_at[key]) / 8)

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
                    ties.setdefault(other, []).append(strength * favour * (0.3 + 0.7 * hold))
        ranked = []
        for key, own in ties.items():
            tie = max(own) + 0.25 * min(1.2, sum(own) - max(own))
            balance = 1.35 - 0.6 * counts[self._subject(key)] / len(held)
            worth = tie * (0.3 + 0.7 * self.closeness(key)) * balance * self._appeal(key)
            ranked.append((worth * (0.3 if self._repeats(key, held) else 1), key))
        return sorted(ranked, key=lambda each: (-each[0], each[1]))

    def _repeats(self, key: str, held: Collection[str]) -> bool:
        """Whether it is a held topic again, as "Law of gravity" is "Gravity", or one that two subjects teach."""
        texts = self._texts
        for other in held:
            if set(texts.names[key]) & set(texts.names[other]):
                return True
            if texts.topics[key].concept.draft_lesson and self._subject(key) == self._subject(other):
                short, long = sorted((texts.topics[each].name.lower() for each in (key, other)), key=len)
                # "Flood" is "Flooding", but "Soil" is not "Soil horizon".
                restated = short in long and (
                    " " in short or " " not in long or texts.substance[key] < 1 and long.endswith(short)
                )
                if cosine(texts.vectors[key], texts.vectors[other]) > (
                    0.35 if restated else 0.55 if short in long else 0.7
                ):
                    return True
        return False


def _differ(one: Sequence[str], other: Sequence[str]) -> bool:
    return len(set(one) & set(other)) <= MOST_SHARED * min(len(one), len(other))
