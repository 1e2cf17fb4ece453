"""Tests of means, between groups and over time, and the models that a plan asks for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import harmonic_mean
from typing import TypeVar

import numpy as np

from pathloom.engine.inference.anova import Anova, ancova, anova
from pathloom.engine.inference.corrections import holm
from pathloom.engine.inference.descriptives import Summary, describe_groups
from pathloom.engine.inference.means import IndependentT, PairedT, independent_t, one_sample_t, paired_t
from pathloom.engine.inference.mediation import Mediation as MediationTest
from pathloom.engine.inference.mediation import mediation
from pathloom.engine.inference.power import Design, Method, detectable_effect
from pathloom.engine.inference.regression import Moderation as ModerationTest
from pathloom.engine.inference.regression import moderation
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.engine.surveys.plan import Ancova, Mediation, Moderation, Pair, Plan
from pathloom.engine.surveys.results import (
    Adjusted,
    Change,
    Comparison,
    Gap,
    Grouping,
    Mediated,
    Moderated,
    Score,
    attempt,
    complete_rows,
)
from pathloom.engine.surveys.sample import Sample
from pathloom.engine.surveys.scoring import bounds_of
from pathloom.translation import gettext as _

Tested = TypeVar("Tested", Score, Comparison, Change, Adjusted, Moderated)


def corrected(family: Sequence[Tested]) -> tuple[Tested, ...]:
    """With Holm's p, over those that could be tested."""
    tested = {at: p for at, each in enumerate(family) if (p := _p(each)) is not None}
    adjusted = dict(zip(tested, holm(list(tested.values())).tolist(), strict=True)) if tested else {}
    return tuple(replace(each, p_holm=adjusted.get(at)) for at, each in enumerate(family))


def _p(result: Score | Comparison | Change | Adjusted | Moderated) -> float | None:
    match result:
        case Score(midpoint=test):
            return None if test is None or isinstance(test, Gap) else test.difference.p
        case Adjusted():
            return None if isinstance(result.test, Gap) else result.test.effect.test.p
        case Moderated():
            return None if isinstance(result.test, Gap) else result.test.interaction.p
    return result.p


def score(sample: Sample, measure: str) -> Score:
    values, title = sample.values(measure), sample.title(measure)
    summary = sample.describe(title, values)
    ranges = {bounds_of(sample.scoring, item) for item in sample.scoring.scales.get(measure, ())}
    bounds = ranges.pop() if len(ranges) == 1 else None
    if bounds is None or isinstance(summary, Gap):
        return Score(summary, bounds, None)
    return Score(summary, bounds, attempt(one_sample_t, values, sum(bounds) / 2, name=title))


def compare_groups(waves: Mapping[str, Sample], focus: str, column: str, measures: Sequence[str]) -> Grouping:
    sample = waves[focus]
    variable, labels = sample.categories[column], sample.groups(column)
    counts, withheld = Counter(labels), sample.withholds(column, labels, np.ones(len(sample), bool))
    summaries: dict[str, dict[str, dict[str, Summary]]] = {name: {} for name in waves}
    comparisons = []
    for name, wave in waves.items():
        for measure in measures:
            values = wave.values(measure)
            shown = wave.groups(column, ~np.isnan(values))
            withheld |= wave.withholds(column, shown, ~np.isnan(values))
            levels = [level for level in wave.categories[column].levels if level in set(shown)]
            found = attempt(describe_groups, values, shown, levels=levels, group_name=column) if levels else {}
            summaries[name][measure] = {} if isinstance(found, Gap) else found
            if name == focus:
                comparisons.append(_compare(wave, measure, values, shown, levels, column))
    listed = {level: counts[level] for level in variable.levels if counts[level]}
    return Grouping(column, variable.label or column, listed, counts[""], withheld, summaries, corrected(comparisons))


def _compare(
    sample: Sample, measure: str, values: np.ndarray, labels: np.ndarray, levels: Sequence[str], column: str
) -> Comparison:
    if len(levels) < 2:
        return Comparison(measure, _one_group(sample, column), None, None)
    title = sample.title(measure)
    test: IndependentT | Anova | Gap
    if len(levels) == 2:
        test = attempt(independent_t, values, labels, levels=levels, name=title, group_name=column)
    else:
        test = attempt(anova, values, labels, levels=levels, name=title, group_name=column)
    if isinstance(test, Gap):
        return Comparison(measure, test, None, None)
    p = test.welch.p if isinstance(test, IndependentT) else (test.welch or test.effect.test).p
    return Comparison(measure, test, p, _detectable(tuple(group.n for group in test.groups.values())))


def _one_group(sample: Sample, column: str) -> Gap:
    message = _("“%(column)s” has fewer than two groups of at least %(smallest)d, so there is nothing to compare.")
    return Gap(message % {"column": column, "smallest": sample.smallest})


@lru_cache(maxsize=64)
def _detectable(sizes: tuple[int, ...]) -> float | None:
    """Unequal groups count as equal ones of their harmonic mean, which for two is exact but for the df."""
    method = {1: Method.PAIRED, 2: Method.T}.get(len(sizes), Method.ANOVA)
    effect = attempt(detectable_effect, Design(method, max(len(sizes), 2)), len(sizes) * harmonic_mean(sizes))
    return None if isinstance(effect, Gap) else effect


def change_of_pair(sample: Sample, pair: Pair) -> Change:
    before, after = sample.values(pair.before), sample.values(pair.after)
    names = sample.title(pair.before), sample.title(pair.after)
    change = Change(pair.name or " → ".join(names), (pair.before, pair.after), *names, Gap(""), None, None)
    return _paired(sample, change, before, after)


def change_over_waves(waves: Mapping[str, Sample], names: tuple[str, str], measure: str, person: str | None) -> Change:
    """Paired where enough people can be followed, and otherwise as if the waves were different people."""
    first, later = waves[names[0]], waves[names[1]]
    before, after, title = first.values(measure), later.values(measure), later.title(measure)
    change = Change(title, (measure,), *names, Gap(""), None, None)
    if person:
        paired = _paired(later, change, _matched(first, later, before, person), after)
        if not isinstance(paired.test, Gap):
            return paired
    labels = np.array([names[0]] * len(before) + [names[1]] * len(after), dtype=object)
    test = first.too_few(title, before) or later.too_few(title, after)
    found: IndependentT | Gap
    found = test or attempt(independent_t, np.r_[before, after], labels, levels=names[::-1], name=title)
    if isinstance(found, Gap):
        return replace(change, test=found)
    return replace(change, test=found, p=found.welch.p, detectable=_detectable((_count(before), _count(after))))


def _matched(first: Sample, later: Sample, values: np.ndarray, person: str) -> np.ndarray:
    """The first wave's `values`, in the rows of the later one."""
    earlier, people = _rows_by_person(first, person), _rows_by_person(later, person)
    matched = np.full(len(later), np.nan)
    for name in people.keys() & earlier.keys():
        matched[people[name]] = values[earlier[name]]
    return matched


def _rows_by_person(sample: Sample, column: str) -> dict[object, int]:
    """A name that two rows of a wave share pairs neither."""
    people = sample.dataset.by_name[column].values.tolist()
    counts = Counter(people)
    return {name: row for row, name in enumerate(people) if name != "" and name == name and counts[name] == 1}


def _count(values: np.ndarray) -> int:
    return int(np.count_nonzero(~np.isnan(values)))


def _paired(sample: Sample, change: Change, before: np.ndarray, after: np.ndarray) -> Change:
    both = complete_rows(before, after)
    before, after = before[both], after[both]
    test: PairedT | Gap
    test = sample.too_few(change.name, before) or attempt(paired_t, before=before, after=after, name=change.name)
    if isinstance(test, Gap):
        return replace(change, test=test)
    return replace(change, test=test, p=test.difference.p, detectable=_detectable((test.n,)))


def adjust(sample: Sample, asked: Ancova) -> Adjusted:
    values, pretest = sample.values(asked.outcome), sample.values(asked.pretest)
    both = complete_rows(values, pretest)
    labels = sample.groups(asked.group, both)
    levels = _levels(sample, asked.group, labels)
    withheld = sample.withholds(asked.group, labels, both)
    if len(levels) < 2:
        message = _("“%(column)s” has fewer than two groups in which at least %(smallest)d have both scores.")
        return Adjusted(asked, Gap(message % {"column": asked.group, "smallest": sample.smallest}), withheld)
    outcome, covariate = sample.title(asked.outcome), sample.title(asked.pretest)
    test = attempt(
        ancova, values, labels, pretest, levels=levels, name=outcome, group_name=asked.group, covariate_name=covariate
    )
    return Adjusted(asked, test, withheld)


def adjust_for_wave(
    waves: Mapping[str, Sample], names: tuple[str, str], measure: str, group: str, person: str
) -> Adjusted:
    """The later wave by group, with the first as its pre-test."""
    first, later = waves[names[0]], waves[names[1]]
    values = _matched(first, later, first.values(measure), person)
    pretest = Variable(f"{later.title(measure)} ({names[0]})", Measure.NUMBER, values)
    joined = replace(later, dataset=Dataset((*later.dataset.variables, pretest)))
    return adjust(joined, Ancova(measure, pretest.name, group))


def _terms(sample: Sample, names: Sequence[str], outcomes: Sequence[np.ndarray]) -> tuple[list[np.ndarray], bool]:
    """Each as numbers, or as labels if it is a grouping; and whether any label was hidden."""
    raw = [sample.categories[name].values if name in sample.categories else sample.values(name) for name in names]
    rows = complete_rows(*raw, *outcomes)
    shown = {name: sample.groups(name, rows) for name in names if name in sample.categories}
    withheld = any(sample.withholds(name, labels, rows) for name, labels in shown.items())
    return [shown.get(name, values) for name, values in zip(names, raw, strict=True)], withheld


def _levels(sample: Sample, name: str, labels: np.ndarray) -> list[str]:
    return [each for each in sample.categories[name].levels if each in set(labels)] if name in sample.categories else []


def moderate(sample: Sample, asked: Moderation) -> Moderated:
    values, title = sample.values(asked.outcome), sample.title(asked.outcome)
    (predictor, moderator), withheld = _terms(sample, [asked.predictor, asked.moderator], [values])
    test: ModerationTest | Gap
    test = sample.too_few(title, values, predictor, moderator) or attempt(
        moderation,
        values,
        predictor,
        moderator,
        name=title,
        predictor_name=sample.title(asked.predictor),
        moderator_name=sample.title(asked.moderator),
        predictor_levels=_levels(sample, asked.predictor, predictor),
        moderator_levels=_levels(sample, asked.moderator, moderator),
    )
    return Moderated(asked, test, withheld)


def mediate(sample: Sample, asked: Mediation, plan: Plan) -> Mediated:
    values, title = sample.values(asked.outcome), sample.title(asked.outcome)
    mediators = {sample.title(name): sample.values(name) for name in asked.mediators}
    (predictor,), withheld = _terms(sample, [asked.predictor], [values, *mediators.values()])
    test: MediationTest | Gap
    test = sample.too_few(title, values, predictor, *mediators.values()) or attempt(
        mediation,
        predictor,
        mediators,
        values,
        serial=asked.serial,
        predictor_name=sample.title(asked.predictor),
        predictor_levels=_levels(sample, asked.predictor, predictor),
        name=title,
        resamples=plan.resamples,
        seed=plan.seed,
    )
    return Mediated(asked, test, withheld)
