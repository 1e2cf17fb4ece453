"""A set of occupations as arrays. Prepare it once for each process; ranking, gaps and similarity read it."""

from collections.abc import Iterable, Mapping

import numpy as np

from pathloom.engine.careers.occupation import RIASEC, Occupation
from pathloom.engine.careers.vocabulary import SKILLS

SKILL_IDS = tuple(SKILLS)
COLUMNS = {skill: column for column, skill in enumerate(SKILL_IDS)}
_LEAST_SPREAD = 0.1  # of importance: a skill on which occupations hardly differ sets none of them apart
_FULL_PROFILE = 30  # needs; O*NET's knowledge areas alone are 33


class CareerMap:
    """Arrays have a row for each occupation and a column for each skill."""

    def __init__(self, occupations: Iterable[Occupation] | Mapping[str, Occupation]) -> None:
        given = occupations.values() if isinstance(occupations, Mapping) else occupations
        self.by_key = {occupation.key: occupation for occupation in given}
        self.occupations = tuple(sorted(self.by_key.values(), key=lambda each: (each.title.casefold(), each.key)))
        self.rows = {occupation.key: row for row, occupation in enumerate(self.occupations)}
        self.importance, self.level = np.zeros((2, len(self), len(SKILL_IDS)))
        self.interests = np.zeros((len(self), len(RIASEC)))
        for row, occupation in enumerate(self.occupations):
            needs = {COLUMNS[skill]: need for skill, need in occupation.needs.items() if skill in COLUMNS}
            self.importance[row, list(needs)] = [need.importance for need in needs.values()]
            self.level[row, list(needs)] = [need.level for need in needs.values()]
            self.interests[row] = occupation.interests or 0
        self.zones = np.array([each.zone for each in self.occupations], dtype=int)
        names = np.array([each.direction for each in self.occupations], dtype=str)
        directions, self.direction_of = np.unique(names, return_inverse=True)
        self.directions: list[str] = directions.tolist()
        self.profiled = np.asarray(self.importance.any(axis=1))
        self.has_interests = np.asarray(self.interests.any(axis=1))
        # A full survey rates every skill and a short profile lists only the main ones, so each is set among its like.
        self._full = np.array([len(each.needs) >= _FULL_PROFILE for each in self.occupations], dtype=bool)
        self.distinctive = self.standardised(self.importance)
        # Importance, times a factor from 0.25 to 2 that is 1 where the skill matters as much as it usually does.
        self.weight = self.importance * np.clip(1 + self.distinctive / 2, 0.25, 2)
        self.skill_shape = unit_rows(self.distinctive)
        self.interest_shape = unit_rows(self.interests - self.interests.mean(axis=1, keepdims=True))

    def __len__(self) -> int:
        return len(self.occupations)

    def standardised(self, values: np.ndarray) -> np.ndarray:
        """Standard scores by skill; zeros for an occupation with no profile."""
        scores = np.zeros_like(values)
        for group in (self.profiled & self._full, self.profiled & ~self._full):
            if group.any():
                among = values[group]
                scores[group] = (among - among.mean(axis=0)) / np.maximum(among.std(axis=0), _LEAST_SPREAD)
        return scores


def unit_rows(values: np.ndarray) -> np.ndarray:
    return values / np.maximum(np.linalg.norm(values, axis=-1, keepdims=True), 1e-9)
