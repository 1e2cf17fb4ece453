"""A survey's rows as an export may hold them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Measure
from pathloom.engine.surveys.disclosure import hide_small_groups
from pathloom.web.surveys.api import WAVE, Survey, Wave, dataset_of


def exported_rows(survey: Survey, wave: Wave) -> Dataset:
    """A named survey has no research set, and staff may see all of it."""
    return _hidden(survey, dataset_of(survey, research_only=not survey.is_named, wave=wave))


def rows_of(dataset: Dataset, chosen: Any) -> Dataset:
    return Dataset(tuple(replace(each, values=each.values[chosen]) for each in dataset.variables))


def stacked(parts: Sequence[Dataset]) -> Dataset:
    """The rows of all, in turn. A level that no row shows goes, or it would tell that somebody gave it."""
    variables = []
    for first in parts[0].variables:
        same = [part.by_name[first.name] for part in parts]
        values = np.concatenate([each.values for each in same])
        levels = dict.fromkeys(level for each in same for level in each.levels)
        used = set(values) if levels else set()
        variables.append(replace(first, values=values, levels=tuple(level for level in levels if level in used)))
    return Dataset(tuple(variables))


def _hidden(survey: Survey, side: Dataset) -> Dataset:
    """Background answers are hidden jointly, since together they describe a person, and other choices one by one.

    They are hidden as numbers, so that renaming a wave draws no other rows.
    """
    choices = [each for each in side.variables if each.measure is Measure.CATEGORY]
    coded = dict(side.by_name)
    for each in choices:
        numbers = {level: str(place) for place, level in enumerate(each.levels)} | {"": ""}
        coded[each.name] = replace(each, values=np.array([numbers[value] for value in each.values], dtype=object))
    asked = sorted((each for each in choices if each.name != WAVE), key=lambda each: (len(each.levels), each.name))
    background = [each.name for each in asked if survey.questionnaire.by_key[each.name].background]
    hidden = Dataset(tuple(coded.values()))
    for describing in [background, *([each.name] for each in asked if each.name not in background)]:
        hidden = hide_small_groups(hidden, describing, secret=survey.salt)
    shown = {each.name: replace(each, values=hidden.by_name[each.name].values) for each in side.variables}
    for each in choices:
        words = [each.levels[int(value)] if value else "" for value in shown[each.name].values]
        shown[each.name] = replace(each, values=np.array(words, dtype=object))
    return Dataset(tuple(shown.values()))
