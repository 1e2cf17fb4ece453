"""The whole analysis of a survey. It loads SciPy and statsmodels, so it belongs in a job or a command."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from pathloom.engine.inference.descriptives import Summary
from pathloom.engine.psychometrics.correlations import Correlations, correlate
from pathloom.engine.surveys import comparisons
from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.measurement import check_scale, check_structure, describe_item
from pathloom.engine.surveys.plan import Plan
from pathloom.engine.surveys.results import Analysis, Gap, Item, attempt
from pathloom.engine.surveys.rounding import round_parts
from pathloom.engine.surveys.sample import Sample, as_category, spelt_alike, take
from pathloom.engine.surveys.scoring import answers_in_range, bounds_of, nearest_name, numbers_of, variable_of
from pathloom.engine.surveys.tallies import tally
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

__all__ = ["Analysis", "Plan", "analyse"]

MOST_ITEMS = 300
STRAYS_NAMED = 5
TIMES = (
    (-1, r"\b(pre|before|baseline|start)|前|初"),
    (2, r"\b(follow|delayed)|追踪"),
    (1, r"\b(post|after|end|final)|后|末"),
)


def analyse(dataset: Dataset, scoring: Scoring, plan: Plan | None = None) -> Analysis:
    """Raises `InputError` for a name that is not there. What the answers cannot give becomes a `Gap`."""
    plan = plan or Plan()
    names = list(dict.fromkeys(item for members in scoring.scales.values() for item in members))
    if len(names) > MOST_ITEMS:
        raise InputError(_("The scales have more than the limit of %(limit)d items.") % {"limit": MOST_ITEMS})
    loose = [] if names or plan.measures() else _questions(dataset, plan)
    if loose:
        names = [each.name for each in loose if each.is_numeric][:MOST_ITEMS]
        scoring = replace(scoring, bounds=None, item_bounds={v.name: ends for v in loose if (ends := _ends(v))})
    waves, problems = _split(dataset, scoring, plan, names, [each.name for each in loose if not each.is_numeric])
    if not waves:
        message = _("Too few responses: nothing is shown until there are at least %(smallest)d.")
        return Analysis(0, scoring, plan, (), (message % {"smallest": plan.smallest_group},))
    focus = _focus(waves, plan)
    sample, measures = waves[focus], _measures(scoring, plan)
    items = {name: describe_item(sample, name) for name in names}
    scales = {
        name: check_scale(sample, name, [item for item in members if items[item].usable])
        for name, members in scoring.scales.items()
    }
    scores = comparisons.corrected([comparisons.score(sample, measure) for measure in measures])
    first, *later = waves
    person = plan.waves.person if plan.waves else None
    changes = [comparisons.change_over_waves(waves, (first, wave), each, person) for wave in later for each in measures]
    changes += [comparisons.change_of_pair(sample, pair) for pair in plan.pairs]
    ancovas = [comparisons.adjust(sample, each) for each in plan.ancovas]
    if plan.waves and person and focus != first and not plan.ancovas and not plan.guard_totals:
        ancovas = [
            comparisons.adjust_for_wave(waves, (first, focus), measure, group, person)
            for group in dict.fromkeys(plan.groups)
            if group != plan.waves.column
            for measure in measures
        ]
    analysis = Analysis(
        n=len(sample),
        scoring=scoring,
        plan=plan,
        notes=dataset.notes,
        problems=(*problems, *_out_of_range(waves, names), *_unusable({} if loose else items)),
        wave=focus,
        waves={
            name: {
                measure: summary
                for measure in measures
                if not isinstance(summary := wave.describe(measure, wave.values(measure)), Gap)
            }
            for name, wave in waves.items()
            if later
        },
        items=items,
        scales=scales,
        scores=dict(zip(measures, scores, strict=True)),
        correlations=_correlations(sample, [m for m, s in zip(measures, scores, strict=True) if _varies(s.summary)]),
        structure=check_structure(sample, scales, plan),
        groupings=tuple(
            comparisons.compare_groups(waves, focus, each, measures) for each in dict.fromkeys(plan.groups)
        ),
        changes=comparisons.corrected(changes),
        ancovas=comparisons.corrected(ancovas),
        moderations=comparisons.corrected([comparisons.moderate(sample, each) for each in plan.moderations]),
        mediations=tuple(comparisons.mediate(sample, each, plan) for each in plan.mediations),
        choices=tuple(
            tally(
                as_category(sample.dataset.by_name[each.name]),
                1 if each.name in plan.opinions else plan.smallest_group,
                guarded=plan.guard_totals,
            )
            for each in loose
            if each.measure is Measure.CATEGORY
        ),
    )
    return round_parts(analysis, waves) if plan.guard_totals else analysis


def _questions(dataset: Dataset, plan: Plan) -> list[Variable]:
    """What is described when there is no scale."""
    return [each for each in dataset.variables if each.name not in plan.columns()]


def _ends(variable: Variable) -> tuple[float, float] | None:
    """Of a rating's labels, if they cover its answers."""
    points = variable.value_labels
    if variable.measure is not Measure.RATING or len(points) < 2:
        return None
    low, high = min(points), max(points)
    return None if ((variable.values < low) | (variable.values > high)).any() else (low, high)


def _measures(scoring: Scoring, plan: Plan) -> list[str]:
    return list(dict.fromkeys([*scoring.scales, *plan.outcomes]))


def _split(
    dataset: Dataset, scoring: Scoring, plan: Plan, items: list[str], others: list[str]
) -> tuple[dict[str, Sample], list[str]]:
    """The waves that are large enough to show, and a sentence for each that is not."""
    terms = [name for name in plan.terms() if name not in scoring.scales]
    numeric = [name for name in plan.measures() if name not in scoring.scales]
    for name in (*numeric, *terms):
        if name not in dataset.by_name:
            advice = nearest_name(name, [*scoring.scales, *dataset.by_name])
            raise InputError(_("There is no scale or column “%(name)s”.") % {"name": name} + advice)
    for name in (*items, *numeric):
        numbers_of(dataset, name)
    worded = [name for name in terms if not dataset.by_name[name].is_numeric]
    grouping = dict.fromkeys([*plan.groups, *(each.group for each in plan.ancovas), *worded])
    timing = [name for name in (plan.waves.column, plan.waves.person) if name] if plan.waves else []
    used = _in_order(
        dataset, [*sorted({*items, *numeric, *terms} - {*worded}), *sorted(grouping), *timing, *sorted(others)]
    )
    rows = {"": np.arange(len(used))}
    message = _("In “%(name)s”, names that differ only in capitals or spaces count as one group.")
    problems = [
        message % {"name": name}
        for name in dict.fromkeys([*grouping, *timing[:1]])
        if not (variable := used.by_name[name]).is_numeric and (spelt_alike(variable) != variable.values).any()
    ]
    if plan.waves:
        wave = as_category(used.by_name[plan.waves.column])
        rows = {name: np.flatnonzero(wave.values == name) for name in _in_time(wave, plan.waves.order, dataset)}
        if (wave.values == "").any():
            problems.append(_("Responses that name no wave are left out."))
    categories = Dataset(tuple(as_category(used.by_name[name]) for name in grouping))
    waves = {}
    for name, chosen in rows.items():
        if len(chosen) >= plan.smallest_group:
            waves[name] = Sample(take(used, chosen), scoring, take(categories, chosen).by_name, plan.smallest_group)
        else:
            message = _("The wave “%(wave)s” has fewer than %(smallest)d responses, and is left out.")
            problems.append(message % {"wave": name, "smallest": plan.smallest_group})
    return waves, problems


def _in_order(dataset: Dataset, names: list[str]) -> Dataset:
    """Only these variables, with the rows sorted by them, so that no result depends on the order of a file."""
    used = Dataset(tuple(variable_of(dataset, name) for name in dict.fromkeys(names)))
    if not len(used):
        return used
    return take(used, np.lexsort([np.unique(each.values, return_inverse=True)[1] for each in used.variables[::-1]]))


def _in_time(wave: Variable, order: tuple[str, ...], dataset: Dataset) -> list[str]:
    """By name alone, "post" would come before "pre"."""
    for name in order:
        if name not in wave.levels:
            raise InputError(_("There is no wave “%(wave)s”.") % {"wave": name} + nearest_name(name, wave.levels))
    source = dataset.by_name[wave.name]
    if order or source.levels or source.is_numeric:
        return list(dict.fromkeys([*order, *wave.levels]))
    return sorted(wave.levels, key=lambda name: next((at for at, words in TIMES if re.search(words, name.lower())), 0))


def _focus(waves: Mapping[str, Sample], plan: Plan) -> str:
    if plan.waves and plan.waves.focus:
        if plan.waves.focus not in waves:
            message = _("There is no wave “%(wave)s” with enough responses.") % {"wave": plan.waves.focus}
            raise InputError(message + nearest_name(plan.waves.focus, waves))
        return plan.waves.focus
    largest = max(map(len, waves.values()))
    return next(name for name in reversed(list(waves)) if 2 * len(waves[name]) >= largest)


def _out_of_range(waves: Mapping[str, Sample], items: list[str]) -> Iterator[str]:
    for item in items:
        strays: list[float] = []
        for wave in waves.values():
            given = numbers_of(wave.dataset, item)
            strays += given[~np.isnan(given) & np.isnan(answers_in_range(wave.dataset, wave.scoring, item))].tolist()
        if strays:
            low, high = bounds_of(wave.scoring, item) or (-np.inf, np.inf)
            values = sorted(set(strays))
            listed = comma_list(f"{value:g}" for value in values[:STRAYS_NAMED]) + ", …" * (len(values) > STRAYS_NAMED)
            yield _(
                "“%(item)s” has answers out of range, which is %(low)g to %(high)g: %(values)s (%(count)d in all). "
                "They count as missing. Correct them if they are typing errors."
            ) % {"item": item, "low": low, "high": high, "values": listed, "count": len(strays)}


def _unusable(items: Mapping[str, Item]) -> Iterator[str]:
    for name, item in items.items():
        if item.constant:
            cause = _("“%(item)s” is constant: everyone gave the same answer.")
        elif isinstance(item.summary, Gap):
            cause = _("“%(item)s” has too few answers.")
        else:
            continue
        yield cause % {"item": name} + " " + _("It is left out of the reliability and factor analyses.")


def _varies(summary: Summary | Gap) -> bool:
    return not isinstance(summary, Gap) and bool(summary.sd)


def _correlations(sample: Sample, measures: list[str]) -> Correlations | Gap | None:
    if len(measures) < 2:
        return None
    values = np.column_stack([sample.values(measure) for measure in measures])
    return sample.too_few(_("all scales"), values) or attempt(correlate, values, measures)
