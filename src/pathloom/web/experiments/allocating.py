"""Drawing the arms, placing late joiners, and telling the rest of the site who gets what."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import numpy as np
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.experiments.randomisation import band_of, cut_points, randomise
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Condition, Enrolment, Factor, Spell, students_of
from pathloom.web.experiments.checks import obstacles, unassigned
from pathloom.web.experiments.designing import locked
from pathloom.web.experiments.measuring import prior_mastery, scores_on
from pathloom.web.experiments.models import Assignment, Experiment, Prior

BANDS = 3


def start_experiment(experiment: Experiment, *, by: User, now: datetime, seed: int | None = None) -> None:
    """Draws once: a second call changes nothing. No page passes a `seed`, since one could be picked for its result."""
    students = list(students_of(experiment.klass))
    basis = experiment.by_section, experiment.prior, experiment.pre_test_id
    bands = _bands(experiment, students, now)
    with locked(experiment):
        if experiment.started:
            return
        experiment.refresh_from_db(fields=["by_section", "within_sections", "prior", "pre_test"])
        if basis != (experiment.by_section, experiment.prior, experiment.pre_test_id):
            raise InputError(_("The design has just been changed. Look at it again."))
        if found := obstacles(experiment, now):
            raise InputError(found[0])
        experiment.seed = secrets.randbelow(10**9) if seed is None else seed
        experiment.started, experiment.started_by = now, by
        experiment.save(update_fields=["seed", "started", "started_by"])
        _assign(experiment, students, bands, late=False)
        _claim(experiment.klass)


def end_experiment(experiment: Experiment, *, now: datetime) -> None:
    """From now on everybody has what the class has."""
    with locked(experiment):
        if experiment.is_running:
            place_late_joiners(experiment)
            experiment.ended = now
            experiment.save(update_fields=["ended"])
            _claim(experiment.klass)


def end_with_class(klass: Class, now: datetime, **_signal: Any) -> None:
    for experiment in _running(klass):
        end_experiment(experiment, now=now)


def place_late_joiners(experiment: Experiment) -> None:
    """Whatever reads the assignment calls this first, so nobody who can have an arm meets a page without one."""
    waiting = unassigned(experiment)
    if experiment.by_section:  # alone she would count as a whole section; until she has one she has what the class has
        waiting = waiting.exclude(section=None)
    if experiment.is_running and waiting.exists():
        with locked(experiment):
            if experiment.is_running:
                _assign(experiment, list(waiting), {}, late=True)


def repeats_from_seed(experiment: Experiment) -> bool:
    """Whether the seed and the strata on record give the first draw again."""
    assert experiment.seed is not None
    rows = experiment.assignments.filter(late=False).values_list("unit", "stratum", "arm__name")
    arms = [arm.name for arm in experiment.arms.all()]
    drawn = randomise({unit: stratum for unit, stratum, _arm in rows}, arms, seed=experiment.seed)
    return all(drawn[unit] == arm for unit, _stratum, arm in rows)


class Allocator:
    def conditions_of(self, experiment_id: int, student: Enrolment) -> Mapping[str, str]:
        hers = Assignment.objects.filter(experiment=experiment_id, enrolment=student)
        conditions = hers.values_list("arm__conditions", flat=True)
        if (found := conditions.first()) is None:
            place_late_joiners(Experiment.objects.get(pk=experiment_id))
            found = conditions.first()
        return found or {}

    def conditions_in(self, experiment_id: int, factor: Factor) -> Mapping[int, str]:
        experiment = Experiment.objects.select_related("klass").get(pk=experiment_id)
        place_late_joiners(experiment)
        of_arm = {arm.pk: arm.conditions.get(factor, "") for arm in experiment.arms.all()}
        return {student: of_arm[arm] for student, arm in experiment.assignments.values_list("enrolment", "arm")}

    def spells_without(self, class_id: int, factor: Factor) -> Mapping[int, list[Spell]]:
        spells: dict[int, list[Spell]] = defaultdict(list)
        for experiment in Experiment.objects.filter(klass=class_id).exclude(started=None):
            if arms := [arm for arm in experiment.arms.all() if arm.conditions.get(factor) == Condition.OFF]:
                place_late_joiners(experiment)
                for student, since in experiment.assignments.filter(arm__in=arms).values_list("enrolment", "since"):
                    spells[student].append((since, experiment.ended))
        return spells


def _running(klass: Class) -> QuerySet[Experiment]:
    return klass.experiments.filter(started__isnull=False, ended=None)


def _claim(klass: Class) -> None:
    klass.varied = {factor.value: each.pk for each in _running(klass) for factor in each.factors}
    klass.save(update_fields=["varied"])


def _unit(experiment: Experiment, student: Enrolment) -> str:
    return f"section-{student.section_id}" if experiment.by_section else f"student-{student.pk}"


def _bands(experiment: Experiment, students: Sequence[Enrolment], now: datetime) -> dict[str, str]:
    """By unit. A section has its students' mean. Each band has room for every arm."""
    if experiment.prior == Prior.NOTHING:
        return {}
    by_mastery = experiment.prior == Prior.MASTERY
    scores = (
        prior_mastery(experiment.klass, students, now) if by_mastery else scores_on(experiment.pre_test, students, now)
    )
    of_unit = defaultdict(list)
    for student, score in zip(students, scores, strict=True):
        if not np.isnan(score):
            of_unit[_unit(experiment, student)].append(score)
    means = {unit: float(np.mean(theirs)) for unit, theirs in of_unit.items()}
    count = max(min(BANDS, len(means) // experiment.arms.count()), 1)
    cuts = cut_points(np.array(list(means.values())), count)
    name = _("band %(band)s of %(bands)d")
    return {unit: name % {"band": band_of(mean, cuts), "bands": len(cuts) + 1} for unit, mean in means.items()}


def _assign(experiment: Experiment, students: Sequence[Enrolment], bands: Mapping[str, str], *, late: bool) -> None:
    assert experiment.seed is not None and experiment.started
    arms = {arm.name: arm for arm in experiment.arms.all()}
    earlier = experiment.assignments.values_list("unit", "stratum", "arm__name")
    strata, rows = {unit: stratum for unit, stratum, _arm in earlier}, []
    for student in students:
        unit, section = _unit(experiment, student), student.section.name if student.section else ""
        parts = section if experiment.within_sections and not experiment.by_section else "", bands.get(unit, "")
        stratum = strata.setdefault(unit, ", ".join(filter(None, parts)))
        since = max(experiment.started, student.joined)
        rows.append(Assignment(enrolment=student, unit=unit, stratum=stratum, section=section, late=late, since=since))
    drawn = randomise(strata, list(arms), seed=experiment.seed, assigned={unit: arm for unit, _stratum, arm in earlier})
    for row in rows:
        row.experiment, row.arm = experiment, arms[drawn[row.unit]]
    Assignment.objects.bulk_create(rows)
