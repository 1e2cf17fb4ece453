"""Questions about the graph, as students type them in English and Chinese, and the concepts that they name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from pathloom.engine.course import Course, Resource
from pathloom.engine.extraction.language import has_chinese, term_key
from pathloom.engine.library.prose import fold

MAX_QUESTION = 200  # characters
NEAR_SHOWN = 5
NEAR_ENOUGH, NEAR_IF_SHORT = 62, 75  # out of 100; a few letters resemble part of almost any name


class Asks(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    MEANING = "meaning"
    CONNECTION = "connection"


@dataclass(frozen=True)
class Question:
    asks: Asks
    # The names in it. A name may itself hold "and", so a question about two can have several readings.
    readings: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Named:
    """What a name may mean. Without a `key` it is unknown or ambiguous."""

    name: str
    key: str = ""
    near: tuple[str, ...] = ()
    ambiguous: bool = False


_WHAT = r"(?:what|which)(?:'?s)?"
_NEEDS = r"(?:builds? (?:up)?on|depends? on|rel(?:y|ies) on|requires?|needs?|assumes?)"
_LINKED = r"(?:related|connected|linked)"
_CLAUSE = "(?=[,我需要应该得先必有学可能再还])"  # or 前 and 后 are inside a word, as in 前景
_PATTERNS = {
    Asks.CONNECTION: (
        rf"(?:how |why )?(?:are|do) (?P<both>.+) (?:{_LINKED}|relate|connect|differ)(?: to each other)?",
        rf"(?:how )?(?:is|are|does|do) (?P<x>.+?) (?:{_LINKED}|relate|connect) (?:to|with) (?P<y>.+)",
        rf"(?:{_WHAT} (?:is )?)?(?:the )?(?:relation(?:ship)?|connection|link|difference)s? between (?P<both>.+)",
        r"what (?:does|do|has|have) (?P<x>.+?) (?:have |got )?to do with (?P<y>.+)",
        r"(?:do i need|should i (?:learn|study|know)) (?P<x>(?!to ).+?) (?:before|for) (?P<y>.+)",
        r"(?P<both>.+?)(?:之间)?(?:有什么|有何|有啥|是什么|有没有|有|的)(?:关系|联系|关联|区别)(?:是什么)?",
        r"(?P<both>.+?)(?:是)?(?:如何|怎么|怎样)(?:关联|联系|相关)(?:起来)?的?",
    ),
    Asks.BEFORE: (
        rf"{_WHAT} (?:.*? )?(?:before|prior to) (?P<x>.+)",
        rf"{_WHAT} (?:.*? )?(?:need|needed|required|know|learn|study)(?: first)? for (?P<x>.+)",
        rf"{_WHAT} (?:.* )?(?:need|needed|required|know) (?:in order )?to (?!.* after )(?P<x>.+)",
        rf"{_WHAT} (?:\w+ )?(?:does|do) (?!i )(?P<x>.+?) {_NEEDS}",
        rf"{_WHAT} leads (?:up )?to (?P<x>.+)",
        rf"(?:{_WHAT} (?:is |are )?)?(?:the )?pre-?req(?:uisite)?s? (?:of|for|to) (?P<x>.+)",
        r"before (?P<x>.+?),? what .+",
        r"(?P<x>.+?)的?(?:前置|先修|先决|前提|预备)(?:知识点?|概念|条件|内容|课程?)?(?:是|有|包括)?(?:什么|哪些|啥)?",
        rf"(?P<x>.+?)(?:之前|以前|前{_CLAUSE}).*(?:什么|哪些|啥).*",
        r"(?P<x>.+?)(?:需要|要先|得先|依赖).*(?:什么|哪些|啥).*",
    ),
    Asks.AFTER: (
        rf"(?:{_WHAT}|where) (?:.*? )?(?:after|follows(?: from| on from)?) (?P<x>.+)",
        rf"{_WHAT} (?:\w+ )?{_NEEDS} (?P<x>.+)",
        r"(?:what|where) (?:does|do) (?P<x>.+?) (?:leads?(?: to)?|unlock|open up)",
        r"what (?:is|are) (?P<x>.+?) (?:needed|used|useful|good) for",
        r"after (?P<x>.+?),? what.+",
        r"(?P<x>.+?)的?后续(?:知识点?|概念|内容|课程?)?(?:是|有)?(?:什么|哪些|啥)?",
        rf"(?P<x>.+?)(?:之后|以后|后面|后{_CLAUSE}).*(?:什么|哪些|啥).*",
        r"学完(?P<x>.+?),?(?:可以|应该|该|再|能|接着|接下来)?学(?:什么|哪些|啥).*",
    ),
    Asks.MEANING: (
        r"what (?:does|do) (?P<x>.+) mean",
        r"(?:what (?:is|are)|what'?s) (?:meant by |the (?:meaning|definition) of )?(?P<x>.+)",
        r"(?:define|explain|tell me about|(?:the )?(?:meaning|definition) of) (?P<x>.+)",
        r"(?:什么是|什么叫做?|啥是|何为|何谓|解释一下)(?P<x>.+)",
        r"(?P<x>.+?)(?:的(?:定义|含义|意思))?(?:是什么|是啥|指的?是?什么)(?:意思)?",
    ),
}
_FORMS = [(asks, re.compile(pattern)) for asks, patterns in _PATTERNS.items() for pattern in patterns]
_POLITE = re.compile(r"^(?:please |请问|请),? ?|(?:,? please|[呢吗啊呀])?[\s?!.。]*$")
_AND = re.compile(r" and | & | vs\.? |[和与跟同、]")
_QUOTES = " ,\"'“”‘’「」《》"
# What may stand before a name. A title may start so too, as "Learning from failure" and "学习曲线" do.
_LEAD = re.compile(
    r"(?:i(?: can| have|'ve)?|we|you|the|an?|know) "
    r"|(?:(?:learn|study|start|understand|finish|do)(?:ing|ed)?(?: about| on| with)?) "
    r"|我|在|想要?|要|开始|学(?:习|完|会|了|好)?|了解|理解|掌握|了"
)


def parse_question(text: str) -> Question | None:
    """None where it is words to search for."""
    asked = _POLITE.sub("", " ".join(fold(unicodedata.normalize("NFKC", text[:MAX_QUESTION])).split()))
    for asks, form in _FORMS:
        if found := form.fullmatch(asked):
            readings: list[tuple[str, ...]] = [found.groups()]
            if both := found.groupdict().get("both"):
                readings = [(both[: each.start()], both[each.end() :]) for each in _AND.finditer(both)]
            named = [tuple(name.strip(_QUOTES) for name in reading) for reading in readings]
            if whole := tuple(reading for reading in named if all(reading)):
                return Question(asks, whole)
    return None


class ConceptNames:
    def __init__(self, course: Course) -> None:
        self._owners: dict[str, list[str]] = {}
        self._written: dict[str, str] = {}
        self._by_key = {f"#{fold(key)}": key for key in course.index}
        for concept in course.concepts:
            for name in concept.names:
                self._owners.setdefault(key := term_key(fold(name)), []).append(concept.key)
                self._written[key] = fold(name)
        for concept in course.concepts:  # a key is often the short name that a title spells out
            self._owners.setdefault(key := term_key(fold(concept.key)), [concept.key])
            self._written.setdefault(key, fold(concept.key).replace("-", " "))
        self._owners.pop("", None)
        self._written.pop("", None)

    def read(self, question: Question) -> list[Named]:
        """The reading in which most names are known."""
        readings = [[self.find(name) for name in reading] for reading in question.readings[:NEAR_SHOWN]]
        return max(readings, key=lambda names: sum(bool(each.key) for each in names))

    def find(self, name: str) -> Named:
        """By its name, a part of it, its initials, or with a slip of the finger. "#key" names one outright."""
        forms = [fold(name)]
        if forms[0] in self._by_key:
            return Named(name, self._by_key[forms[0]])
        while (lead := _LEAD.match(forms[-1])) and (rest := forms[-1][lead.end() :].strip(_QUOTES)):
            forms.append(rest)
        for finder in (self._whole, self._part, self._initials, self._misspelt):
            for form in forms:
                if keys := list(dict.fromkeys(key for each in finder(form) for key in self._owners[each])):
                    several = Named(form, near=tuple(keys[:NEAR_SHOWN]), ambiguous=True)
                    return Named(form, keys[0]) if len(keys) == 1 else several
        enough = NEAR_IF_SHORT if len(forms[-1]) < 7 and not has_chinese(forms[-1]) else NEAR_ENOUGH
        near = process.extract(forms[-1], self._written, scorer=fuzz.WRatio, score_cutoff=enough, limit=10)
        keys = list(dict.fromkeys(key for _name, _score, each in near for key in self._owners[each]))
        return Named(forms[-1], near=tuple(keys[:NEAR_SHOWN]))

    def through(self, named: Named, resources: Iterable[Resource]) -> Named:
        """An unknown name may be a keyword of resources, or in their titles, as a concept's Chinese name often is."""
        if named.key or not (wanted := term_key(named.name)):
            return named
        keyed, titled = Counter[str](), Counter[str]()
        for resource in resources:
            concepts = [key for key in resource.concepts if f"#{fold(key)}" in self._by_key]
            if any(term_key(fold(word)) == wanted for word in resource.keywords):
                keyed.update([*concepts, *concepts[:1]])  # the first is what it is mainly about
            elif any(named.name in fold(each) for each in (resource.title.main, *resource.title.translations.values())):
                titled.update(concepts)
        # An English word in a title says little, since concepts have English names of their own to be asked by.
        telling = keyed or (titled if has_chinese(named.name) else keyed)
        leaders = [key for key, count in telling.items() if count == max(telling.values())]
        if len(leaders) == 1 and not named.ambiguous:
            return Named(named.name, leaders[0])
        used = [key for counts in (keyed, titled) for key, _count in counts.most_common(NEAR_SHOWN)]
        near = [*named.near, *used] if named.ambiguous else [*used, *named.near]
        return Named(named.name, near=tuple(dict.fromkeys(near))[:NEAR_SHOWN], ambiguous=named.ambiguous)

    def _whole(self, name: str) -> list[str]:
        return [key] if (key := term_key(name)) in self._owners else []

    def _part(self, name: str) -> list[str]:
        wanted = term_key(name)
        if len(wanted) < (2 if has_chinese(name) else 3):
            return []
        holders = [key for key in self._owners if wanted in key]
        return holders if has_chinese(name) else [key for key in holders if wanted in _runs(self._written[key])]

    def _initials(self, name: str) -> list[str]:
        if not 3 <= len(name) <= 6:
            return []
        return [key for key, written in self._written.items() if "".join(re.findall(r"\b\w", written)) == name]

    def _misspelt(self, name: str) -> list[str]:
        wanted = term_key(name)
        edits = 0 if len(wanted) < (4 if has_chinese(name) else 5) else 1 if len(wanted) < 8 else 2
        near = process.extract(wanted, list(self._owners), scorer=OSA.distance, score_cutoff=edits)
        return [key for key, distance, _place in near if distance == near[0][1]]


def _runs(name: str) -> set[str]:
    """The term key of every run of its words."""
    words = re.findall(r"\w+", name)[:20]
    return {term_key(" ".join(words[first:end])) for end in range(len(words) + 1) for first in range(end)}
