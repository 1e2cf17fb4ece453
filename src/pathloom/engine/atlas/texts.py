"""What the courses say of each topic, sentence by sentence. All of it is fit for students to read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from pathloom.engine.atlas.atlas import Atlas, Topic
from pathloom.engine.atlas.words import (
    EVERYDAY,
    NameScanner,
    Rarity,
    Vector,
    Words,
    cosine,
    holds,
    is_ambiguous,
    is_phrase,
    terms_of,
    words_of,
)
from pathloom.engine.course import Concept, Passage
from pathloom.engine.extraction.language import STOP_WORDS, split_sentences
from pathloom.engine.library.prose import plain_prose

MAX_LESSON = 12_000  # characters that are read
# The lines that the studio adds to a drafted lesson.
_SOURCE = re.compile(r"(?:Source: |出处：)(?P<source>[^,，“]*)(?:[^“]*“(?P<heading>.*)”)?.*")
_RELATED = re.compile(r"^## (?:Related ideas|相关概念)$", re.MULTILINE)
_ADJECTIVE = ("ant", "ent", "ic", "al", "ive", "ed", "ous")
_FRAGMENT = re.compile(r"(?:\w+ ){0,3}(?:of|in|for) (?:which|whom) (?:is|are|was|were)\b")
TERM = 12  # sentences, from which a word that other subjects hardly use is a term without a definition
HUB = 20  # links, from which a draft's word is one that its chapters use for anything
_SENSE = re.compile(r"\s*[(（][^()（）]*[)）]")


@dataclass(frozen=True, eq=False)
class Sentence:
    """One object for each wording, however many lessons quote it."""

    text: str
    words: Words
    terms: tuple[str, ...]
    names: tuple[tuple[int, Words], ...]  # of any subject's topics, each after its place in `words`


@dataclass(frozen=True, slots=True)
class Said:
    sentence: Sentence
    place: Passage  # its source and heading
    focus: float  # how surely it is about the topic, from 0 to 1

    @property
    def quotation(self) -> Passage:
        return replace(self.place, text=self.sentence.text)


NAMED, CHOSEN, NEARBY = 1.0, 0.7, 0.3  # the focus of a sentence that names it, of one picked for it, and of the rest


class Texts:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.topics = dict(sorted(atlas.topics.items()))  # so that nothing depends on the order of the courses
        titles = {(topic.subject, _name(topic.name)) for topic in self.topics.values()}
        self.names = {key: _names(topic, titles) for key, topic in self.topics.items()}
        self.owners: dict[Words, list[str]] = defaultdict(list)
        for key, names in self.names.items():
            for name in names:
                self.owners[name].append(key)
        self.scanner = NameScanner(self.owners)
        self._sentences: dict[str, Sentence] = {}
        self._paragraphs: dict[str, list[Sentence]] = {}
        self.said = {key: self._said(topic) for key, topic in self.topics.items()}
        counts = {key: self._counts(key) for key in self.topics}
        self.rarity = Rarity(counts.values())
        self.vectors = {key: self.rarity.vector(own) for key, own in counts.items()}

    def sentences(self, text: str) -> list[Sentence]:
        if text not in self._paragraphs:
            self._paragraphs[text] = [self._sentence(each) for each in split_sentences(text)]
        return self._paragraphs[text]

    def vector(self, sentence: Sentence) -> Vector:
        return self.rarity.vector(Counter(sentence.terms))

    @cached_property
    def adjectives(self) -> set[Words]:
        """Names such as "Conditional", which mostly stand before a noun, and there may mean anything."""
        before_noun: dict[Words, list[bool]] = defaultdict(list)
        likely = {name[0] for name in self.owners if len(name) == 1 and name[0].endswith(_ADJECTIVE)}
        for sentence in {said.sentence for own in self.said.values() for said in own}:
            for word, after in pairwise(sentence.words) if likely.intersection(sentence.words) else ():
                if word in likely:
                    before_noun[(word,)].append(after.isalpha() and after not in STOP_WORDS)
        return {name for name, uses in before_noun.items() if len(uses) > 3 and sum(uses) > 0.6 * len(uses)}

    @cached_property
    def substance(self) -> dict[str, float]:
        """From 0 to 1, how surely each is an idea to teach. An unreviewed draft also holds "Seven" and "Coffee"."""
        return {key: self._substance(topic) for key, topic in self.topics.items()}

    def is_written(self, key: str) -> bool:
        """Whether a teacher wrote or approved its lesson, so that its text and links can be trusted."""
        return not self.topics[key].concept.draft_lesson

    def is_idea(self, key: str) -> bool:
        """Whether its subject teaches it. A draft also holds fragments, and things that only serve as examples."""
        definition, substance = self.topics[key].concept.definition, self.substance[key]
        if self.is_written(key) or substance <= 0.2 or not self.names[key]:
            return substance > 0.2
        if definition and not _FRAGMENT.match(definition):
            return True
        if is_phrase(name := self.names[key][0]):
            return substance >= 0.6
        uses = self._uses[name]
        return uses[self.topics[key].subject] >= max(TERM, 0.8 * uses.total())

    @cached_property
    def _uses(self) -> dict[Words, Counter[str]]:
        """For each name, the sentences of each subject that have it."""
        found: dict[Words, Counter[str]] = defaultdict(Counter)
        spoken = {(topic.subject, said.sentence) for key, topic in self.topics.items() for said in self.said[key]}
        for subject, sentence in spoken:
            for name in {name for _at, name in sentence.names}:
                found[name][subject] += 1
        return found

    def is_generic(self, key: str) -> bool:
        """A draft's "Element" or "Company", which would fit any theme."""
        if self.is_written(key) or not self.names[key] or is_phrase(name := self.names[key][0]):
            return False
        return is_ambiguous(name) or len(self.atlas.links_at[key]) >= HUB

    def is_umbrella(self, key: str, beside: Iterable[str]) -> bool:
        """A draft's "Market" beside "Target market", where many names have the word."""
        if self.is_written(key) or not self.names[key] or is_phrase(name := self.names[key][0]):
            return False
        narrower = any(holds(each, name) for other in beside for each in self.names[other][:1])
        return narrower and sum(holds(each, name) for each in self.owners) > 6

    @cached_property
    def bearers(self) -> dict[str, str]:
        """For a draft's "Atomic", the concept that the word refers to: its noun, or else one that it defines."""
        found = {}
        for (word,) in sorted(each for each in self.adjectives if each[0].endswith("ic")):
            stems = word[:-2], word[:-2] + "e", word.removesuffix("tic")
            for key in self.owners[(word,)]:
                if self.is_written(key) or self.names[key][0] != (word,):
                    continue
                ideas = [
                    each
                    for each, topic in self.topics.items()
                    if topic.subject == self.topics[key].subject and self.is_idea(each)
                ]
                nouns = [each for each in ideas if any((stem,) in self.names[each] for stem in stems)]
                nouns = nouns or [each for each in ideas if f" {word} " in self.topics[each].concept.definition]
                if nouns:
                    found[key] = max((cosine(self.vectors[key], self.vectors[each]), each) for each in nouns)[1]
        return found

    def _substance(self, topic: Topic) -> float:
        concept = topic.concept
        if not (concept.draft_lesson or (concept.passages and not concept.lesson)):
            return 1
        name = next(iter(self.names[topic.id]), ())
        if not terms_of(name):
            return 0.5 if concept.definition else 0
        if " ".join(name) in EVERYDAY and not concept.definition:
            return 0.1
        if name in self.adjectives or (not is_phrase(name) and self._is_proper(topic)):
            return 0.2
        headed = any(holds(words_of(each), name) for each in {said.place.heading for said in self.said[topic.id]})
        used = len(self.atlas.links_at[topic.id]) + sum(said.focus == NAMED for said in self.said[topic.id]) / 2
        return min(
            1, 0.2 + 0.3 * bool(concept.definition) + 0.25 * headed + 0.15 * is_phrase(name) + 0.05 * min(used, 6)
        )

    def _is_proper(self, topic: Topic) -> bool:
        """A place or a person, which keeps its capital inside a sentence."""
        texts = [said.sentence.text for said in self.said[topic.id] if said.sentence.text.endswith(".")]
        capitals = sum(f" {topic.name}" in text for text in texts)
        return (
            topic.name.istitle()
            and topic.name.isalpha()
            and capitals > 1 + sum(topic.name.lower() in text for text in texts)
        )

    def _sentence(self, text: str) -> Sentence:
        if text not in self._sentences:
            words = words_of(text)
            self._sentences[text] = Sentence(text, words, tuple(terms_of(words)), tuple(self.scanner.scan(words)))
        return self._sentences[text]

    def _said(self, topic: Topic) -> list[Said]:
        own, found = self.names[topic.id], dict[Sentence, Said]()
        for place, least in _paragraphs(topic.concept):
            for sentence in self.sentences(place.text):
                if sentence not in found:
                    named = any(name in own for _at, name in sentence.names)
                    found[sentence] = Said(sentence, place, NAMED if named else least)
        return list(found.values())

    def _counts(self, key: str) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        for name in self.names[key]:
            for term in terms_of(name):
                counts[term] += 3
        for said in self.said[key]:
            for term in said.sentence.terms:
                counts[term] += said.focus
        return counts


def bare_name(name: str) -> str:
    """Without the sense in brackets."""
    return _SENSE.sub("", name) or name


def _name(name: str) -> Words:
    return words_of(bare_name(name))


def _names(topic: Topic, titles: set[tuple[str, Words]]) -> tuple[Words, ...]:
    """The title first. An alias that is another concept's title means that one."""
    title, *others = map(_name, topic.concept.names)
    names = dict.fromkeys([title, *(name for name in others if (topic.subject, name) not in titles)])
    return tuple(name for name in names if name and not STOP_WORDS.issuperset(name))


def _paragraphs(concept: Concept) -> Iterator[tuple[Passage, float]]:
    """Each with the focus of its sentences. A drafted lesson quotes whole paragraphs, which stray."""
    yield from ((passage, CHOSEN) for passage in concept.passages if not passage.note)
    focus = NEARBY if concept.draft_lesson else CHOSEN
    for lesson in (concept.lesson.main, *(text for _code, text in sorted(concept.lesson.translations.items()))):
        waiting: list[str] = []
        own = _RELATED.split(lesson)[0] if concept.draft_lesson else lesson
        for paragraph in plain_prose(own[:MAX_LESSON]).split("\n\n"):
            if cited := _SOURCE.fullmatch(paragraph):
                source, heading = cited["source"].rstrip(".。"), cited["heading"] or ""
                yield from ((Passage(text, source, heading=heading), focus) for text in waiting)
                waiting = []
            else:
                # Markdown may wrap a sentence over lines, but a table's rows and a list's items stand alone.
                waiting.append(re.sub(r"(?<![|.。])\n(?=[a-z€$\d(])|(?<=[a-z,])\n(?=\w)", " ", paragraph))
        yield from ((Passage(text), focus) for text in waiting)
    if concept.definition and not (concept.draft_lesson and concept.passages):
        yield Passage(f"{concept.title}: {concept.definition}"), CHOSEN
