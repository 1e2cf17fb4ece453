"""A first guess at a file's scales, for someone to correct."""

import re
from collections import defaultdict

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.formats.surveys.missing import likely_codes

_ITEM = re.compile(r"(.+?)(?:[ _.-]*\d{1,3}(?:[_.]?[rR]|_rev)?|_SQ\d+|\s*\[.+\])")
_NO_STEMS = frozenset({"q", "v", "var", "item", "question", "column", "题", "问题"})


def stem_of(name: str) -> str:
    """What `ATB1`, `Q13_2` and `How often [read]` share with the other items of their scales, or ""."""
    match = _ITEM.fullmatch(name)
    return match[1] if match and match[1].casefold() not in _NO_STEMS and not match[1].isdigit() else ""


def guess_scoring(dataset: Dataset) -> Scoring:
    """Ratings whose names differ only at the end make a scale. No item is ever guessed to be reversed."""
    stems: dict[str, list[Variable]] = defaultdict(list)
    for variable in dataset.variables:
        if variable.measure is Measure.RATING and (stem := stem_of(variable.name)):
            stems[stem].append(variable)
    scales = {stem: items for stem, items in stems.items() if len(items) > 1}
    seen: set[float] = set()
    for items in scales.values():
        for item in items:
            numbers = set(item.values[~np.isnan(item.values)].tolist()) | set(item.value_labels)
            seen |= numbers - set(likely_codes(numbers))
    bounds = (min(1.0, *seen), max(seen)) if len(seen) > 1 else None
    return Scoring({stem: tuple(item.name for item in items) for stem, items in scales.items()}, bounds)
