"""A collection's terms, and the network of those that are used together. For jobs: Chinese needs the segmenter."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

import numpy as np

from pathloom.engine.course import Course
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.language import STOP_WORDS, language_of, term_key
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.terms.finding import find_terms
from pathloom.engine.library.centrality import betweenness
from pathloom.engine.library.prose import fair_share, plain_prose

TEXT_BUDGET = 1_500_000  # characters, shared among the resources
CHAPTER = 20_000  # characters that the finder of terms reads at a time; it has too little to go on in one short text
MAX_TERMS = 300
PARAGRAPH = 600  # characters after which lines with no blank one between them start another
LARGE = 20  # resources, from which on one of them alone makes no link, and no term that nobody stated

# The finder of terms expects a textbook, and takes these for terms in chattier prose.
_NO_TERMS = STOP_WORDS | frozenset(
    """anybody everybody nobody somebody nothing thing things way ways kind kinds type types better best worse worst
    first second third fourth fifth sixth tenth half two three four five six seven eight nine ten
    box boxes table tables diagram diagrams""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Keyword:
    name: str
    uses: int
    resources: int
    betweenness: float


@dataclass(frozen=True)
class Keywords:
    terms: list[Keyword]  # the most used first
    links: list[tuple[int, int, int]]  # two places in `terms`, and the resources in which they share a paragraph
    least: int  # resources that make a link
    cut: bool  # whether long texts were read only in part


def find_keywords(course: Course, texts: Mapping[str, str], language: str = "") -> Keywords:
    """Terms are the concepts' names, the teacher's keywords, and the phrases that the studio would take for terms."""
    bodies = [
        f"{plain_prose(each.body.in_language(language))}\n\n{texts.get(each.key, '')}" for each in course.resources
    ]
    share = fair_share([len(body) for body in bodies], TEXT_BUDGET)
    corpus = Corpus(_chapters(course, [body[:share] for body in bodies], language))
    stated = _stated(course, language)
    names = _by_key([*_parts_of_titles(course, language), *(term.name for term in find_terms(corpus))]) | stated
    least = 2 if len(bodies) >= LARGE else 1
    written_in: dict[str, set[int]] = defaultdict(set)
    for chapter in corpus.chapters:
        written_in[chapter.language] |= {block.page for block in chapter.document.blocks}
    places: dict[str, list[tuple[int, int]]] = {}  # of each use, the resource and the paragraph
    for key, mentions in corpus.find({key: [name] for key, name in names.items()}).items():
        sentences = [corpus.sentences[each.sentence] for each in mentions if not each.nested]
        own = [(corpus.block_of(each).page, each.block) for each in sentences]
        needed = 1 if key in stated or len(written_in[language_of(names[key])]) < LARGE else 2
        if len({row for row, _block in own}) >= needed:
            places[key] = own
    kept = sorted(places, key=lambda key: (-len(places[key]), key))[:MAX_TERMS]
    links = _links([places[key] for key in kept], least)
    linked = np.zeros((len(kept), len(kept)), dtype=bool)
    for first, second, _count in links:
        linked[first, second] = linked[second, first] = True
    terms = [
        Keyword(names[key], len(places[key]), len({row for row, _block in places[key]}), float(centrality))
        for key, centrality in zip(kept, betweenness(linked), strict=True)
    ]
    return Keywords(terms, links, least, any(len(body) > share for body in bodies))


def _chapters(course: Course, bodies: Sequence[str], language: str) -> Iterator[Document]:
    """Resources of one language, bound together. A block's `page` is its resource's row."""
    volumes: dict[tuple[str, int], list[Block]] = defaultdict(list)
    read: Counter[str] = Counter()
    for row, (resource, body) in enumerate(zip(course.resources, bodies, strict=True)):
        title, summary = resource.title.in_language(language), resource.summary.in_language(language)
        # Keywords stand for what a video or a link says, and count as used together.
        paragraphs = [summary, "; ".join(resource.keywords), *_paragraphs(body)]
        own = language_of(f"{title} {summary} {body[:2000]}")
        blocks = volumes[own, read[own] // CHAPTER]
        blocks += [Block(BlockKind.PARAGRAPH, text, page=row) for text in [title, *paragraphs] if text]
        read[own] += len(title) + len(summary) + len(body)
    return (Document(f"{own} {number}", "", tuple(blocks)) for (own, number), blocks in volumes.items())


def _paragraphs(text: str) -> Iterator[str]:
    held = ""
    for line in [*text.splitlines(), ""]:
        held = f"{held} {line}".strip()
        if held and (not line.strip() or len(held) > PARAGRAPH):
            yield held
            held = ""


def _stated(course: Course, language: str) -> dict[str, str]:
    keywords = [word for resource in course.resources for word in resource.keywords]
    concepts = [name for each in course.concepts for name in (each.title.in_language(language), *each.names)]
    return _by_key([*keywords, *concepts])


def _parts_of_titles(course: Course, language: str) -> Iterator[str]:
    """From "Burn rate and runway" come "burn rate" and "runway", and the noun that ends each, "rate"."""
    for concept in course.concepts:
        words = re.findall(r"[\w'’-]+|\S", concept.title.in_language(language).lower())
        for is_part, run in groupby(words, key=lambda word: word[0].isalpha() and word not in _NO_TERMS):
            if is_part and not (part := list(run))[-1].endswith(("ed", "ing")):
                yield from (" ".join(part), part[-1])


def _by_key(names: Iterable[str]) -> dict[str, str]:
    """Where several spell one term, the first stands."""
    keyed: dict[str, str] = {}
    for name in names:
        if len(key := term_key(name)) > 1 and name.lower() not in _NO_TERMS:
            keyed.setdefault(key, name)
    return keyed


def _links(places: Sequence[list[tuple[int, int]]], least: int) -> list[tuple[int, int, int]]:
    """The strongest first."""
    paragraphs = defaultdict(list)
    for term, own in enumerate(places):
        for place in set(own):
            paragraphs[place].append(term)
    pairs = defaultdict(set)
    for (row, _block), terms in paragraphs.items():
        for pair in combinations(terms, 2):
            pairs[pair].add(row)
    links = [(*pair, len(rows)) for pair, rows in pairs.items() if len(rows) >= least]
    return sorted(links, key=lambda link: (-link[2], link))
