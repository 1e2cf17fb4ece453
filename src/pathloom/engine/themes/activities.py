"""What students do at each step: the course's own activity where it has one, and otherwise a task from a template."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from pathloom.engine.atlas.atlas import Origin
from pathloom.engine.atlas.texts import NAMED, Texts
from pathloom.engine.course import Resource, ResourceKind
from pathloom.engine.extraction.language import has_chinese
from pathloom.engine.themes.goals import SUPPORTS, cued_sentences, suitability
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network
from pathloom.engine.themes.phrasing import Phrasing
from pathloom.engine.themes.theme import Goal, Reading, Theme

ABSTRACT = 0.6  # a topic that suits modelling or culture this well is not a thing to observe or build
LONGEST_SUMMARY = 200  # characters
# In a resource's keywords or at the start of its title. The lists are model-written.
_MARKS = {
    Goal.MODELLING: re.compile(r"(?:model+ing|simulat(?:e|ion)|calculate|forecast)\b|建模|模拟|计算", re.I),
    Goal.INQUIRY: re.compile(r"(?:inquiry|lab|laboratory|experiment|fieldwork|investigate)\b|实验|探究|观察", re.I),
    Goal.MAKING: re.compile(r"(?:making|make|design|build)\b|制作|设计", re.I),
    Goal.CULTURE: re.compile(r"(?:culture|writing|write|debate)\b|文化|写作|辩论", re.I),
}
_DANGLING = re.compile(
    r"\[ref\]|[|{^…]|  |^[a-z]|^(?:\w+,? ){0,2}(?i:that|it|its|they|their|he|she|his|her|both|each)\b"
    r"|^(?:However|For example|For instance|Thus|Therefore|So|But|And|Yet|Instead|Next|Now|Finally|First|Second|Later"
    r"|Similarly|Likewise|Conversely|Furthermore|Moreover|Consequently|In (?:addition|contrast|fact)|As a result)\b"
    r"|(?i:\b(?:this|these|those|such(?! as)|former|latter|above|below|also|again|then|here|another|the other)\b)"
    r"|^(?:[这那它他她其此该但而]|因此|所以|然而|例如|另外|于是)|上[述面图]|下[图表]"
)


def stands_alone(sentence: str) -> bool:
    """Whether it can be read without the sentences around it."""
    return 15 <= len(sentence) <= 260 and sentence[-1] in ".。" and not _DANGLING.search(sentence)


class Activities:
    """For one path, step by step. No resource or quotation is used twice, and the templates take turns."""

    def __init__(
        self, texts: Texts, network: Network, match: Match, say: Phrasing, theme: Theme, title: Callable[[str], str]
    ) -> None:
        self._texts, self._network, self._match, self._say = texts, network, match, say
        self._readings, self._title = theme.readings, title
        self._used: Counter[str] = Counter()

    def write(self, key: str, earlier: Sequence[str], goal: Goal, keyword: str) -> str:
        say, name = self._say, self._say.quoted(self._title(key))
        parts = [] if self._used["open"] else [say(f"{goal}-open", keyword=keyword)]
        self._used["open"] += 1
        if self._texts.topics[key].concept.lesson:
            parts.append(say("study", name=name))
        if reading := self._reading(key, goal):
            self._used[reading.title] += 1
            resource = self._resource(reading)
            if resource and _goals_of(resource):
                return say.sentences([*parts, self._titled("do", reading), self._summary(resource)])
            watched = resource and resource.kind is ResourceKind.VIDEO
            parts.append(self._titled("watch" if watched else "use", reading))
        tasks = self._tasks(key, earlier, goal)  # the goal's own come round twice before the general ones
        wording, other = min(tasks, key=lambda each: self._used[each[0]] - each[0].startswith(goal))
        self._used[wording] += 1
        task = say(wording, name=name, other=say.quoted(self._title(other)), keyword=keyword)
        return say.sentences([*parts, self._quote(key, other, goal), task])

    def _titled(self, wording: str, reading: Reading) -> str:
        return re.sub(r"(?<=[.?!]”)\.$", "", self._say(wording, title=reading.title))

    def _resource(self, reading: Reading) -> Resource | None:
        course = self._texts.atlas.courses.get(reading.course)
        return course.resource_by_key.get(reading.key) if course else None

    def _reading(self, key: str, goal: Goal) -> Reading | None:
        """One made for the goal, and one that is mainly about this topic, before the others."""

        def fit(reading: Reading) -> int:
            if not (resource := self._resource(reading)):
                return 0
            main = self._texts.atlas.id_of.get((reading.course, next(iter(resource.concepts), "")))
            if main != key and main in reading.topics:
                return -1  # it belongs to another step
            return 2 * (goal in _goals_of(resource)) + (main == key)

        unused = (each for each in self._readings if key in each.topics and not self._used[each.title])
        return max((each for each in unused if fit(each) >= 0), key=fit, default=None)

    def _summary(self, resource: Resource) -> str:
        text = resource.summary.in_language("zh-hans") if self._say.chinese else resource.summary.main
        whole = text.endswith((".", "?", "。", "？")) and len(text) <= LONGEST_SUMMARY
        return text if whole and has_chinese(text) == self._say.chinese else ""

    def _tasks(self, key: str, earlier: Sequence[str], goal: Goal) -> Iterator[tuple[str, str]]:
        """The wordings that make sense here, best first, each with the earlier topic that it builds on."""
        if self._suits(key, goal):
            yield from ((f"{goal}-{number}", key) for number in (1, 2, 3))
        topics, title = self._texts.topics, self._title(key).casefold()
        linked = [each for each in earlier if each in self._network.link[key] and self._title(each).casefold() != title]
        if across := [each for each in linked if topics[each].subject != topics[key].subject]:
            yield from ((f"bridge-{number}", across[-1]) for number in (1, 2))
        if linked:
            yield from ((f"linked-{number}", linked[-1]) for number in (1, 2))
        yield from ((f"plain-{number}", key) for number in (1, 2, 3, 4))

    def _suits(self, key: str, goal: Goal) -> bool:
        if goal is Goal.OVERVIEW or suitability(self._texts, key, goal) < SUPPORTS:
            return False
        abstract = (Goal.MODELLING, Goal.CULTURE)
        return goal in abstract or all(suitability(self._texts, key, each) < ABSTRACT for each in abstract)

    def _quote(self, key: str, other: str, goal: Goal) -> str:
        """A bridge's own sentence, or else one that names the topic."""
        texts = []
        if (link := self._network.link[key].get(other)) and self._texts.atlas.is_bridge(link):
            texts += [each.text for each in link.evidence if not each.note]
            texts += [link.reason] if link.origin is Origin.COURSE and not link.evidence else []
        naming = {said.sentence.text for said in self._texts.said[key] if said.focus == NAMED}
        on_keyword = [own.text] if (own := self._match.quotes.get(key)) else []
        texts += [text for text in (*cued_sentences(self._texts, key, goal), *on_keyword) if text in naming]
        for text in texts:
            labelled = text.startswith(f"{self._texts.topics[key].name}: ")
            if not (self._used[text] or labelled) and has_chinese(text) == self._say.chinese and stands_alone(text):
                self._used[text] += 1
                return self._say("quote", text=text)
        return ""


def _goals_of(resource: Resource) -> set[Goal]:
    """Empty unless it is something to do."""
    labels = (*resource.keywords, resource.title.main)
    return {goal for goal, mark in _MARKS.items() if any(map(mark.match, labels))}
