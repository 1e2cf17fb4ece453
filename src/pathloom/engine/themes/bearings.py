"""How a topic or a bridge bears on the keyword. The weights are set by judgement, not fitted."""

from functools import cache

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.atlas.words import cosine
from pathloom.engine.course import RelationKind
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network

NEAR, CLOSE, HEART = 0.35, 0.45, 0.65  # degrees of closeness to the keyword
ABOUT = 0.85  # the relevance of a topic that is about the keyword
COMMON = 10  # bridges; an idea that has more joins anything to anything
RARE = 5  # bridges; where an idea has no more, whatever draws on it is about it


class Bearings:
    """`lenient` ones take bridges from topics that only mention the keyword."""

    def __init__(self, texts: Texts, network: Network, match: Match, *, lenient: bool) -> None:
        self._texts, self._network, self._match = texts, network, match
        self._subject = {key: topic.subject for key, topic in texts.topics.items()}.__getitem__
        self._leniency = 2 if lenient else 1
        self.closeness, self.may_cross = cache(self._closeness), cache(self._may_cross)

    def _closeness(self, key: str) -> float:
        """To the keyword, from 0 to 1."""
        match = self._match
        alike = min(0.7, (3 if match.is_focused else 1.3) * cosine(match.context, self._texts.vectors[key]))
        own = match.relevance.get(key, 0)
        return max(own and 0.2 + 0.8 * own, (0.8 if match.is_focused else 0.6) * match.named.get(key, 0), alike)

    def is_heart(self, key: str) -> bool:
        """A draft's links are followed away from the keyword only where that is focused."""
        trusted = self._match.is_focused or self._texts.is_written(key)
        return trusted and key in self._match.relevance and self.closeness(key) >= HEART

    def _may_cross(self, key: str, other: str, home: str) -> bool:
        """Floods lead to probability, and probability to genes, but genes have nothing to do with floods."""
        link, match = self._network.link[key][other], self._match
        if self._subject(key) == self._subject(other) or link.origin is Origin.COURSE:
            return True
        here, there = (match.relevance.get(each, 0) * self._leniency for each in (key, other))
        trusted = match.is_focused or self._texts.is_written(key)
        quoted = not match.sentences.isdisjoint(each.text for each in link.evidence)
        about = [each for each in (key, other) if match.relevance.get(each, 0) >= ABOUT]
        if not (trusted or any(quoted or each in match.titled for each in about)):
            return False  # its ends only mention the keyword, or its sentence is on something else
        if quoted and min(here, there) > 0:
            return True
        if not (self._texts.is_idea(other) or there >= 0.9):
            return False
        # What a topic of the theme draws on belongs to the theme. What else draws on that topic may not.
        if link.head == other or link.kind is RelationKind.RELATED:
            common = self._network.bridges[other] > COMMON
            if match.is_focused and not common and self._subject(key) == home:
                return here > 0 and self.closeness(key) >= CLOSE
            central = match.relevance.get(key, 0) >= 0.9 and link.confidence >= 0.8
            if not (central or self._texts.is_written(key) or self.closeness(other) >= NEAR):
                return False  # an aside, on something that the keyword has no use for
            return here >= (0.55 if common else 0.42) or (not common and self._texts.is_written(key) and here > 0)
        if (
            match.is_focused
            and self._subject(key) == home
            and self._network.bridges[key] <= RARE
            and link.confidence >= 0.55
        ):
            return here > 0 and self.closeness(key) >= CLOSE
        if not self._texts.is_written(other) and match.relevance.get(key, 0) < 0.7:
            return False
        return (here >= 0.75 and self.closeness(other) >= CLOSE) or min(here, there) >= 0.45

    def is_stepping_stone(self, key: str, other: str, home: str) -> bool:
        """Whether `key` lacks the keyword, but one sentence joins it to a topic at its heart and to `other`."""
        links = self._network.link[key]
        if self._subject(key) != home or links[other].head != other or links[other].confidence < 0.85:
            return False
        quoted = (each for passage in links[other].evidence for each in self._texts.sentences(passage.text))
        named = {owner for each in quoted for _at, name in each.names for owner in self._texts.owners[name]}
        return any(self.is_heart(each) and self._subject(each) == home for each in named.intersection(links))

    def corroboration(self, key: str, other: str) -> float:
        """From 1. A topic that draws on several ideas of a subject does not name one of them in passing."""
        links = self._network.link[key]
        count = sum(self._subject(each) == self._subject(other) and link.tail == key for each, link in links.items())
        return 1 + 0.25 * min(3, max(0, count - 1))

    def standing(self, key: str) -> float:
        """Up to 1. A bridge should land on an idea that its own subject builds on."""
        return 0.45 + 0.55 * min(1, len(self._texts.atlas.links_at[key]) / 10)

    def strays(self, link: Link, key: str) -> bool:
        """Whether a draft's link leads on from a borrowed idea, to something that the keyword has no use for."""
        needed = link.kind is RelationKind.PREREQUISITE and link.head == key
        return self._texts.topics[key].concept.draft_lesson and not needed and self.closeness(key) < 0.3
