"""What is known of each concept, and which other concepts can stand beside it as wrong answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import tee

import numpy as np

from pathloom.engine.course import Concept, Course, Passage, Relation, RelationKind
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.language import language_of, term_key
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.similarity import TextIndex
from pathloom.engine.extraction.starters.excerpts import Listing
from pathloom.engine.extraction.starters.naming import Naming
from pathloom.engine.extraction.starters.phrases import (
    bare,
    first_clause,
    is_plural,
    overlap,
    roots,
    size,
    split_lead,
    stands_alone,
    tidy,
)
from pathloom.engine.extraction.starters.sources import Library, Sources
from pathloom.engine.extraction.starters.statements import Statement, find_statements
from pathloom.engine.extraction.starters.wording import Wording

RIVALS = 14  # kept for each concept, nearest first
ENOUGH_RIVALS = 5  # with fewer, spare concepts are called on
MAX_DESCRIPTION = 60  # words
FITS = 0.6  # the share of a clue's words from which a rival's sentence says the same
SAME_MEANING = 0.7  # the share of its words that a description may not have in common with a rival's

_HIERARCHIES = (RelationKind.KIND_OF, RelationKind.PART_OF)
_PREDICATE = re.compile(
    r"(?: (?:is|are) (?=an? |the )|是指|指的是|是| (?P<verb>(?!is |are )[a-z]{3,}) )(?P<rest>.{4,})"
)
_DEFINES = re.compile(r"def(?:inition|\.)?|meaning|定义|概念|含义", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Study:
    concept: Concept
    sources: Sources
    description: str  # its definition, or else what a bullet says after its name; empty if neither stands alone
    place: Passage  # of the description, or else of the first excerpt
    say: Wording

    @cached_property
    def key(self) -> str:
        return self.concept.key

    @cached_property
    def name(self) -> str:
        return bare(self.concept.title.main)

    @cached_property
    def listings(self) -> list[Listing]:
        return [listing for excerpt in self.sources.excerpts for listing in excerpt.listings]


class Syllabus:
    """The studies of a course's concepts, and of spare ones that serve only as wrong answers."""

    def __init__(self, course: Course, corpus: Corpus, spare: Sequence[Concept], trusted: float) -> None:
        self.course, self.corpus, self.trusted = course, corpus, trusted
        taken = {term_key(name) for concept in course.concepts for name in concept.names}
        spare = [each for each in spare if each.key not in course.index and term_key(each.title.main) not in taken]
        self.naming = Naming([*course.concepts, *spare])
        self._slide_files = frozenset(each.document.name for each in corpus.chapters if each.document.slides)
        # Without the spare ones, whose longer names would hide mentions of the course's own.
        self.own_naming = Naming(course.concepts) if spare else self.naming
        self._library = library = Library(corpus, self.own_naming, course.concepts)
        self._rows = [self._study(concept, library.sources_of(concept)) for concept in course.concepts]
        self._rows += [self._study(concept, Sources([], [], list(concept.passages))) for concept in spare]
        self.studies = {study.key: study for study in self._rows}
        self._index = TextIndex([f"{each.name} {each.description} {each.place.heading}" for each in self._rows])
        self._units = np.unique([each.concept.unit for each in self._rows], return_inverse=True)[1]
        self._rivals: dict[str, list[Study]] = {}
        self._statements: dict[str, Iterator[Statement]] = {}
        self._said: dict[str, list[frozenset[str]]] = {}
        self._named: dict[str, set[str]] = {}
        self.links: dict[str, list[Relation]] = defaultdict(list)
        for link in course.links:
            self.links[link.head].append(link)
            self.links[link.tail].append(link)
        self._beside: dict[tuple[str, int, str], list[int]] = defaultdict(list)
        for row, study in enumerate(self._rows):
            self._beside[_where(study.place)].append(row)
        self._rows_by_root: dict[str, list[int]] = defaultdict(list)
        for row, study in enumerate(self._rows[: len(course.concepts)]):
            for root in roots(study.name):
                self._rows_by_root[root].append(row)

    def rivals(self, study: Study) -> list[Study]:
        """Its neighbours, nearest first, less any that could be taken for it or for a kind or part of it."""
        if study.key not in self._rivals:
            kin, count = self.kin(study), len(self.course.concepts)
            nearness = self._nearness(study)
            rivals: list[Study] = []
            for rows, wanted in ((range(count), RIVALS), (range(count, len(self._rows)), ENOUGH_RIVALS)):
                for row in np.argsort(-nearness[rows.start : rows.stop], kind="stable")[: 6 * RIVALS]:
                    if len(rivals) >= wanted:
                        break
                    other = self._rows[rows.start + row]
                    if other.key not in kin and other.name.strip() and not self.confusable(study, other):
                        rivals.append(other)
            self._rivals[study.key] = rivals
        return self._rivals[study.key]

    def echoing(self, study: Study, clue: str) -> list[Study]:
        """Concepts from anywhere in the course whose names echo the clue as much as its own does."""
        echo = len(roots(study.name) & roots(clue))
        shared = Counter(row for root in roots(clue) for row in self._rows_by_root.get(root, ())) if echo else Counter()
        here, kin = self.course.index[study.key], self.kin(study)
        rows = sorted((row for row, count in shared.items() if count >= echo), key=lambda row: (abs(row - here), row))
        others = (self._rows[row] for row in rows[:RIVALS])
        return [other for other in others if other.key not in kin and not self.confusable(study, other)]

    def statements(self, study: Study) -> Iterator[Statement]:
        """Best first. Each is found once, and only when it is wanted."""
        if study.key not in self._statements:
            mentions = self._library.mentions_of(study.concept, study.sources)
            found = find_statements(self.corpus, self.naming, study.key, mentions, study.sources.mentions)
            self._statements[study.key] = found
        self._statements[study.key], again = tee(self._statements[study.key])
        return again

    def may_fit(self, study: Study, clue: str) -> bool:
        """Whether its own material says much the same as the clue."""
        if study.key not in self._said:
            texts = [study.description, *(self.corpus.sentences[each.sentence].text for each in study.sources.mentions)]
            own = (each for each in study.listings if study.key in self.naming.spoken_of(each.head))
            self._said[study.key] = [roots(text) for text in [*texts, *(item for each in own for item in each.items)]]
        words = roots(clue)
        return max(map(len, map(words.intersection, self._said[study.key]))) / max(len(words), 1) >= FITS

    def kin(self, study: Study) -> set[str]:
        """Itself, and all that it is a kind or part of or that is a kind or part of it, however remotely."""
        return {study.key, *self._reach(study.key, upward=True), *self._reach(study.key, upward=False)}

    def confusable(self, one: Study, other: Study) -> bool:
        """Whether what is said of one may be true of the other, though no relation says so."""
        if other.key in self._broader(one) or one.key in self._broader(other):
            return True
        if roots(one.name) and roots(one.name) == roots(other.name) and not re.search(r"\d|\b[A-Z]+\b", one.name):
            return True  # "sole proprietor" and "sole proprietorship", but not "type I" and "type II"
        fewer, more = sorted([roots(one.name), roots(other.name)], key=len)
        if len(fewer) > 1 and fewer < more:
            return True  # "corporate responsibility" and "corporate social responsibility"
        shares = overlap(one.description, other.description), overlap(other.description, one.description)
        # Opposites differ in a word or two; a description that adds nothing to another says the same.
        return max(shares) == 1 or (min(shares) >= SAME_MEANING and len(roots(one.description)) > 8)

    def entries(self, study: Study) -> Iterator[tuple[Listing, int]]:
        """Each list in its lesson that has it as an item, with its place there."""
        for listing in study.listings:
            for place, item in enumerate(listing.items):
                if study.key in self.naming.called(split_lead(item)[0]):
                    yield listing, place
                    break

    def _broader(self, study: Study) -> set[str]:
        """The concepts that its names, its description or the headings over it name."""
        if study.key not in self._named:
            texts = [*self.naming.names[study.key], study.description, self._opening(study)]
            heads = map(self.naming.spoken_of, self._heads_above(study))
            self._named[study.key] = set().union(*map(self.naming.named_in, texts), *heads)
        return self._named[study.key]

    def _opening(self, study: Study) -> str:
        """The start of the first bullet under its name, which often tells what it is a kind of."""
        items = (each.items[0] for each in study.listings if study.key in self.naming.called(each.head))
        item = next(items, "")
        return next((item[: span.end] for span in self.naming.spans(item) if size(item[: span.start]) <= 2), "")

    def _heads_above(self, study: Study) -> list[str]:
        return [
            head
            for listing, _place in self.entries(study)
            for head in (*listing.above, listing.head)
            if len(self.own_naming.spoken_of(head)) == 1
        ]

    def _reach(self, key: str, *, upward: bool) -> set[str]:
        found, waiting = set(), [key]
        while waiting:
            at = waiting.pop()
            for link in self.links[at]:
                start, end = (link.head, link.tail) if upward else (link.tail, link.head)
                if link.kind in _HIERARCHIES and start == at and end not in found:
                    found.add(end)
                    waiting.append(end)
        return found

    def _nearness(self, study: Study) -> np.ndarray:
        index = self.course.index
        row = index[study.key]
        nearness = 2 * self._index.compare(f"{study.name} {study.description} {study.place.heading}")
        nearness += self._units == self._units[row]
        nearness += 0.5 / (1 + np.abs(np.arange(len(self._rows)) - row) / 4)
        if study.place.source:
            nearness[self._beside[_where(study.place)]] += 0.7
        for link in self.links[study.key]:
            nearness[[index[link.head], index[link.tail]]] += 0.3
            if link.kind in _HIERARCHIES and link.head == study.key:
                siblings = [each.head for each in self.links[link.tail] if each.kind is link.kind]
                nearness[[index[key] for key in siblings]] += 0.7
        return nearness

    def _study(self, concept: Concept, sources: Sources) -> Study:
        first = sources.excerpts[0].place if sources.excerpts else Passage("")
        found = [
            (first_clause(tidy(concept.definition)), next(iter(concept.passages), first)),
            *self._glosses(concept, sources),
        ]
        description, place = next(
            ((text, place) for text, place in found if 2 <= size(text) <= MAX_DESCRIPTION and stands_alone(text)),
            ("", first if sources.excerpts else next(iter(concept.passages), first)),
        )
        if sources.excerpts:
            language = self.corpus.chapters[sources.excerpts[0].chapter].language
        else:
            language = language_of(f"{concept.title} {concept.definition}")
        return Study(concept, sources, description, place, Wording(language, self._slide_files))

    def _glosses(self, concept: Concept, sources: Sources) -> Iterator[tuple[str, Passage]]:
        for excerpt in sources.excerpts:
            its_own = concept.key in self.naming.called(excerpt.heading)
            for block in excerpt.blocks:
                pairs = [row for row in block.rows[1:] if len(row) == 2 and _DEFINES.search(block.rows[0][-1])]
                if block.kind is BlockKind.ITEM or (block.kind is BlockKind.PARAGRAPH and excerpt.document.slides):
                    pairs = [split_lead(tidy(block.text))]
                for lead, rest in pairs:
                    named = concept.key in self.naming.called(lead) or (its_own and _DEFINES.fullmatch(lead))
                    if named and concept.key not in self.naming.called(rest):
                        yield rest, excerpt.place
        for excerpt in sources.excerpts:
            for listing in excerpt.listings if excerpt.document.slides else ():
                statements = [found for item in listing.items if (found := self._statement(item))]
                for key, verb, rest in statements:
                    # "Router tables grow" is no statement on routers, unless its neighbours are built alike.
                    if key == concept.key and (not verb or sum(bool(each[1]) for each in statements) > 1):
                        yield f"{verb} {rest}".strip(), excerpt.place

    def _statement(self, item: str) -> tuple[str, str, str] | None:
        """A bullet that opens with a concept's name: its key, its verb unless that is "is", and the rest."""
        for span in self.own_naming.spans(item):
            found = _PREDICATE.fullmatch(item, span.end)
            if found and not span.nested and item[: span.start].strip().lower() in ("", "a", "an", "the"):
                verb = found["verb"] or ""
                if not verb or verb.endswith("s") != is_plural(item[: span.end]):
                    return span.concept, verb, found["rest"]
        return None


def _where(place: Passage) -> tuple[str, int, str]:
    return place.source, place.page, place.heading
