"""An experiment's data. Scales are never in a student's row: staff know her test scores, and would know her by them."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.disclosure import hide_small_groups
from pathloom.errors import InputError
from pathloom.web.evidence.api import Document
from pathloom.web.experiments import models
from pathloom.web.experiments.sample import Sample

STUDENTS, ARMS = "students", "arms"


def data_of(document: Document) -> tuple[Dataset, Scoring]:
    sample = Sample(models.Experiment.objects.get(pk=document.subject), document.made)
    return (student_rows if document.options.get("rows") == STUDENTS else arm_rows)(sample), Scoring({})


def student_rows(sample: Sample) -> Dataset:
    experiment = sample.experiment
    if not experiment.ended:
        raise InputError(_("Students' rows can be exported once the experiment has ended."))
    described = [
        _category("arm", _("Arm, as randomised"), sample.assigned, sample.arms),
        _category("section", _("Section when assigned"), (row.section for row in sample.rows)),
        _category("stratum", _("Stratum"), (row.stratum for row in sample.rows)),
    ]
    figures = []
    if experiment.pre_test and sample.pre_test is not None:
        figures.append(_number("pre_test", f"{experiment.pre_test.title} (%)", sample.pre_test))
    tests = experiment.outcomes.filter(measure=models.Measure.TEST)
    for place, outcome in enumerate(tests, start=1):
        figures.append(_number(f"test_{place}", f"{outcome.title} (%)", sample.measure(outcome)[0].values))
    for outcome in experiment.outcomes.filter(measure=models.Measure.TIME):
        figures.append(_number("minutes", outcome.title, sample.measure(outcome)[0].values.round()))
    if experiment.outcomes.filter(measure=models.Measure.SUCCESS).exists():
        for level, (right, tried) in sample.tries.items():
            figures.append(_number(f"tried_{level}", _("Tasks tried at level %d") % level, tried))
            figures.append(_number(f"right_{level}", _("Right at the first try at level %d") % level, right))
    consenting = [
        Variable(each.name, each.measure, each.values[sample.consents], each.label, levels=each.levels)
        for each in (*described, *figures)
    ]
    hidden = hide_small_groups(Dataset(tuple(consenting)), [each.name for each in described], secret=experiment.salt)
    note = _("Only students who consent to research. Survey scales are in the summary by arm, and never in these rows.")
    return Dataset(hidden.variables, (note, *hidden.notes))


def arm_rows(sample: Sample) -> Dataset:
    rows = []
    for outcome in sample.as_trial().outcomes:
        for arm in sample.arms:
            known = outcome.values[(sample.assigned == arm) & ~np.isnan(outcome.values)]
            figures = (len(known), known.mean(), known.std(ddof=1)) if len(known) else (np.nan,) * 3
            rows.append((outcome.name, arm, (sample.assigned == arm).sum(), *figures))
    names, arms, assigned, counts, means, deviations = zip(*rows, strict=True)
    variables = (
        _category("outcome", pgettext("measured in an experiment", "Outcome"), names),
        _category("arm", _("Arm, as randomised"), arms, sample.arms),
        _number("assigned", _("Students assigned"), assigned),
        _number("n", _("Consenting students with a figure"), counts),
        _number("mean", _("Mean"), means),
        _number("sd", _("Standard deviation"), deviations),
    )
    return Dataset(variables, tuple(sample.notes))


def _category(name: str, label: str, values: Iterable[str], levels: Sequence[str] = ()) -> Variable:
    return Variable(name, Measure.CATEGORY, np.array(list(values), dtype=object), label, levels=tuple(levels))


def _number(name: str, label: str, values: Any) -> Variable:
    return Variable(name, Measure.NUMBER, np.asarray(values, dtype=float), label)
