"""A theme's path towards a goal: the order of its topics, their minutes, and the time for the product."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations

from pathloom.engine.atlas.texts import Texts
from pathloom.engine.course import RelationKind
from pathloom.engine.extraction.language import has_chinese
from pathloom.engine.themes.activities import Activities
from pathloom.engine.themes.goals import SUPPORTS, suitability
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network
from pathloom.engine.themes.phrasing import Phrasing
from pathloom.engine.themes.theme import Goal, Step, Theme

FINISHING = 0.15  # of the hours, for the product
REVIEW = 0.25  # what a mastered topic takes, where an ordinary one takes 1


class Planner:
    def __init__(self, texts: Texts, network: Network, match: Match, say: Phrasing) -> None:
        self._texts, self._network, self._match, self._say = texts, network, match, say

    def supported(self, keys: Sequence[str]) -> tuple[Goal, ...]:
        return tuple(goal for goal in Goal if any(suitability(self._texts, key, goal) >= SUPPORTS for key in keys))

    def plan(self, theme: Theme, goal: Goal, known: Collection[str], placed: Sequence[str] = ()) -> Theme:
        say = self._say
        keys = [each.id for each in theme.concepts]
        suits = {key: suitability(self._texts, key, goal) for key in keys}
        order = [key for key in dict.fromkeys([*placed, *self._order(keys, goal, suits)]) if key in keys]
        keyword = say("our-question") if self._match.is_question else say.spoken(theme.brief.query)
        subjects = list(dict.fromkeys(each.subject for each in theme.concepts))
        alike = all(has_chinese(each) == say.chinese for each in subjects)
        product = say(f"{goal}-product", keyword=keyword, subjects=say.listed(subjects) if alike else say("subjects"))
        total = max(len(keys) + 1, round(theme.brief.hours * 60))
        shares = [REVIEW if key in known else 0.5 + suits[key] for key in order]
        minutes = _apportion(total, [*shares, sum(shares) * FINISHING / (1 - FINISHING)])
        activities = Activities(self._texts, self._network, self._match, say, theme, self._title)
        work = [
            say("review", name=say.quoted(self._title(key)))
            if key in known
            else activities.write(key, order[:at], goal, keyword)
            for at, key in enumerate(order)
        ]
        return replace(theme, path=tuple(map(Step, [*order, ""], minutes, [*work, say("finish")])), product=product)

    def _title(self, key: str) -> str:
        return title_of(self._texts, key, chinese=self._say.chinese)

    def _order(self, keys: Sequence[str], goal: Goal, suits: Mapping[str, float]) -> list[str]:
        """As far as `_precedences` allow, the goal's own topics lead, and each step follows a link where it can."""
        before = {key: set[str]() for key in keys}
        for first, then in self._precedences(keys):
            if first not in before[then] and then not in before[first]:
                for key in keys:
                    if key == then or then in before[key]:
                        before[key] |= {first, *before[first]}
        left, order = list(keys), list[str]()

        def pull(key: str) -> float:
            own = self._match.relevance.get(key, 0) + (key == keys[0]) if goal is Goal.OVERVIEW else 3 * suits[key]
            linked = self._network.link[key].keys()
            same = bool(order) and self._texts.topics[key].subject == self._texts.topics[order[-1]].subject
            return own + 0.6 * bool(linked & order[-1:]) + 0.8 * bool(linked & order) + 0.4 * same

        while left:
            wanted = max(left, key=pull)
            ready = [key for key in left if (key == wanted or key in before[wanted]) and before[key].isdisjoint(left)]
            order.append(max(ready, key=pull))
            left.remove(order[-1])
        return order

    def _precedences(self, keys: Sequence[str]) -> Iterator[tuple[str, str]]:
        """Pairs in teaching order, the most binding first: one that contradicts those before it gives way."""
        atlas, topics = self._texts.atlas, self._texts.topics
        for key in keys:
            ancestors = self._network.ancestors(key)
            yield from ((first, key) for first in keys if first != key and first in ancestors)
        yield from self._builds_on([key for key in keys if not self._texts.is_written(key)])
        for first, then in combinations([key for key in atlas.topics if key in keys], 2):
            if topics[first].subject == topics[then].subject and set(topics[first].courses) & set(topics[then].courses):
                yield first, then
        for link in self._network.among(keys):
            if link.kind is RelationKind.APPLIES_TO:
                yield link.head, link.tail

    def _builds_on(self, drafts: Sequence[str]) -> Iterator[tuple[str, str]]:
        """A draft can place a basic term late. It goes before those that use it, if it is far more widely used."""
        texts = self._texts
        uses = {
            key: {
                other
                for said in texts.said[key]
                for _at, name in said.sentence.names
                for other in texts.owners[name]
                if other != key and texts.topics[other].subject == texts.topics[key].subject
            }
            for key in drafts
        }
        users = {key: sum(key in own for own in uses.values()) for key in drafts}
        for first, then in permutations(drafts, 2):
            if first in uses[then] and then not in uses[first] and users[first] > 2 * users[then]:
                yield first, then


def title_of(texts: Texts, key: str, *, chinese: bool) -> str:
    concept = texts.topics[key].concept
    return next(filter(has_chinese, concept.names if chinese else ()), concept.title.main)


def _apportion(total: int, shares: Sequence[float]) -> list[int]:
    """Whole minutes that sum to `total`, in fives where there is room, and none empty."""
    unit = 5 if total >= 10 * len(shares) else 1
    parts = [1] * len(shares)
    for _unit in range(total // unit - sum(parts)):
        parts[max(range(len(shares)), key=lambda at: shares[at] / (parts[at] + 0.5))] += 1
    minutes = [unit * part for part in parts]
    minutes[-1] += total % unit
    return minutes
