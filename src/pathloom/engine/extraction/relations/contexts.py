"""What the text around each concept is about."""

import math
from collections import Counter
from zlib import crc32

import numpy as np

from pathloom.engine.extraction.language import STOP_WORDS
from pathloom.engine.extraction.relations.usage import Usage
from pathloom.engine.extraction.relations.wording import asserts

_WIDTH = 1024  # words are hashed, so that memory does not grow with the vocabulary


def context_vectors(usage: Usage) -> np.ndarray:
    """(concepts, width), of length 1 or 0: the sum of the TF-IDF vectors of the sections that use a concept."""
    counts: dict[int, Counter[str]] = {section: Counter() for own in usage.sections.values() for section in own}
    for sentence, section in zip(usage.corpus.sentences, usage.section_of, strict=True):
        if section in counts and (sentence.number in usage.spans or asserts(sentence.text)):
            counts[section].update([word.key for word in sentence.words])
    holders = Counter(word for count in counts.values() for word in count)
    columns = {}
    for word, held in holders.items():
        if word.isalpha() and word not in STOP_WORDS:
            code = crc32(word.encode())
            columns[word] = code % _WIDTH, math.log((len(counts) + 1) / held) * (1 if code & _WIDTH else -1)
    sections = {}
    for section, count in counts.items():
        vector = [0.0] * _WIDTH
        for word in count:
            if word in columns:
                column, weight = columns[word]
                vector[column] += weight * math.sqrt(count[word])
        sections[section] = _unit(np.array(vector, dtype=np.float32))
    vectors = np.zeros((len(usage.concepts), _WIDTH), dtype=np.float32)
    for key, row in usage.place.items():
        for section in sorted(usage.sections[key]):
            vectors[row] += sections[section]
        vectors[row] = _unit(vectors[row])
    return vectors


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / (np.linalg.norm(vector) or 1)
