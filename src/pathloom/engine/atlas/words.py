"""Words, names and their weights, without a stemmer or a segmenter: a web worker reads whole books with these."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise

from pathloom.engine.extraction.homonyms import COMMONPLACE, HOMONYMS
from pathloom.engine.extraction.language import STOP_WORDS, singular
from pathloom.engine.library.prose import HAN, LETTER, fold

_WORD = re.compile(rf"[{HAN}]|{LETTER}+|[,.;:!?()|，。；：！？、（）]")
_OWNER = re.compile(r"'s\b")
_EMPTY = STOP_WORDS | COMMONPLACE
_PARTICLES = frozenset("的了和与是在吗呢")

# Model-written: words that one subject defines, and that any other uses in their everyday sense.
EVERYDAY = frozenset(
    """action approach benefit card change choice coin condition control data decision department equation error
    evidence experiment failure goal grain height idea information material need outcome participant pattern
    percentage plan problem provided quality quantity rate ratio research resource role service size strong
    substance success system team test theory treatment weak woman five six seven eight nine ten hundred thousand
    million""".split()  # noqa: SIM905
)

Words = tuple[str, ...]
Vector = dict[str, float]


def words_of(text: str) -> Words:
    """In lower case and the singular, with the stops between them. Each Chinese character stands alone."""
    found = _WORD.findall(_OWNER.sub("", fold(text)))
    return tuple([word if word in STOP_WORDS else singular(word) for word in found])


def is_han(word: str) -> bool:
    return "\u3400" <= word <= "\u9fff"


def is_phrase(name: Words) -> bool:
    return len(name) > (2 if is_han(name[0]) else 1)


def is_ambiguous(name: Words) -> bool:
    """Whether another subject is likely to mean something else by it."""
    return "".join(name) in HOMONYMS or "".join(name) in EVERYDAY or (len(name) == 1 and is_han(name[0]))


def terms_of(words: Words) -> list[str]:
    """Those that say what a text is about. Chinese counts by pairs of characters."""
    terms = [word for word in words if len(word) > 1 and word not in _EMPTY and not word.isdigit()]
    if is_han(max(words, default="")):
        pairs = (one + two for one, two in pairwise(words) if is_han(one) and is_han(two))
        terms += [pair for pair in pairs if pair not in _EMPTY and _PARTICLES.isdisjoint(pair)]
    return terms


def holds(words: Words, phrase: Words) -> bool:
    return phrase[0] in words and any(words[at : at + len(phrase)] == phrase for at in range(len(words)))


class Rarity:
    """Inverse document frequencies, and the TF-IDF vectors that they give."""

    def __init__(self, documents: Collection[Iterable[str]]) -> None:
        holders = Counter(term for terms in documents for term in set(terms))
        self._rarest = math.log(2 + len(documents))
        self._of = {term: self._rarest - math.log(count) for term, count in holders.items()}

    def __getitem__(self, term: str) -> float:
        return self._of.get(term, self._rarest)

    def vector(self, counts: Mapping[str, float]) -> Vector:
        weights = {term: math.sqrt(count) * self[term] for term, count in counts.items()}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


def cosine(one: Vector, other: Vector, *, without: Collection[str] = ()) -> float:
    # An exact sum does not depend on the order of a set, which differs between processes.
    return math.fsum([one[term] * other[term] for term in one.keys() & other.keys() if term not in without])


class NameScanner:
    """Finds many names in one pass. The longest wins, so "amino acid" does not name an acid."""

    def __init__(self, names: Iterable[Words]) -> None:
        starting: dict[str, set[Words]] = defaultdict(set)
        for name in names:
            starting[name[0]].add(name)
        self._names = {name for own in starting.values() for name in own}
        self._lengths = {first: sorted(set(map(len, own)), reverse=True) for first, own in starting.items()}

    def scan(self, words: Words) -> Iterator[tuple[int, Words]]:
        """Each name, after its place."""
        covered = 0
        for at in [at for at, word in enumerate(words) if word in self._lengths]:
            for length in self._lengths[words[at]]:
                if (name := words[at : at + length]) in self._names and at + len(name) > covered:
                    covered = at + len(name)
                    yield at, name
                    break
