"""Which of the six interests a course speaks to, read off the occupations that need its skills."""

from collections.abc import Iterable

import numpy as np

from pathloom.engine.advising.prospectus import Prospectus
from pathloom.engine.careers.occupation import RIASEC, Occupation

LEAST_OCCUPATIONS = 6


def appeals(prospectus: Prospectus, occupations: Iterable[Occupation]) -> np.ndarray:
    """(courses, interests) from -1 to 1: the mean, over its skills, of the correlation of importance with interest."""
    known = [each for each in occupations if each.needs and each.interests]
    if len(known) < LEAST_OCCUPATIONS or not prospectus.skills:
        return np.zeros((len(prospectus), len(RIASEC)))
    importance = [prospectus.over_skills({key: need.importance for key, need in each.needs.items()}) for each in known]
    correlation = _unit(np.array(importance)).T @ _unit(np.array([each.interests for each in known]))
    return prospectus.teaches @ correlation / prospectus.teaches.sum(axis=1, keepdims=True).clip(1e-9)


def _unit(columns: np.ndarray) -> np.ndarray:
    centred = columns - columns.mean(axis=0)
    return centred / np.linalg.norm(centred, axis=0).clip(1e-9)
