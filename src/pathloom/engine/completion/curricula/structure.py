"""What some of a graph's links, and the order of teaching, say of a pair of entities."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

from pathloom.engine.completion.curricula.entities import RELATED, RELATIONS, Entities, both_ways


class Structure:
    """It sees `triples` and no other link. `nearest` holds the cosines between entities with like texts."""

    def __init__(self, entities: Entities, triples: np.ndarray, nearest: sparse.csr_array) -> None:
        self._entities = entities
        triples, size = both_ways(triples), len(entities)
        by_kind = (triples[triples[:, 1] == kind] for kind in range(len(RELATIONS)))
        self.forward = [_matrix(own[:, 0], own[:, 2], size) for own in by_kind]
        self.backward = [each.T.tocsr() for each in self.forward]
        linked = _matrix(triples[:, 0], triples[:, 2], size)
        self.linked = (linked + linked.T).sign()
        self._degree = self.linked.sum(axis=1)
        self._spread = _by_row(self.linked, 1 / np.sqrt(1 + self._degree))
        weights = nearest.power(2)
        self._nearest = _by_row(weights, 1 / (0.01 + weights.sum(axis=1)))
        self._close = nearest.maximum(nearest.T)
        _places, place = np.unique(entities.band * size + entities.unit, return_inverse=True)
        groups = {"grade": entities.band, "unit": entities.unit, "unit and grade": place}
        self._groups = {name: _matrix(np.arange(size), group, size) for name, group in groups.items()}

    def cues(self, asked: np.ndarray, offered: np.ndarray, relation: int, direction: int) -> dict[str, np.ndarray]:
        """As `Wording.cues`."""

        def at(rows: sparse.csr_array) -> np.ndarray:
            return np.asarray(rows[:, offered].toarray())

        entities = self._entities
        onward, back = self.forward[relation], self.backward[relation]
        if direction < 0:
            onward, back = back, onward
        own, uses = onward[asked], back.sum(axis=1)
        two_steps = self.linked[asked] @ self._spread
        by_text = at(self._nearest[asked] @ onward)
        same_course = entities.course[asked, None] == entities.course[offered]
        gap = offered - asked[:, None]
        shares = {}
        for name, members in self._groups.items():
            peers = members[asked] @ (members.T @ onward)
            counts, total = at(peers), peers.sum(axis=1)[:, None]
            shares[f"used in the {name}"] = np.log1p(counts)
            shares[f"share in the {name}"] = np.sqrt(counts / (1 + total))
        return {
            "shared neighbours": np.log1p(2 * at(two_steps)),
            "three steps": np.log1p(at(two_steps @ self._spread)),
            "used with the same": np.log1p(at(_by_column(own, 1 / np.sqrt(1 + uses)) @ back @ onward)),
            "used by the alike": np.sqrt(by_text),
            "like those used": np.sqrt(at(own @ self._close)),
            "near the alike": np.sqrt(at(self._nearest[asked] @ self.linked)),
            "uses": np.log1p(uses[None, offered]),
            "unused": uses[None, offered] == 0,
            "degree": np.log1p(self._degree[None, offered]),
            "linked otherwise": at(self.linked[asked]),
            "implied": _reached(onward, asked, offered) if relation != RELATED else np.zeros((1, 1)),
            "circular": _reached(back, asked, offered) if relation != RELATED else np.zeros((1, 1)),
            "same unit": entities.unit[asked, None] == entities.unit[offered],
            "taught nearby": same_course / np.sqrt(np.maximum(1, abs(gap))),
            "taught in order": same_course * direction * np.sign(gap),
            **shares,
        }


def _reached(links: sparse.csr_array, asked: np.ndarray, offered: np.ndarray) -> np.ndarray:
    reached = np.zeros((len(asked), links.shape[0]), bool)
    for row in np.flatnonzero(np.diff(links.indptr)[asked]):
        reached[row, breadth_first_order(links, asked[row], return_predecessors=False)[1:]] = True
    return reached[:, offered]


def _matrix(rows: np.ndarray, columns: np.ndarray, size: int) -> sparse.csr_array:
    places = (rows.astype(np.int32), columns.astype(np.int32))
    return sparse.csr_array((np.ones(len(rows)), places), shape=(size, size)).sign()


def _by_row(matrix: sparse.csr_array, factors: np.ndarray) -> sparse.csr_array:
    return (sparse.diags_array(factors) @ matrix).tocsr()


def _by_column(matrix: sparse.csr_array, factors: np.ndarray) -> sparse.csr_array:
    return matrix @ sparse.diags_array(factors)
