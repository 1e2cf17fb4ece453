"""A theme's path towards a goal: the order of its topics, their minutes, and what students do."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pathloom.engine.atlas.atlas import Origin
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.extraction.language import has_chinese
from pathloom.engine.themes.goals import SUPPORTS, cued_sentences, suitability
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network
from pathloom.engine.themes.phrasing import Phrasing
from pathloom.engine.themes.theme import Goal, Step, Theme

FINISHING = 0.15  # of the hours, for the product
REVIEW = 0.25  # what a mastered topic takes, where an ordinary one takes 1
_UNQUOTABLE = re.compile(
    r"\[ref\]|[|{^]|  "
    r"|^(?:This|These|That|Those|It|They|However|For example|For instance|Also|Thus|Therefore|So|But)\b"
)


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
        names = {each.id: say.quoted(self._title(each.id)) for each in theme.concepts}
        keyword = say("our-question") if self._match.is_question else say.spoken(theme.brief.query)
        subjects = say.listed(list(dict.fromkeys(each.subject for each in theme.concepts)))
        product = say(f"{goal}-product", keyword=keyword, subjects=subjects)
        total = max(len(keys), round(theme.brief.hours * 60))
        shares = [REVIEW if key in known else 0.5 + suits[key] for key in order]
        *minutes, finishing = _apportion(total, [*shares, sum(shares) * FINISHING / (1 - FINISHING)])
        steps, quoted, opened = [], set[str](), False
        for at, key in enumerate(order):
            if key in known:
                parts = [say("review", name=names[key])]
            else:
                role, other = self._role(order, at, goal, suits) if opened else ("open", key)
                work = say(f"{goal}-{role}", name=names[key], other=names[other], keyword=keyword)
                parts = [self._reading(theme, key, names[key], quoted), self._quote(key, other, goal, quoted), work]
                opened = True
            if key == order[-1] and finishing:
                parts.append(say("finish", minutes=finishing, product=product[:1].lower() + product[1:]))
            steps.append(Step(key, minutes[at] + finishing * (key == order[-1]), say.sentences(parts)))
        return replace(theme, path=tuple(steps), product=product)

    def _title(self, key: str) -> str:
        return title_of(self._texts, key, chinese=self._say.chinese)

    def _order(self, keys: Sequence[str], goal: Goal, suits: Mapping[str, float]) -> list[str]:
        """Prerequisites first. Within that, the goal's own topics lead, and each step follows a link where it can."""
        before = {key: self._network.ancestors(key) & set(keys) - {key} for key in keys}
        left, order = list(keys), list[str]()

        def pull(key: str) -> float:
            own = self._match.relevance.get(key, 0) + (key == keys[0]) if goal is Goal.OVERVIEW else 3 * suits[key]
            linked = self._network.link[key].keys()
            same = bool(order) and self._texts.topics[key].subject == self._texts.topics[order[-1]].subject
            return own + 0.6 * bool(linked & order[-1:]) + 0.8 * bool(linked & order) + 0.4 * same

        while left:
            wanted = max(left, key=pull)
            needed = [key for key in left if key == wanted or key in before[wanted]]
            # Links between courses can close a cycle, and then the least blocked topic goes first.
            order.append(min(needed, key=lambda key: (len(before[key].intersection(left)), -pull(key))))
            left.remove(order[-1])
        return order

    def _role(self, order: Sequence[str], at: int, goal: Goal, suits: Mapping[str, float]) -> tuple[str, str]:
        """The kind of activity, and the earlier topic that it builds on."""
        key, topics = order[at], self._texts.topics
        linked = [each for each in reversed(order[:at]) if each in self._network.link[key]]
        for other in linked:
            if topics[other].subject != topics[key].subject and self._title(other).lower() != self._title(key).lower():
                return ("bridge-2" if goal is Goal.OVERVIEW and at % 2 else "bridge"), other
        if goal is Goal.OVERVIEW:
            kin = [each for each in linked if topics[each].subject == topics[key].subject]
            return (str(1 + at % 2), kin[0]) if kin else ("alone", key)
        return str((1 if suits[key] >= SUPPORTS else 2) + 2 * (at % 2)), key

    def _reading(self, theme: Theme, key: str, name: str, used: set[str]) -> str:
        title = next((each.title for each in theme.readings if key in each.topics and each.title not in used), "")
        used.add(title)
        return (
            self._say("read", title=title)
            if title
            else self._say("study", name=name)
            if self._texts.topics[key].concept.lesson
            else ""
        )

    def _quote(self, key: str, other: str, goal: Goal, used: set[str]) -> str:
        link = self._network.link[key].get(other)
        bridging = (
            [each.text for each in link.evidence if not each.note] if link and self._texts.atlas.is_bridge(link) else []
        )
        if link and link.origin is Origin.COURSE and not link.evidence and self._texts.atlas.is_bridge(link):
            bridging.append(link.reason)
        lesson = {said.sentence for said in self._texts.said[key]}
        on_keyword = [own.text] if (own := self._match.quotes.get(key)) in lesson and own else []
        for text in (*bridging, *cued_sentences(self._texts, key, goal), *on_keyword):
            if (
                text not in used
                and not text.startswith(f"{self._texts.topics[key].name}: ")
                and 15 <= len(text) <= 260
                and text[-1] in ".。"
                and not _UNQUOTABLE.search(text)
            ):
                used.add(text)
                return self._say("quote", text=text)
        return ""


def title_of(texts: Texts, key: str, *, chinese: bool) -> str:
    concept = texts.topics[key].concept
    return next(filter(has_chinese, concept.names if chinese else ()), concept.title.main)


def _apportion(total: int, shares: Sequence[float]) -> list[int]:
    """Whole minutes that sum to `total`, in fives where there is room, and none empty but perhaps the last."""
    unit = 5 if total >= 10 * len(shares) else 1
    parts = [1] * (len(shares) - 1) + [0]
    for _unit in range(total // unit - sum(parts)):
        parts[max(range(len(shares)), key=lambda at: shares[at] / (parts[at] + 0.5))] += 1
    minutes = [unit * part for part in parts]
    minutes[-1] += total % unit
    return minutes
