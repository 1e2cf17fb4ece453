"""A survey's rows as reports and exports may use them.

Two results can be subtracted. So the sets of people behind any two are the same, or differ by at least five. All of
them are built from each wave's two sides, those in research and the others, whose small groups are hidden once.
"""

import hmac
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure
from pathloom.engine.surveys.disclosure import hide_small_groups
from pathloom.web.surveys.api import RESPONDENT, WAVE, Survey, Wave, dataset_of

Side = TypeVar("Side")
People = set[str]


class Sides(NamedTuple, Generic[Side]):
    research: Side
    others: Side


def sides_of(survey: Survey, wave: Wave, *, for_export: bool = False) -> Sides[Dataset]:
    whole, research = (dataset_of(survey, research_only=only, wave=wave) for only in (False, True))
    left, consents = Counter(_rows(research)), np.zeros(len(whole), dtype=bool)
    for place, row in enumerate(_rows(whole)):
        consents[place] = left[row] > 0
        left[row] -= 1
    return Sides(*(_hidden(survey, rows_of(whole, chosen), for_export) for chosen in (consents, ~consents)))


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


def people_in(dataset: Dataset, group: str = "", level: str = "") -> People:
    people = dataset.by_name[RESPONDENT].values
    return set(people[dataset.by_name[group].values == level] if group else people)


def keep_apart(members: Collection[str], others: Iterable[People]) -> People:
    """As many as can be kept while differing from each of the other sets by nobody, or by a whole group."""
    kept, rivals = sorted(members), list(others)
    while len(kept) >= SMALLEST_GROUP and any(0 < len(each ^ set(kept)) < SMALLEST_GROUP for each in rivals):
        kept.pop()
    return set(kept) if len(kept) >= SMALLEST_GROUP else set()


def safe_pairs(waves: Sequence[Sides[People]], before: int, after: int) -> Sides[People]:
    """Who is paired between two waves. A later wave changes nothing in the pairs of earlier ones."""
    found: dict[tuple[int, int], Sides[People]] = {}
    for pair in sorted(combinations(range(after + 1), 2), key=lambda each: each[::-1]):
        first, second = (waves[place] for place in pair)
        rivals = [first, second, *(kept for other, kept in found.items() if set(other) & set(pair))]
        both = (first.research | first.others) & (second.research | second.others)
        consenting = first.research & second.research
        found[pair] = _apart(Sides(consenting, both - consenting), rivals)
    return found[before, after]


def safe_in_groups(pairs: Sides[People], waves: Sequence[Sides[Dataset]], group: str) -> Sides[People]:
    """Those of the pairs whose group may be used with both of their scores. The last wave gives the group."""
    by_level = {
        level: [Sides(*(people_in(side, group, level) for side in wave)) for wave in waves]
        for level in waves[-1].research.by_name[group].levels
    }
    usable = Sides(set(pairs.research), set(pairs.others))
    while True:
        kept = []
        for rivals in by_level.values():
            members = rivals[-1].research | rivals[-1].others
            kept.append(_apart(Sides(usable.research & members, usable.others & members), rivals))
        found = Sides(*(set().union(*(each[side] for each in kept)) for side in (0, 1)))
        short = [side for side in (0, 1) if 0 < len(pairs[side] - found[side]) < SMALLEST_GROUP]
        if not short:
            return found
        largest: People = max((each[short[0]] for each in kept), key=len)
        usable[short[0]].remove(max(largest))


def _apart(members: Sides[People], rivals: Sequence[Sides[People]]) -> Sides[People]:
    research = keep_apart(members.research, [each.research for each in rivals])
    wholes = [(each.research | each.others) ^ research for each in rivals]
    return Sides(research, keep_apart(members.others, [*(each.others for each in rivals), *wholes]))


def _rows(dataset: Dataset) -> list[str]:
    return [repr(row) for row in zip(*(each.values.tolist() for each in dataset.variables), strict=True)]


def _hidden(survey: Survey, side: Dataset, for_export: bool) -> Dataset:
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
    given = [replace(coded[name], name=f"given {name}") for name in background]  # carried along as the rows are sorted
    hidden = Dataset((*coded.values(), *given))
    for describing in [background, *([each.name] for each in asked if each.name not in background)]:
        hidden = hide_small_groups(hidden, describing, secret=survey.salt)
    if not for_export:
        _give_back(hidden, background, survey.salt)
    shown = {each.name: replace(each, values=hidden.by_name[each.name].values) for each in side.variables}
    for each in choices:
        words = [each.levels[int(value)] if value else "" for value in shown[each.name].values]
        shown[each.name] = replace(each, values=np.array(words, dtype=object))
    return Dataset(tuple(shown.values()))


def _give_back(hidden: Dataset, background: Sequence[str], secret: str) -> None:
    """A report has one grouping at a time, so it can take back blanked answers, a whole group at once."""
    lots = [hmac.digest(secret.encode(), row.encode(), "sha256") for row in _rows(hidden)]
    shown = {name: hidden.by_name[name].values for name in background}
    for name, values in shown.items():
        given = hidden.by_name[f"given {name}"].values
        rivals = [each == level for other, each in shown.items() if other != name for level in set(each)]
        for level in sorted(set(given) - {""}):
            blank = values == ""
            back = sorted(np.flatnonzero(blank & (given == level)).tolist(), key=lots.__getitem__)
            while len(back) >= SMALLEST_GROUP:
                members = values == level
                members[back] = True
                gaps = [blank.sum() - len(back), *((members != each).sum() for each in rivals)]
                if not any(0 < gap < SMALLEST_GROUP for gap in gaps):
                    values[back] = level
                    break
                back.pop()
