"""An experiment's arms and outcomes, until it is randomised."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.assessments.api import Assessment, TimedTest
from pathloom.web.classes.api import Class, Factor, lock_roster
from pathloom.web.experiments.models import CONDITIONS, Arm, Experiment, Measure, Outcome, Prior
from pathloom.web.surveys.api import Privacy, Survey, Wave, scoring_of

MOST_ARMS = 6
MOST_OUTCOMES = 20
COPIED = (
    "title",
    "hypothesis",
    "by_section",
    "within_sections",
    "prior",
    "effect",
    "power",
    "correlation",
    "attrition",
    "icc",
)

Arms = Sequence[tuple[str, Mapping[str, str]]]  # each one's name, and its conditions by factor


def ready_made_arms(factor: Factor) -> Arms:
    return [(str(name), {factor.value: condition.value}) for condition, name in CONDITIONS[factor].items()]


def outcomes_on_offer(klass: Class) -> dict[str, Outcome]:
    """Unsaved, by key. An anonymous survey's answers belong to no arm, and a named one is not for research."""
    tests = TimedTest.objects.filter(klass=klass)
    found = [Outcome(measure=Measure.TEST, title=test.title, test=test) for test in tests]
    for survey in klass.surveys.filter(privacy=Privacy.PSEUDONYMOUS).prefetch_related("waves"):
        scoring = scoring_of(survey)
        for wave in survey.waves.all():
            for key in scoring.scales:
                title = f"{scoring.titles.get(key, key)} ({survey.title}, {wave.name})"[:400]
                found.append(Outcome(measure=Measure.SCALE, title=title, wave=wave, scale=key))
    found.append(Outcome(measure=Measure.TIME, title=_("Minutes on task")))
    found.append(Outcome(measure=Measure.SUCCESS, title=_("Success by difficulty")))
    return {outcome.key: outcome for outcome in found}


def has_begun(outcome: Outcome, now: datetime) -> bool:
    """Then it cannot show what arms drawn now would do."""
    if outcome.test:
        return outcome.test.due <= now or outcome.test.sittings.exists()
    return bool(outcome.wave and outcome.wave.has_opened(now))


@contextmanager
def locked(experiment: Experiment) -> Iterator[None]:
    """Holds off every other change to the class's experiments, and reads how far this one has got."""
    with transaction.atomic():
        lock_roster(experiment.klass)
        if experiment.pk:
            state = Experiment.objects.filter(pk=experiment.pk).values_list("seed", "started", "ended").first()
            if state is None:
                raise InputError(_("This experiment has just been deleted."))
            experiment.seed, experiment.started, experiment.ended = state
        yield


def create_experiment(klass: Class, arms: Arms, outcomes: Sequence[str], **fields: Any) -> Experiment:
    """`fields` are the experiment's own: a `title` at least."""
    experiment = Experiment(klass=klass, **fields)
    save_design(experiment, arms, outcomes)
    return experiment


def save_design(experiment: Experiment, arms: Arms, outcomes: Sequence[str]) -> None:
    """`outcomes` are keys of `outcomes_on_offer`, the primary one first."""
    _check_arms(arms)
    chosen = _chosen(experiment, outcomes)
    with locked(experiment):
        _require_draft(experiment)
        if experiment.klass.experiments.filter(title=experiment.title).exclude(pk=experiment.pk).exists():
            raise InputError(
                _("This class has an experiment called “%(title)s” already.") % {"title": experiment.title}
            )
        experiment.save()
        _replace(experiment, arms, chosen)


def delete_experiment(experiment: Experiment) -> None:
    """Only a draft, so that no draw goes unrecorded."""
    with locked(experiment):
        _require_draft(experiment)
        experiment.delete()


def keep_measures(instance: TimedTest | Wave, origin: object, **_signal: Any) -> None:
    """Refuses to delete what a drawn experiment measures by, unless the whole class goes."""
    if not isinstance(origin, Assessment | Survey | Wave):
        return
    if isinstance(instance, Wave):
        name, uses = instance.name, Q(outcomes__wave=instance)
    else:
        name, uses = instance.title, Q(outcomes__test=instance) | Q(pre_test=instance)
    if experiment := Experiment.objects.filter(uses).exclude(started=None).first():
        text = _("The experiment “%(title)s” has been randomised and is measured by “%(name)s”, so that must stay.")
        raise InputError(text % {"title": experiment.title, "name": name})


def copy_experiments(klass: Class, source: Class, **_signal: Any) -> None:
    """As drafts, on the copies of their tests and waves."""
    tests = {test.title: test for test in TimedTest.objects.filter(klass=klass)}
    old_waves, new_waves = (
        Wave.objects.filter(survey__klass=each).order_by("survey", "pk") for each in (source, klass)
    )
    waves = dict(zip(old_waves, new_waves, strict=True))
    for old in source.experiments.order_by("pk"):
        pre_test = tests[old.pre_test.title] if old.pre_test else None
        new = klass.experiments.create(pre_test=pre_test, **{name: getattr(old, name) for name in COPIED})
        outcomes = [
            Outcome(
                measure=each.measure,
                title=each.title,
                test=tests[each.test.title] if each.test else None,
                wave=waves[each.wave] if each.wave else None,
                scale=each.scale,
            )
            for each in old.outcomes.all()
        ]
        _replace(new, [(arm.name, arm.conditions) for arm in old.arms.all()], outcomes)


def _replace(experiment: Experiment, arms: Arms, outcomes: Sequence[Outcome]) -> None:
    experiment.arms.all().delete()
    experiment.outcomes.all().delete()
    Arm.objects.bulk_create(Arm(experiment=experiment, name=name, conditions=dict(given)) for name, given in arms)
    for outcome in outcomes:
        outcome.experiment = experiment
    Outcome.objects.bulk_create(outcomes)


def _require_draft(experiment: Experiment) -> None:
    if experiment.started:
        raise InputError(_("This experiment has been randomised, so its design is locked and it stays on record."))


def _check_arms(arms: Arms) -> None:
    if not 2 <= len(arms) <= MOST_ARMS:
        raise InputError(_("An experiment has from 2 to %(most)d arms.") % {"most": MOST_ARMS})
    if len({name.casefold() for name, _conditions in arms if name}) < len(arms):
        raise InputError(_("Give each arm a name of its own."))
    for name, conditions in arms:
        if any(
            factor not in CONDITIONS or each not in CONDITIONS[Factor(factor)] for factor, each in conditions.items()
        ):
            raise InputError(_("The arm “%(arm)s” has a condition that the site cannot give.") % {"arm": name})


def _chosen(experiment: Experiment, keys: Sequence[str]) -> list[Outcome]:
    offered, keys = outcomes_on_offer(experiment.klass), list(dict.fromkeys(keys))
    if not 1 <= len(keys) <= MOST_OUTCOMES:
        raise InputError(_("Choose from 1 to %(most)d outcomes.") % {"most": MOST_OUTCOMES})
    if not offered.keys() >= set(keys):
        raise InputError(_("One of the outcomes is no longer in this class. Choose again."))
    if experiment.pre_test and any(offered[key].test == experiment.pre_test for key in keys):
        raise InputError(_("The pre-test cannot be an outcome too."))
    if experiment.prior == Prior.PRE_TEST and not experiment.pre_test:
        raise InputError(_("Choose the pre-test on which to balance the arms."))
    return [offered[key] for key in keys]
