"""Whether two uses of a name mean the same, judged by their definitions and by the words around them."""

import math
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pathloom.engine.extraction.corpus import Corpus, Sentence
from pathloom.engine.extraction.homonyms import COMMONPLACE, HOMONYMS
from pathloom.engine.extraction.language import STOP_WORDS, Word, has_chinese, split_words
from pathloom.engine.extraction.similarity import Encoder
from pathloom.engine.extraction.spelling import name_key, words_of
from pathloom.engine.extraction.uses import Use

# Evidence is the cosine of two contexts, with a part of the definitions' and of the chapters'.
ENOUGH, SOME, TRACE = 0.065, 0.04, 0.02
THIN = 10  # words of context, below which sharing none shows nothing
MAX_SENTENCES = 30  # around one use
MAX_CONTEXT = 3_000  # characters of a lesson or a summary
MAX_WORDS = 80  # of a profile
COMMONEST, ONE_BOOK = 200, 0.25  # words of a chapter, and the share that chapters of one book have in common

Profile = dict[str, float]  # a weight for each word; of length 1


class Verdict(IntEnum):
    DIFFERENT = 0
    UNSURE = 1
    SAME = 2


class Judgement(NamedTuple):
    verdict: Verdict
    evidence: float


class Senses:
    def __init__(self, corpus: Corpus, uses: Sequence[Use], encoder: Encoder | None) -> None:
        self._corpus, self._uses, self._encoder = corpus, uses, encoder
        self._contexts: dict[Use, Profile] = {}
        self._definitions: dict[Use, Profile] = {}
        self._topics: dict[int, Profile] = {}
        self._common: dict[int, set[str]] = {}
        self._nearness: dict[tuple[int, int], tuple[float, int]] = {}
        self._texts: dict[int, tuple[str, list[int]]] = {}  # and where each sentence ends
        self._gists: dict[Use, np.ndarray] = {}

    def judge(self, first: Use, second: Use, name: str, *, doubtful: bool = False) -> Judgement:
        """Of two uses that share `name`. The shorter and commoner it is, the more evidence it needs."""
        if first.chapter is not None and first.chapter == second.chapter:
            return Judgement(Verdict.SAME, 1)
        doubtful = doubtful or name_key(name) in HOMONYMS or len(name_key(name)) == 1
        phrase = len(words_of(name)) > (2 if has_chinese(name) else 1) or len(name) > 10
        defined = bool(first.definition) + bool(second.definition)
        if not doubtful and (defined < 2 if phrase else not defined and first.language == second.language):
            return Judgement(Verdict.SAME, ENOUGH)
        subjects = {use.subject.casefold() for use in (first, second)}
        together, apart = (("" not in subjects and len(subjects) == count) for count in (1, 2))
        if first.language != second.language:
            return self._across_languages(first, second, name, doubtful=doubtful and not together, phrase=phrase)

        ones, others = self.context(first), self.context(second)
        shared, thin = len(ones.keys() & others.keys()), min(len(ones), len(others)) < THIN
        evidence = cosine(ones, others) + cosine(self.definition(first), self.definition(second)) / 2
        evidence = min(evidence, SOME) if shared < 2 else evidence  # one word in common may be chance
        evidence += self.nearness(first, second, name) / 4 + 0.02 * together - 0.01 * apart
        if (
            doubtful
            and evidence + SOME * thin > SOME
            and evidence < ENOUGH + TRACE
            and ones
            and others
            and self.can_embed(name)
        ):
            evidence += (float(self._gist(first) @ self._gist(second)) - 0.33) / 8

        if not doubtful:
            sure = thin or evidence >= (TRACE / 2 if phrase else TRACE)
            return Judgement(Verdict.SAME if sure else Verdict.UNSURE, evidence)
        if evidence >= ENOUGH:
            return Judgement(Verdict.SAME, evidence)
        unsure = evidence >= SOME or together or (thin and not apart)
        return Judgement(Verdict.UNSURE if unsure else Verdict.DIFFERENT, evidence)

    def can_embed(self, name: str) -> bool:
        return self._encoder is not None and (not has_chinese(name) or self.multilingual)

    @cached_property
    def multilingual(self) -> bool:
        """An English model gives all Chinese text much the same vector, so see whether it can translate."""
        if self._encoder is None:
            return False
        english = self._encoder.embed(["photosynthesis", "probability", "profit", "earthquake", "enzyme"])
        chinese = self._encoder.embed(["光合作用", "概率", "利润", "地震", "酶"])
        return bool(np.mean(np.sum(english * chinese, axis=1)) > 0.6)

    def context(self, use: Use) -> Profile:
        if use not in self._contexts:
            counts = Counter(2 * _keys(split_words(use.definition[:MAX_CONTEXT])))
            counts.update(_keys(split_words(use.text[:MAX_CONTEXT])))
            for number in self._around(use):
                counts.update(self._words[number])
            self._contexts[use] = self._profile(counts, use)
        return self._contexts[use]

    def definition(self, use: Use) -> Profile:
        if use not in self._definitions:
            text = re.sub(r"\([^()]{30,}\)", "", use.definition[:MAX_CONTEXT])  # such as a figure's credit
            self._definitions[use] = self._profile(Counter(_keys(split_words(text))), use)
        return self._definitions[use]

    def nearness(self, first: Use, second: Use, name: str) -> float:
        """Of their chapters' vocabularies, apart from the name."""
        if first.chapter is None or second.chapter is None:
            return 0
        ones, others = self._topic(first.chapter), self._topic(second.chapter)
        pair = (first.chapter, second.chapter)
        if pair not in self._nearness:
            self._nearness[pair] = cosine(ones, others), len(ones.keys() & others.keys())
        whole, shared = self._nearness[pair]
        own = {key: ones[key] for key in _keys(split_words(name)) if key in ones and key in others}
        return (whole - cosine(own, others)) * min(1, (shared - len(own)) / THIN) ** 2

    def of_one_book(self, first: Use, second: Use) -> bool:
        """Whether their chapters have the same subject or, with none given, many of the same commonest words."""
        if first.subject and second.subject:
            return first.subject.casefold() == second.subject.casefold()
        if first.chapter is None or second.chapter is None:
            return False
        return len(self._commonest(first.chapter) & self._commonest(second.chapter)) >= ONE_BOOK * COMMONEST

    def mentions(self, use: Use) -> list[Sentence]:
        """The sentences of a term's chapter that have its name, in either number."""
        if use.chapter is None:
            return []
        sentences = self._corpus.chapters[use.chapter].sentences
        if use.chapter not in self._texts:
            lines = [sentence.text.lower() for sentence in sentences]
            self._texts[use.chapter] = "\n".join(lines), list(accumulate(len(line) + 1 for line in lines))
        text, ends = self._texts[use.chapter]
        root = re.sub(r"(?<=[a-z]{3})(?:ies|es|us|um|[asy])$", "", use.name.lower())
        pattern = "[ -]?".join(map(re.escape, re.split("[ -]", root))) + "(?:ies|es|us|um|as|ae|[aeisy])?(?![a-z])"
        starts = (found.start() for found in re.finditer(pattern, text))
        rows = (bisect(ends, at) for at in starts if not (root.isascii() and "a" <= text[at - 1 : at] <= "z"))
        return [sentences[row] for row in dict.fromkeys(rows) if row < len(sentences)]

    def _across_languages(self, first: Use, second: Use, name: str, *, doubtful: bool, phrase: bool) -> Judgement:
        """The names of two chapters' other terms, glosses included, are all that they can have in common."""
        ones, others = (
            {key for key in self._names.get(use.chapter, ()) if has_chinese(key) == has_chinese(name)}
            for use in (first, second)
        )
        shared, fewest = len((ones & others) - HOMONYMS - {name_key(name)}), min(len(ones), len(others))
        unrelated = not shared and fewest >= 10
        if phrase or shared >= max(2, fewest / 10) or not (doubtful or unrelated):
            return Judgement(Verdict.SAME, SOME + shared / 100)
        return Judgement(Verdict.DIFFERENT if doubtful and unrelated else Verdict.UNSURE, shared / 100)

    def _gist(self, use: Use) -> np.ndarray:
        """The encoder's vector of what is said about it, less that of the name, which all its senses share."""
        if use not in self._gists:
            assert self._encoder is not None
            sentences = [self._corpus.sentences[number].text[:200] for number in self._around(use)[:4]]
            vectors = self._encoder.embed([use.name, *filter(None, [use.definition, use.text, *sentences])])
            gist = vectors[1:].sum(axis=0)
            gist -= (gist @ vectors[0]) * vectors[0]
            self._gists[use] = gist / max(float(np.linalg.norm(gist)), 1e-9)
        return self._gists[use]

    def _around(self, use: Use) -> list[int]:
        numbers = [sentence.number for sentence in self.mentions(use)]
        chosen = dict.fromkeys(numbers[:: len(numbers) // MAX_SENTENCES + 1])
        sentences = self._corpus.sentences
        for number in list(chosen):
            if len(numbers) < 3 or len(self._words[number]) < 6:  # a bullet or a heading says little by itself
                near = sentences[max(0, number - 2) : number + 3]
                chosen |= dict.fromkeys(each.number for each in near if each.chapter == use.chapter)
        return list(chosen)

    def _commonest(self, chapter: int) -> set[str]:
        if chapter not in self._common:
            counts = Counter(
                key for each in self._corpus.chapters[chapter].sentences for key in self._words[each.number]
            )
            self._common[chapter] = {key for key, _count in counts.most_common(COMMONEST)}
        return self._common[chapter]

    def _topic(self, chapter: int) -> Profile:
        if chapter not in self._topics:
            numbers = (sentence.number for sentence in self._corpus.chapters[chapter].sentences)
            self._topics[chapter] = self._profile(Counter(key for each in numbers for key in self._words[each]), None)
        return self._topics[chapter]

    def _profile(self, counts: Counter[str], use: Use | None) -> Profile:
        own = {key for name in use.names for key in _keys(split_words(name))} if use else ()
        size, holders = len(self._words) + 20, self._holders
        weights = [
            (count**0.75 * math.log(size / (2 + holders[key])) ** 2, key)
            for key, count in counts.items()
            if key not in own
        ]
        kept = sorted(weights, reverse=True)[: MAX_WORDS if use else 4 * MAX_WORDS]
        length = math.hypot(*(weight for weight, _key in kept))
        return {key: weight / length for weight, key in kept}

    @cached_property
    def _names(self) -> dict[int | None, set[str]]:
        names: dict[int | None, set[str]] = defaultdict(set)
        for use in self._uses:
            if use.chapter is not None:
                names[use.chapter].update(map(name_key, [*use.names, *use.aliases]))
        return names

    @cached_property
    def _words(self) -> list[tuple[str, ...]]:
        return [tuple(dict.fromkeys(_keys(sentence.words))) for sentence in self._corpus.sentences]

    @cached_property
    def _holders(self) -> Counter[str]:
        return Counter(key for keys in self._words for key in keys)


def cosine(first: Profile, second: Profile) -> float:
    return math.fsum(first[key] * second[key] for key in first.keys() & second.keys())


def _keys(words: Iterable[Word]) -> list[str]:
    return [key for word in words if word.tag != "number" and (key := _root(word.key))]


@lru_cache(maxsize=100_000)
def _root(key: str) -> str:
    """Six letters stand for an English word's stem, at a fraction of a stemmer's cost."""
    telling = len(key) > (2 if key.isascii() else 1) and key not in STOP_WORDS and key not in COMMONPLACE
    return key[:6] if telling else ""
