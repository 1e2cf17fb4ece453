"""Grounds for a link that a teacher can check: a passage, shared words, shared neighbours, an analogous link."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from pathloom.engine.completion.curricula.entities import RELATED
from pathloom.engine.completion.curricula.knowledge import Knowledge
from pathloom.engine.completion.curricula.wording import passages_of
from pathloom.engine.course import Passage
from pathloom.engine.extraction.language import content_stems, has_chinese, split_sentences, split_words
from pathloom.engine.extraction.naming import Names
from pathloom.translation import gettext as _

LEAST_ALIKE = 0.2  # the cosine from which one text may stand for another in an analogy


def columns(matrix: sparse.csr_array, row: int) -> np.ndarray:
    return np.asarray(matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]])


def quoted(names: Sequence[str]) -> str:
    return _(", ").join(_("“%(name)s”") % {"name": name} for name in names)


def quotation(known: Knowledge, row: int, about: int) -> tuple[Passage, ...]:
    """The sentence of a concept's text that names the other or, failing that, shares the most with it."""
    topics, shared = known.entities.topics, known.wording.shared(row, about)
    finder = Names([topics[about].concept])
    sentences = _sentences(known, row)

    def merit(each: Passage) -> tuple[bool, bool, float]:
        words = sum(shared.get(stem, 0) for stem in sorted(set(content_stems(each.text))))
        return bool(finder.find(each.text)), "[ref]" not in each.text and words > 0, words

    return (max(sentences, key=merit),) if sentences else ()


def shared_words(known: Knowledge, one: int, other: int) -> list[str]:
    """As the first spells them, the most telling first."""
    shared, spelled = known.wording.shared(one, other), dict[tuple[str, ...], str]()
    text = " ".join([*(each.text for each in _sentences(known, one)), known.entities.names[one]])
    for word in sorted({each.text for each in split_words(text)}, key=lambda word: (word.istitle(), len(word), word)):
        stems = tuple(content_stems(word))
        if stems and set(stems) <= shared.keys() and len(word) > (1 if has_chinese(word) else 2):
            spelled.setdefault(stems, word)
    return [spelled[stems] for stems in sorted(spelled, key=lambda stems: -sum(map(shared.__getitem__, stems)))]


def shared_neighbours(known: Knowledge, one: int, other: int) -> list[int]:
    """Concepts alone, those with the fewest links first."""
    linked = known.structure.linked
    both = np.intersect1d(columns(linked, one), columns(linked, other))
    return sorted(both[both < len(known.entities.topics)].tolist(), key=lambda row: len(columns(linked, row)))


def analogy(known: Knowledge, head: int, relation: int, tail: int) -> tuple[int, int] | None:
    """A link of this kind that has one of these ends, and whose other end reads like the other."""
    structure, best, found = known.structure, LEAST_ALIKE, None
    options = [(head, each, (each, tail)) for each in columns(structure.backward[relation], tail)[:50].tolist()]
    options += [(tail, each, (head, each)) for each in columns(structure.forward[relation], head)[:50].tolist()]
    for end, other, link in options:
        if (alike := sum(known.wording.shared(end, other).values())) > best:
            best, found = alike, link
    return found


def analogy_reason(known: Knowledge, head: int, tail: int, link: tuple[int, int]) -> str:
    end, other, kept = (tail, link[1], head) if link[0] == head else (head, link[0], tail)
    names = known.entities.names
    return _("“%(other)s”, which reads much like “%(name)s”, is already linked to “%(kept)s”.") % {
        "name": names[end],
        "other": names[other],
        "kept": names[kept],
    }


def parallels(known: Knowledge, head: int, relation: int, tail: int) -> list[int]:
    """Those that have this link to the tail, and two others in common with the head."""
    forward, own = known.structure.forward[relation], set(columns(known.structure.forward[relation], head).tolist())
    others = columns(known.structure.backward[relation], tail)[:50].tolist() if relation != RELATED else []
    return [each for each in others if len(own.intersection(columns(forward, each).tolist())) > 1]


def _sentences(known: Knowledge, row: int) -> list[Passage]:
    passages = passages_of(known.entities.topics[row].concept)
    return [replace(each, text=sentence) for each in passages for sentence in split_sentences(each.text)]
