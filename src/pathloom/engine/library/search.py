"""Finding resources by their words, in English and Chinese.

Words are indexed as they are written, and a query stems only those that start as its own do, so building the index
needs no stemmer. Chinese is found in the text itself, which needs no segmenter and finds any part of a word.
"""

import math
import re
import unicodedata
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from pathloom.engine.course import Course, Resource, Text
from pathloom.engine.extraction.language import STOP_WORDS, has_chinese, singular, stem
from pathloom.engine.library.prose import HAN, LETTER, fair_share, fold, plain_prose

TEXT_BUDGET = 4_000_000  # characters of running text in one index, shared among its resources
MAX_QUERY, MAX_TERMS, MAX_FORMS = 200, 12, 200
WEIGHTS = (6.0, 4.0, 2.0, 1.0)  # of the title; keywords and concepts; the summary; the text
STEMMED, BEGUN, MISSPELT = 0.8, 0.4, 0.5  # against the word as it was typed
SNIPPET = 170  # characters

_WORD = re.compile(rf"{LETTER}{{1,40}}(?:-{LETTER}{{1,40}}){{0,4}}")
_TERM = re.compile(rf"[{HAN}]+|{_WORD.pattern}")
_CHINESE_FILLER = re.compile("什么|如何|怎样|怎么|关于|[的吗呢]")

Snippet = list[tuple[str, bool]]  # pieces of text, and whether each was found


@dataclass(frozen=True)
class Found:
    rows: list[int]  # in the course's resources, best first
    words: frozenset[str]  # as they stand in those resources, folded
    loose: bool = False  # nothing has every word as it was typed


@dataclass(frozen=True)
class _Match:
    scores: np.ndarray  # (resources,)
    words: frozenset[str]
    loose: bool = False


class SearchIndex:
    def __init__(self, course: Course, texts: Mapping[str, str], *, budget: int = TEXT_BUDGET) -> None:
        """`texts` are those of the resources' files, by key."""
        lengths = [sum(map(len, _all(each.body))) + len(texts.get(each.key, "")) for each in course.resources]
        share = fair_share(lengths, budget)
        self._titles = [_squeezed(_all(each.title)) for each in course.resources]
        self._chinese: list[list[tuple[int, str]]] = [[] for _weight in WEIGHTS]
        numbers: dict[str, int] = {}
        words, rows, weights = array("i"), array("i"), array("f")
        for row, resource in enumerate(course.resources):
            own: dict[str, float] = {}
            for place, text in enumerate(_fields(course, resource, texts.get(resource.key, ""), share)):
                if has_chinese(text):
                    self._chinese[place].append((row, text))
                for word, count in _count_words(text).items():
                    own[word] = own.get(word, 0) + WEIGHTS[place] * _saturated(count)
            words.extend([numbers.setdefault(word, len(numbers)) for word in own])
            rows.extend([row] * len(own))
            weights.extend(own.values())
        self._vocabulary = sorted(numbers)
        places = np.argsort([numbers[word] for word in self._vocabulary])[np.asarray(words)]
        order = np.argsort(places, kind="stable")
        self._rows, self._weights = np.asarray(rows)[order], np.asarray(weights)[order]
        self._starts = np.searchsorted(places[order], np.arange(len(numbers) + 1))

    def search(self, query: str, among: Sequence[int]) -> Found:
        """Resources with every word or, failing that, with most. Rows outside `among` have no say, even in spelling."""
        allowed = np.zeros(len(self._titles), dtype=bool)
        allowed[list(among)] = True
        query = fold(unicodedata.normalize("NFKC", query[:MAX_QUERY]))
        matches = [
            self._phrase(term, allowed) if has_chinese(term) else self._compound(term, allowed)
            for term in _terms(self._joined(query, allowed))
        ]
        if not any(each.scores.any() for each in matches):
            return Found([], frozenset())
        scores = np.array([each.scores for each in matches])
        holders, held = (scores > 0).sum(axis=1), (scores > 0).sum(axis=0)
        totals = np.log1p(allowed.sum() / np.maximum(holders, 1)) @ scores
        rows, phrase = np.flatnonzero(held == held.max()).tolist(), _squeezed([query])
        rows.sort(key=lambda row: (phrase not in self._titles[row], -totals[row]))
        loose = held.max() < len(matches) or any(each.loose for each in matches)
        return Found(rows, frozenset().union(*(each.words for each in matches)), bool(loose))

    def _joined(self, query: str, allowed: np.ndarray) -> str:
        """Reads "break even" as "break-even" where the texts have that, and not as "break" with a stop word."""
        words = query.split()
        for first, second in pairwise(words):
            if first not in STOP_WORDS and second in STOP_WORDS:
                places = [at for at in self._beginning(first + second)[:1] if self._vocabulary[at] == first + second]
                if self._score(dict.fromkeys(places, 1), allowed).words:
                    query = query.replace(f"{first} {second}", f"{first}-{second}")
        return query

    def _compound(self, term: str, allowed: np.ndarray) -> _Match:
        """With a hyphen, it also finds its parts written as one word or as several."""
        parts = [self._word(part, allowed) for part in term.split("-")]
        if len(parts) == 1:
            return parts[0]
        joined, apart = self._word(term.replace("-", ""), allowed), np.min([each.scores for each in parts], axis=0)
        if joined.scores.any() and not joined.loose:
            return _Match(np.maximum(joined.scores, apart / 2), joined.words | {term, term.replace("-", " ")})
        words = joined.words.union(*(each.words for each in parts))
        return _Match(np.maximum(joined.scores, apart), words, not apart.any() or any(each.loose for each in parts))

    def _word(self, word: str, allowed: np.ndarray) -> _Match:
        match = self._score(self._forms(word), allowed)
        if match.words or len(word) < 4 or not word.isalpha():
            return match
        edits = 1 if len(word) < 8 else 2
        near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=edits, limit=20)
        seen = [
            (other, distance)
            for other, distance, place in near
            if other not in STOP_WORDS and self._score({place: 1}, allowed).words
        ]
        forms = {
            place: MISSPELT * worth
            for other, distance in seen
            if distance == seen[0][1]
            for place, worth in self._forms(other).items()
            if worth > BEGUN
        }
        match = self._score(forms, allowed)
        return _Match(match.scores, match.words, loose=True)

    def _forms(self, word: str) -> dict[int, float]:
        """By their places in the vocabulary, the word, those with its stem and those that begin with it."""
        root = stem(singular(word))
        forms = dict.fromkeys(self._beginning(word) if len(word) >= 3 and word.isalpha() else (), BEGUN)
        # The stemmer may have rewritten the last letters, as in "policy" and "polici".
        for place in self._beginning(root[: max(3, len(root) - 2)]) if word.isalpha() else ():
            if stem(singular(self._vocabulary[place])) == root:
                forms[place] = STEMMED
        return forms | {place: 1.0 for place in self._beginning(word)[:1] if self._vocabulary[place] == word}

    def _beginning(self, start: str) -> range:
        return range(bisect_left(self._vocabulary, start), bisect_left(self._vocabulary, start + "\uffff"))[:MAX_FORMS]

    def _score(self, forms: Mapping[int, float], allowed: np.ndarray) -> _Match:
        scores, words = np.zeros(len(allowed)), set()
        for place, worth in forms.items():
            span = slice(self._starts[place], self._starts[place + 1])
            rows = self._rows[span]
            if allowed[rows].any():
                scores[rows] = np.maximum(scores[rows], worth * self._weights[span])
                words.add(self._vocabulary[place])
        return _Match(scores * allowed, frozenset(words))

    def _phrase(self, phrase: str, allowed: np.ndarray) -> _Match:
        """Whole, or else in pairs of characters that cover half of it: a wrong character, or words run together."""
        whole = self._count(phrase) * allowed
        if whole.any() or len(phrase) < 3:
            return _Match(whole, frozenset([phrase]))
        pairs = [phrase[at : at + 2] for at in range(min(len(phrase) - 1, MAX_TERMS))]
        scores = np.array([self._count(pair) for pair in pairs]) * allowed
        covered = (np.pad(scores, [(0, 1), (0, 0)]) + np.pad(scores, [(1, 0), (0, 0)]) > 0).mean(axis=0)
        best = covered >= max(covered.max(initial=0), 0.5)
        return _Match(scores.mean(axis=0) * best, frozenset(pairs), loose=bool(covered.max(initial=0) < 1))

    def _count(self, phrase: str) -> np.ndarray:
        scores = np.zeros(len(self._titles))
        for weight, texts in zip(WEIGHTS, self._chinese, strict=True):
            for row, text in texts:
                if count := text.count(phrase):
                    scores[row] += weight * _saturated(count)
        return scores


def snippet(texts: Iterable[str], words: frozenset[str]) -> Snippet:
    """From the first of the texts that holds one of the words. Empty if none does."""
    for text in texts if words else ():
        folded = fold(text)
        if (pattern := _pattern(words, folded)) and (first := pattern.search(folded)):
            width = SNIPPET // 2 if has_chinese(first[0]) else SNIPPET
            start = 0 if first.end() < width * 2 // 3 else max(first.start() - width // 3, 0)
            if start and (space := text.find(" ", start, first.start())) > 0:
                start = space + 1
            end = max(start + width, first.end())
            if end < len(text) and (space := text.rfind(" ", max(first.end(), end - 20), end)) > 0:
                end = space
            shown = "…" * bool(start) + " ".join(text[start:end].split()) + "…" * (end < len(text))
            edges = [0, *(edge for each in pattern.finditer(fold(shown)) for edge in each.span()), len(shown)]
            pieces = [(shown[edges[at] : edges[at + 1]], at % 2 == 1) for at in range(len(edges) - 1)]
            return [piece for piece in pieces if piece[0]]
    return []


def _pattern(words: frozenset[str], text: str) -> re.Pattern[str] | None:
    """For those of the words that the text may hold, hyphenated or not."""
    joined = text.replace("-", "")
    held = sorted((word for word in words if word.replace("-", "") in joined), key=len, reverse=True)[:MAX_FORMS]
    forms = [re.escape(word) for word in held if has_chinese(word)]
    if spelt := ["-?".join(map(re.escape, word)) for word in held if not has_chinese(word)]:
        forms.append(rf"(?<!{LETTER})(?:{'|'.join(spelt)})(?!{LETTER})")
    return re.compile("|".join(forms)) if forms else None


def _terms(query: str) -> list[str]:
    """Without stop words, unless there are no others."""
    telling = _TERM.findall(_CHINESE_FILLER.sub(" ", re.sub(r"'s\b", "", query)))
    terms = [term for term in telling if term not in STOP_WORDS] or _TERM.findall(query)
    return list(dict.fromkeys(terms))[:MAX_TERMS]


def _all(text: Text) -> list[str]:
    return [text.main, *text.translations.values()]


def _fields(course: Course, resource: Resource, file_text: str, share: int) -> list[str]:
    """In the order of WEIGHTS."""
    concepts = [course.concept_by_key[key] for key in resource.concepts if key in course.index]
    names = [*resource.keywords, *(name for concept in concepts for name in concept.names)]
    bodies = [*_all(resource.body), file_text]
    each = fair_share([len(body) for body in bodies], share)
    running = [*(plain_prose(body[:each]) for body in bodies[:-1]), file_text[:each]]
    return [fold("\n".join(parts)) for parts in (_all(resource.title), names, _all(resource.summary), running)]


def _count_words(text: str) -> Counter[str]:
    counts = Counter(_WORD.findall(text))
    for compound in [word for word in counts if "-" in word]:
        count = counts.pop(compound)
        for word in (compound.replace("-", ""), *compound.split("-")):
            counts[word] += count
    return counts


def _saturated(count: int) -> float:
    """From 1 toward 2, so that no repeating of a word in a long text outweighs a title."""
    return 2 - 1 / math.sqrt(count)


def _squeezed(texts: Iterable[str]) -> str:
    return "\n".join(re.sub(r"[\W_]+", "", fold(text)) for text in texts)
