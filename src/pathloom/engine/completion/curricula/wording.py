"""What the texts say of a pair of entities. No link enters here, so one reading serves every fold."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from pathloom.engine.completion.curricula.entities import Entities
from pathloom.engine.course import Concept, Passage, Text
from pathloom.engine.extraction.language import content_stems, has_chinese
from pathloom.engine.extraction.naming import MAX_PROFILE, Names, plain_names
from pathloom.engine.library.prose import plain_prose

NEAREST, NEAREST_ABROAD = 20, 3
_BATCH = 256
_WRAP = re.compile(r"(?<=[\w,])\n(?=[a-z\d(])")  # Markdown may break a line inside a sentence


def passages_of(concept: Concept) -> list[Passage]:
    """A drafted lesson is left out, since it may be written from the very links that are held out."""
    found = [each for each in concept.passages if not each.note]
    if concept.lesson and not concept.draft_lesson:
        prose = _WRAP.sub(" ", plain_prose(concept.lesson.main[: 2 * MAX_PROFILE]))
        found.append(Passage(prose, heading=concept.title.main))
    if concept.definition and not any(concept.definition in each.text for each in found):
        found.insert(0, Passage(concept.definition, heading=concept.title.main))
    return found


class Wording:
    def __init__(self, entities: Entities) -> None:
        self._entities = entities
        concepts = [each.concept for each in entities.topics]
        # Translated titles are left out: two of them may share a word that neither text has.
        titles = [" ".join(plain_names(replace(each, title=Text(each.title.main)))) for each in concepts]
        titles += [each.statement for each in entities.standards]
        bodies = ["\n".join(passage.text for passage in passages_of(each))[: 2 * MAX_PROFILE] for each in concepts]
        notes = [each.notes for each in entities.standards]
        named = [content_stems(title) for title in titles]
        told = [2 * name + content_stems(body) for name, body in zip(named, bodies + notes, strict=True)]
        holders = Counter(stem for stems in told for stem in set(stems))
        self._stems = sorted(holders)
        self.column = {stem: column for column, stem in enumerate(self._stems)}
        self.rarity = np.log((1 + len(told)) / np.array([holders[stem] for stem in self.column], float))
        # Chinese is read by pairs of characters, and a pair that one text alone has mostly straddles two words.
        self.rarity[[at for stem, at in self.column.items() if holders[stem] == 1 and has_chinese(stem)]] *= 0.4
        self.names, self.texts = self._vectors(named), self._vectors(told)
        self._name_words, self._text_words = self.names.sign(), self.texts.sign()
        self._name_shares = self.names.power(2)
        finder = Names(concepts)
        self.mentions = self._mentions(finder, bodies)  # the row's text names the column
        self.defining = self._mentions(finder, [each.definition for each in concepts])
        self.fame = np.log1p(self.mentions.sign().sum(axis=0))
        self.nearest, self.abroad = self._nearest()

    def cues(self, asked: np.ndarray, offered: np.ndarray, direction: int) -> dict[str, np.ndarray]:
        """Each is (asked, offered) or broadcasts to it. `direction` is 1 if the offered are tails, -1 heads, or 0."""

        def product(left: sparse.csr_array, right: sparse.csr_array) -> np.ndarray:
            return np.asarray((left[asked] @ right[offered].T).toarray())

        def oriented(name: str, of_asked: np.ndarray, of_offered: np.ndarray) -> dict[str, np.ndarray]:
            ahead = (1 + direction) / 2
            return {
                f"head {name}": ahead * of_asked + (1 - ahead) * of_offered,
                f"tail {name}": ahead * of_offered + (1 - ahead) * of_asked,
            }

        def named(matrix: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
            return matrix[offered][:, asked].T.toarray(), matrix[asked][:, offered].toarray()

        entities, shares, grades = self._entities, self._name_shares, self._entities.grades
        return {
            "alike": np.sqrt(product(self.texts, self.texts)),
            "names alike": product(self.names, self.names),
            **oriented("named", *named(self.mentions)),
            **oriented("defines", *named(self.defining)),
            **oriented("words in text", product(shares, self._text_words), product(self._text_words, shares)),
            **oriented("words in name", product(shares, self._name_words) ** 2, product(self._name_words, shares) ** 2),
            "head better known": direction * (self.fame[asked, None] - self.fame[offered]),
            "well known": self.fame[None, offered],
            "shared grade": grades[asked] @ grades[offered].T > 0,
            "same subject": entities.subject[asked, None] == entities.subject[offered],
        }

    def _vectors(self, texts: Sequence[Sequence[str]]) -> sparse.csr_array:
        """TF-IDF, each row of length 1."""
        rows = np.repeat(np.arange(len(texts)), [len(stems) for stems in texts])
        columns = np.array([self.column[stem] for stems in texts for stem in stems], np.int64)
        vectors = sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(texts), len(self.column)))
        vectors.data = (1 + np.log(vectors.data)) * self.rarity[vectors.indices]
        vectors.data /= np.repeat(np.sqrt(vectors.power(2).sum(axis=1)), np.diff(vectors.indptr))
        return vectors.astype(np.float32)

    def _mentions(self, finder: Names, texts: Sequence[str]) -> sparse.csr_array:
        """A single word, or one with another ending, may mean something else, so it counts for less."""
        found = sparse.dok_array((len(self._entities),) * 2, dtype=np.float32)
        for row, text in enumerate(texts):
            for column, naming in finder.find(text).items():
                if column != row and not naming.nested:
                    found[row, column] = (1 if naming.words > 1 else 0.7) * (1 if naming.exact else 0.5)
        return found.tocsr()

    def _nearest(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """Each entity's cosines with the most alike of its sort (concept or standard), and of other subjects alone."""
        size, subject = len(self._entities), self._entities.subject
        is_topic, columns = np.arange(size) < len(self._entities.topics), self.texts.T.tocsr()
        nearest, abroad = [], []
        for rows in np.array_split(np.arange(size), -(-size // _BATCH)):
            cosines = (self.texts[rows] @ columns).toarray() * (is_topic[rows, None] == is_topic)
            cosines[np.arange(len(rows)), rows] = 0
            nearest.append(_largest(cosines, NEAREST))
            abroad.append(_largest(cosines * (subject[rows, None] != subject), NEAREST_ABROAD))
        return sparse.vstack(nearest, format="csr"), sparse.vstack(abroad, format="csr")

    def shared(self, one: int, other: int) -> dict[str, float]:
        """The stems that two texts have in common, each with its part of their cosine, the largest first."""
        starts, columns, weights = self.texts.indptr, self.texts.indices, self.texts.data
        first, second = slice(*starts[one : one + 2]), slice(*starts[other : other + 2])
        common, left, right = np.intersect1d(columns[first], columns[second], assume_unique=True, return_indices=True)
        parts = weights[first][left] * weights[second][right]
        return {self._stems[common[at]]: float(parts[at]) for at in np.argsort(-parts, kind="stable") if parts[at]}


def _largest(values: np.ndarray, count: int) -> sparse.csr_array:
    columns = np.argpartition(-values, min(count, values.shape[1]) - 1)[:, :count]
    rows = np.broadcast_to(np.arange(len(values))[:, None], columns.shape)
    kept = sparse.csr_array((values[rows, columns].ravel(), (rows.ravel(), columns.ravel())), shape=values.shape)
    kept.eliminate_zeros()
    return kept
