"""How alike texts are: by their words, and by an encoder's vectors where there is one."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from pathloom.engine.extraction.language import content_stems


class Encoder(Protocol):
    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, width), each row of length 1."""

    def embed_words(self, sentences: Sequence[Sequence[str]]) -> list[np.ndarray]:
        """For each sentence (words, width): every word's vector in its context, of length 1."""


class TextIndex:
    """The cosine between TF-IDF vectors. A query costs as much as the texts that share a word with it."""

    def __init__(self, texts: Sequence[str]) -> None:
        counts = [Counter(content_stems(text)) for text in texts]
        self._size = len(texts)
        self._holders = Counter(word for count in counts for word in count)
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, count in enumerate(counts):
            for word, weight in self._vector(count).items():
                postings[word].append((row, weight))
        self._postings = {
            word: (np.array([row for row, _weight in pairs]), np.array([weight for _row, weight in pairs]))
            for word, pairs in postings.items()
        }

    def rarity(self, stem: str) -> float:
        return math.log((1 + self._size) / (1 + self._holders[stem])) + 1

    def compare(self, text: str) -> np.ndarray:
        """From 0 to 1 for each text of the index."""
        return self.compare_stems(content_stems(text))

    def compare_stems(self, stems: Sequence[str]) -> np.ndarray:
        cosines = np.zeros(self._size)
        for word, weight in self._vector(Counter(stems)).items():
            if word in self._postings:
                rows, weights = self._postings[word]
                cosines[rows] += weight * weights
        return cosines

    def _vector(self, counts: Counter[str]) -> dict[str, float]:
        weights = {word: (1 + math.log(count)) * self.rarity(word) for word, count in counts.items()}
        length = math.hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}
