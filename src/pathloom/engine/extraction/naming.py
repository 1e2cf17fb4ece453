"""Which concepts a short text names, and what else is known of each concept to compare it by."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pathloom.engine.course import Concept
from pathloom.engine.extraction.language import CHINESE, content_stems, has_chinese, language_of, singular, stem
from pathloom.engine.extraction.similarity import Encoder

_PIECE = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+|[,.;:()，。；：、（）]")
MAX_PROFILE = 2_000  # characters


class Naming(NamedTuple):
    name: str
    words: int  # two Chinese characters count as one
    exact: bool  # not just the same stems, as "inherited" is for "inheritance"
    nested: bool  # inside another concept's name, as "cell" is in "cell wall"


class Names:
    """It needs no segmenter, so a web worker may use it."""

    def __init__(self, concepts: Sequence[Concept]) -> None:
        self._owners: dict[tuple[str, ...], list[tuple[int, str, list[str]]]] = defaultdict(list)
        for row, concept in enumerate(concepts):
            for name in plain_names(concept):
                pieces = _pieces(name)
                if len("".join(pieces)) > 1:
                    self._owners[_stems(pieces)].append((row, name, pieces))
        self._starts = {stems[:end] for stems in self._owners for end in range(1, len(stems) + 1)}

    def find(self, text: str) -> dict[int, Naming]:
        """By the concept's place in the list, its fullest mention."""
        pieces = _pieces(text)
        stems = _stems(pieces)
        found: dict[int, Naming] = {}
        covered = 0
        for first in range(len(stems)):
            ends, end = [], first + 1
            while end <= len(stems) and stems[first:end] in self._starts:
                ends += [end] if stems[first:end] in self._owners else []
                end += 1
            for end in ends:
                for row, name, own in self._owners[stems[first:end]]:
                    if name.isupper() and len(name) < 6 and pieces[first] not in (own[0], own[0] + "s"):
                        continue  # "IT" is not "it"
                    exact = list(map(singular, own)) == list(map(singular, pieces[first:end]))
                    words = max(1, len(own) // 2) if has_chinese(name) else len(own)
                    naming = Naming(name, words, exact, end <= covered or end < ends[-1])
                    found[row] = max(found.get(row, naming), naming, key=lambda n: (not n.nested, n.exact, n.words))
            covered = max([covered, *ends])
        return found


class Meanings:
    """An encoder's cosines between texts and concepts."""

    def __init__(self, concepts: Sequence[Concept], texts: Sequence[str], encoder: Encoder | None) -> None:
        self._size = len(concepts)
        self._vectors = None
        if encoder:
            lines = [*map(_gist, concepts), *texts]
            chinese = [language_of(line) == CHINESE for line in lines]
            unread = np.array(chinese) & (any(chinese) and not _reads_chinese(encoder))
            if not unread.all():
                read = encoder.embed([line for line, skip in zip(lines, unread, strict=True) if not skip])
                self._vectors = np.full((len(lines), read.shape[1]), np.nan, dtype=np.float32)
                self._vectors[~unread] = read

    def compare(self, at: int) -> np.ndarray:
        """The text at this place against each concept. NaN without an encoder that reads both."""
        if self._vectors is None:
            return np.full(self._size, np.nan)
        return np.asarray(self._vectors[: self._size] @ self._vectors[self._size + at])


def _reads_chinese(encoder: Encoder) -> bool:
    """An English model finds all Chinese texts alike, so it cannot pair these with their paraphrases."""
    first = ["植物进行光合作用", "企业获得利润", "计算概率", "地震摧毁房屋"]
    second = ["叶片借助阳光制造养料", "公司赚了钱", "求随机事件发生的可能性", "板块运动引起灾害"]
    return (encoder.embed(first) @ encoder.embed(second).T).argmax(axis=1).tolist() == list(range(len(first)))


def plain_names(concept: Concept) -> list[str]:
    """Without the sense in brackets. Notation such as "A|B" is no name, since every text has its own A and B."""
    names = (re.sub(r"\s*[(（][^()（）]*[)）]", "", name) for name in concept.names)
    return [name for name in dict.fromkeys(names) if has_chinese(name) or any(len(s) > 1 for s in content_stems(name))]


def profile_of(concept: Concept) -> str:
    """Its definition and passages, or its lesson where it has neither."""
    parts = [concept.definition, *(f"{each.heading}. {each.text}" for each in concept.passages)]
    return (" ".join(parts).strip() or concept.lesson.main)[:MAX_PROFILE]


def _gist(concept: Concept) -> str:
    """A line for an encoder."""
    about = concept.definition or (concept.passages[0].text if concept.passages else concept.lesson.main)
    return f"{concept.title.main}: {about[:300]}" if about else concept.title.main


def _pieces(text: str) -> list[str]:
    return _PIECE.findall(re.sub(r"['’]s\b", "", text))


def _stems(pieces: Sequence[str]) -> tuple[str, ...]:
    return tuple(stem(singular(piece)) if piece.isascii() else piece.lower() for piece in pieces)
