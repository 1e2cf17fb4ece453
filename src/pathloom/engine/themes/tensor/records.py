"""Records of (learner, resource, tag), the filter for rare ones, and the split."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

LEARNER, RESOURCE, TAG = range(3)
HELD_OUT = 0.15


@dataclass(frozen=True, eq=False)
class Records:
    names: tuple[tuple[str, ...], ...]  # of the learners, the resources and the tags
    cells: np.ndarray  # (records, 3) places in `names`; distinct and sorted

    @classmethod
    def of(cls, records: Iterable[tuple[str, str, str]]) -> "Records":
        places: list[dict[str, int]] = [{}, {}, {}]
        codes = [own.setdefault(name, len(own)) for record in records for own, name in zip(places, record, strict=True)]
        return cls.coded([list(own) for own in places], np.array(codes, np.int64).reshape(-1, 3))

    @classmethod
    def coded(cls, names: Sequence[Sequence[str]], cells: np.ndarray) -> "Records":
        """Unused names and repeats are dropped, and the rest sorted, so that the order of the input never counts."""
        kept, columns = [], []
        for own, column in zip(names, cells.T, strict=True):
            used = sorted(np.flatnonzero(np.bincount(column)).tolist(), key=own.__getitem__)
            place = np.zeros(len(own), np.int64)
            place[used] = np.arange(len(used))
            kept.append(tuple(own[code] for code in used))
            columns.append(place[column])
        cells = np.column_stack(columns)[np.lexsort(columns[::-1])]
        return cls(tuple(kept), cells[np.diff(cells, axis=0, prepend=-1).any(axis=1)])

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.names))

    @cached_property
    def pair_of(self) -> np.ndarray:
        """Each record's place in `pairs`."""
        return np.cumsum(np.diff(self.cells[:, :TAG], axis=0, prepend=-1).any(axis=1)) - 1

    @cached_property
    def pairs(self) -> np.ndarray:
        """(pairs, 2): who used what, under whichever tags."""
        return self.cells[np.diff(self.pair_of, prepend=-1) > 0, :TAG]

    @cached_property
    def uses(self) -> np.ndarray:
        """How many learners used each resource."""
        return np.bincount(self.pairs[:, RESOURCE], minlength=self.shape[RESOURCE])

    def core(self, least: int) -> "Records":
        """The largest part in which every learner, resource and tag has at least so many records."""
        cells = self.cells
        while not (kept := np.all([np.bincount(column)[column] >= least for column in cells.T], axis=0)).all():
            cells = cells[kept]
        return Records.coded(self.names, cells)

    def split(self, seed: int) -> tuple["Records", "Records"]:
        """Those to fit on, and those held out. A pair goes with all its tags, since any one would give it away.

        Each learner gives up 15% of her pairs, rounded up or down by chance, and keeps at least one.
        """
        rng, learner = np.random.default_rng(seed), self.pairs[:, LEARNER]
        counts = np.bincount(learner)
        quota = np.minimum(np.floor(counts * HELD_OUT + rng.random(len(counts))), counts - 1)
        order = np.lexsort((rng.random(len(learner)), learner))
        held = np.zeros(len(learner), bool)
        held[order] = np.arange(len(learner)) - (np.cumsum(counts) - counts)[learner] < quota[learner]
        return Records(self.names, self.cells[~held[self.pair_of]]), Records(self.names, self.cells[held[self.pair_of]])
