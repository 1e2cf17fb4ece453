"""A question in the search box, answered from the graph."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.course import Concept, Relation, RelationKind, Resource
from pathloom.engine.library.prose import plain_prose
from pathloom.engine.library.questions import Asks, ConceptNames, Named, Question
from pathloom.engine.library.walks import coming_after, connection, links_of, needed_before
from pathloom.translation import course_words
from pathloom.web.classes.api import ClassRequest
from pathloom.web.courses.api import read_version
from pathloom.web.learning.api import Reading, standing_of
from pathloom.web.reading.cards import her_marks

ROWS_SHOWN, RESOURCES_EACH, DEFINITION = 30, 2, 400

_SENTENCES = {
    RelationKind.PREREQUISITE: gettext_lazy("{tail} builds on {head}."),
    RelationKind.PART_OF: gettext_lazy("{head} is part of {tail}."),
    RelationKind.KIND_OF: gettext_lazy("{head} is a kind of {tail}."),
    RelationKind.APPLIES_TO: gettext_lazy("{head} applies to {tail}."),
    RelationKind.RELATED: gettext_lazy("{head} is related to {tail}."),
}


@dataclass(frozen=True)
class Row:
    title: str
    url: str
    reading: Reading | None  # None for staff
    is_open: bool
    resources: list[Resource]


@dataclass(frozen=True)
class Group:
    heading: str
    rows: list[Row]
    more: int  # left out
    folded: bool = False


@dataclass(frozen=True)
class Answer:
    heading: str
    text: str = ""
    sentences: list[SafeString] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    choices: list[tuple[str, str]] = field(default_factory=list)  # a near concept's title, and the question about it
    concepts: tuple[str, ...] = ()  # that were asked about, if all are known
    words: str = ""  # to search for, if not


class Answerer:
    def __init__(self, request: ClassRequest, resources: list[Resource], now: datetime) -> None:
        """It links only to `resources`."""
        self.request, self.content, self.resources = request, request.klass.content, resources
        self.standing = standing_of(request.me, now) if request.me.is_student else None
        self.open = request.klass.open_concepts(now)

    def answer(self, question: Question) -> Answer:
        known = _names(self.request.klass.version_id)
        names = [known.through(each, self.resources) for each in known.read(question)]
        if not all(each.key for each in names):
            return self._unsure(question.asks, names)
        keys = tuple(dict.fromkeys(each.key for each in names))
        if len(keys) == 2:
            return self._connection(*keys)
        if question.asks in (Asks.BEFORE, Asks.AFTER):
            return self._walk(keys[0], backward=question.asks is Asks.BEFORE)
        concept = self.content.concept_by_key[keys[0]]
        sentences = [self._sentence(link) for link in links_of(self.content, concept.key)[:ROWS_SHOWN]]
        return Answer(self._title(concept.key), self._meaning(concept), sentences, self._group("", keys), concepts=keys)

    def _walk(self, key: str, *, backward: bool) -> Answer:
        steps, title = (needed_before if backward else coming_after)(self.content, key), {"title": self._title(key)}
        direct, further = [each for each in steps if steps[each] == 1], [each for each in steps if steps[each] > 1]
        groups = self._group(_("It builds directly on") if backward else _("These build directly on it"), direct)
        groups += self._group(_("Further back") if backward else _("Further on"), further, folded=len(further) > 4)
        if not backward:
            text = "" if steps else _("Nothing in this course builds on it.")
            return Answer(_("After “%(title)s”") % title, text, groups=groups, concepts=(key,))
        text = "" if steps else _("It builds on nothing else in this course, so you can start with it.")
        if steps and self.standing:
            done = sum(self.standing.concept(each).complete for each in steps)
            text = _("You have completed %(done)d of %(all)d.") % {"done": done, "all": len(steps)}
        return Answer(_("Before “%(title)s”") % title, text, groups=groups, concepts=(key,))

    def _connection(self, first: str, second: str) -> Answer:
        links = connection(self.content, first, second)
        keys = dict.fromkeys([*(key for link in links for key in (link.head, link.tail)), first, second])
        return Answer(
            _("“%(first)s” and “%(second)s”") % {"first": self._title(first), "second": self._title(second)},
            "" if links else _("The course does not link them."),
            [self._sentence(link) for link in links[:ROWS_SHOWN]],
            self._group("", keys),
            concepts=(first, second),
        )

    def _unsure(self, asks: Asks, names: list[Named]) -> Answer:
        """Offers the same question about each concept that she may have meant."""
        unsure = next(each for each in names if not each.key)
        wording = {  # a translation must be one that `parse_question` reads
            Asks.BEFORE: _("what do I need before {0}?"),
            Asks.AFTER: _("what comes after {0}?"),
            Asks.MEANING: _("what is {0}?"),
            Asks.CONNECTION: _("how is {0} related to {1}?"),
        }[asks]
        choices = [
            (self._title(key), wording.format(*(self._name(key) if each is unsure else each.name for each in names)))
            for key in unsure.near
        ]
        heading = _("Which concept do you mean by “%(name)s”?") if choices else _("No concept is called “%(name)s”")
        return Answer(heading % {"name": unsure.name}, choices=choices, words=" ".join(each.name for each in names))

    def _meaning(self, concept: Concept) -> str:
        """Its definition, or how its lesson starts where there is none or only the lesson is translated."""
        if self.standing and concept.key not in self.open:
            return ""
        if (translated := course_words(concept.definition)) != concept.definition:
            return translated
        if concept.definition and self.request.reader.language not in concept.lesson.translations:
            return concept.definition[0].upper() + concept.definition[1:]
        blocks = self.request.reader.plain(concept.lesson).split("\n\n")
        paragraphs = (plain_prose(each) for each in blocks if not each.lstrip().startswith(("#", "!", "|")))
        return Truncator(next(filter(None, paragraphs), "")).chars(DEFINITION)

    def _group(self, heading: str, keys: Iterable[str], *, folded: bool = False) -> list[Group]:
        listed = list(keys)
        rows = [self._row(key) for key in listed[:ROWS_SHOWN]]
        return [Group(heading, rows, len(listed) - len(rows), folded)] if rows else []

    def _row(self, key: str) -> Row:
        marks = her_marks(self.request)
        own = [each for each in self.resources if key in each.concepts and each.key not in marks.dismissed]
        own.sort(key=lambda each: (each.key in marks.finished, each.level or 2))
        reading = self.standing.concept(key) if self.standing else None
        return Row(self._title(key), self._url(key), reading, key in self.open, own[:RESOURCES_EACH])

    def _sentence(self, link: Relation) -> SafeString:
        head, tail = (format_html('<a href="{}">{}</a>', self._url(k), self._title(k)) for k in (link.head, link.tail))
        return format_html(str(_SENTENCES[link.kind]), head=head, tail=tail)

    def _title(self, key: str) -> str:
        return self.request.reader.plain(self.content.concept_by_key[key].title)

    def _name(self, key: str) -> str:
        """One that means this concept alone, which a title that two share does not."""
        names = _names(self.request.klass.version_id)
        return self._title(key) if names.find(self._title(key)).key == key else f"#{key}"

    def _url(self, key: str) -> str:
        if self.standing:
            return reverse("learning:concept", args=[self.request.klass.pk, key])
        return reverse("reading:library", args=[self.request.klass.pk], query={"about": f"concept:{key}"})


@lru_cache(maxsize=8)
def _names(version_id: UUID) -> ConceptNames:
    return ConceptNames(read_version(version_id))
