"""What a teacher should know before she randomises: the sample size, what forbids it, and what would weaken it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.experiments.planning import (
    Design,
    SampleSize,
    d_from_f,
    detectable_effect,
    power_of,
    sample_size,
)
from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.errors import InputError, NotEstimable
from pathloom.translation import comma_list
from pathloom.web.classes.api import Condition, Enrolment, Factor, students_of
from pathloom.web.experiments.designing import has_begun, outcomes_on_offer
from pathloom.web.experiments.models import FACTORS, Experiment, Measure, Prior
from pathloom.web.game.api import Mode, free_play_allowed, is_closed
from pathloom.web.surveys.api import Wave, consenting


@dataclass
class Sizing:
    students: int
    sections: int | None  # where they are what is randomised
    consents: int  # at least; see `consents_to`
    correlation: float  # the planned one, if the primary outcome has a pre-test
    needed: SampleSize | None = None
    power: float | None = None  # with those that she has, were no more lost than planned
    power_now: float | None = None  # were nobody else to consent
    detectable: float | None = None  # between the best arm and the worst, in standard deviations
    problem: str = ""


def unassigned(experiment: Experiment) -> QuerySet[Enrolment]:
    return students_of(experiment.klass).exclude(pk__in=experiment.assignments.values("enrolment"))


def consents_to(experiment: Experiment) -> int:
    """Rounded down to fives, and never everybody, so that it states no student's choice."""
    members = experiment.assignments.values_list("enrolment", flat=True)
    agreed = consenting(experiment.klass)
    if experiment.started:
        count, students = len(agreed.intersection(members)), len(members)
    else:  # dropped students count, or dropping one would show her choice
        count, students = len(agreed), students_of(experiment.klass).count()
    return max(min(count, students - 1), 0) // SMALLEST_GROUP * SMALLEST_GROUP


def _has_pre_test(experiment: Experiment) -> bool:
    """Whether the analysis will have anything to adjust the primary outcome for."""
    primary = experiment.outcomes.all()[0]
    if wave := primary.wave:
        return any(
            other.opens < wave.opens if other.opens and wave.opens else other.pk < wave.pk
            for other in wave.survey.waves.all()
        )
    return primary.measure in (Measure.TEST, Measure.SUCCESS) and experiment.pre_test_id is not None


def sizing_of(experiment: Experiment) -> Sizing:
    if experiment.started:
        units = Counter(experiment.assignments.values_list("unit", flat=True))
        sizes = tuple(units.values())
    else:
        sizes = tuple(Counter(students_of(experiment.klass).values_list("section", flat=True)).values())
    clustered = experiment.by_section and bool(sizes)
    arms, correlation = experiment.arms.count(), experiment.correlation if _has_pre_test(experiment) else 0
    sizing = Sizing(sum(sizes), len(sizes) if experiment.by_section else None, consents_to(experiment), correlation)
    try:
        design = Design(
            arms=arms,
            effect=experiment.effect,
            pretest_correlation=correlation,
            attrition=experiment.attrition,
            section_sizes=sizes if clustered else (),
            icc=experiment.icc if clustered else 0,
        )
        if clustered or not experiment.by_section:
            sizing.needed = sample_size(design, experiment.power)
        sizing.power = power_of(design, sizing.students)
        if sizing.consents >= SMALLEST_GROUP * arms:
            lost = max(design.attrition, 1 - sizing.consents / sizing.students)
            sizing.power_now = power_of(replace(design, attrition=lost), sizing.students)
        sizing.detectable = d_from_f(detectable_effect(design, sizing.students, experiment.power), arms)
    except (InputError, NotEstimable) as error:
        sizing.problem = str(error)
    return sizing


def obstacles(experiment: Experiment, now: datetime) -> list[str]:
    """Why it cannot be randomised."""
    klass, arms, found = experiment.klass, experiment.arms.count(), []
    if klass.archived:
        found.append(_("This class has ended."))
    for other in klass.experiments.filter(started__isnull=False, ended=None).exclude(pk=experiment.pk):
        for factor in (each for each in other.factors if each in experiment.factors):
            text = _("“%(title)s” is already varying this: %(factor)s. End it first.")
            found.append(text % {"title": other.title, "factor": FACTORS[factor]})
    sections = list(students_of(klass).values_list("section", flat=True))
    if len(sections) < arms:
        found.append(_("There are fewer students than arms."))
    elif experiment.by_section and None in sections:
        found.append(_("Some students have no section. Give them one on the roster."))
    elif experiment.by_section and len(set(sections)) < arms:
        found.append(_("There are fewer sections with students than arms."))
    pre_test = experiment.pre_test
    if experiment.prior == Prior.PRE_TEST and not (pre_test and pre_test.sittings.exclude(handed_in=None).exists()):
        found.append(_("Nobody has handed in the pre-test, on which the arms are to be balanced."))
    offered = outcomes_on_offer(klass)
    for outcome in experiment.outcomes.select_related("test", "wave"):
        if outcome.key not in offered:
            found.append(_("The outcome “%(title)s” is no longer in the class.") % {"title": outcome.title})
        elif has_begun(outcome, now):
            text = _("“%(title)s” has begun already, so it cannot show what the arms do. Choose a later outcome.")
            found.append(text % {"title": outcome.title})
    return found


def before_closing(experiment: Experiment, wave: Wave) -> str:
    count = consents_to(experiment)
    so_far = _("at least %(count)d") % {"count": count} if count else _("few or none")
    return _(
        "“%(title)s” can use only the answers of students who consent to research before “%(wave)s” closes. "
        "Consents so far: %(so_far)s."
    ) % {"title": experiment.title, "wave": wave.name, "so_far": so_far}


def before_ending(experiment: Experiment) -> str:
    primary = experiment.outcomes.all()[0]
    test, wave = primary.test, primary.wave
    if (test and not test.sittings.exclude(handed_in=None).exists()) or (wave and not wave.is_released):
        return _(
            "The primary outcome, “%(title)s”, has no results yet. If you end now, it will be measured after the arms "
            "have stopped differing."
        ) % {"title": primary.title}
    return ""


def _on_sections(experiment: Experiment) -> Iterator[str]:
    if experiment.started:
        if names := list(unassigned(experiment).values_list("user__name", flat=True)):
            yield _(
                "These students have no section, so they are in no arm and have what the class has: %(names)s. "
                "Give them a section on the roster, and they join its arm."
            ) % {"names": comma_list(sorted(names))}
        sizes = [*Counter(experiment.assignments.values_list("unit", flat=True)).values()]
    else:
        sizes = [
            *Counter(students_of(experiment.klass).exclude(section=None).values_list("section", flat=True)).values()
        ]
    if len(sizes) < 2 * experiment.arms.count():
        yield _(
            "An arm with only one section cannot be tested, so the report will give no conclusion. "
            "That takes two sections an arm, or a draw by student."
        )
    if any(size < SMALLEST_GROUP for size in sizes):
        yield _("A section has fewer than five students. It counts as much as a full one, so can sway the result.")


def cautions(experiment: Experiment, now: datetime) -> list[str]:
    klass, arms = experiment.klass, list(experiment.arms.all())
    found = list(_on_sections(experiment)) if experiment.by_section else []
    if experiment.started:
        offered = outcomes_on_offer(klass)
        for outcome in experiment.outcomes.all():
            if outcome.key not in offered:
                found.append(_("The outcome “%(title)s” is no longer in the class.") % {"title": outcome.title})
        waves = Wave.objects.filter(pk__in=experiment.outcomes.values("wave"))
        found += [before_closing(experiment, wave) for wave in waves if wave.is_open(now)]
    if len({tuple(arm.described) for arm in arms}) < len(arms):
        found.append(_("The site treats some of these arms alike. Any difference between them is for you to make."))
    if students_of(klass).count() < SMALLEST_GROUP * len(arms):
        found.append(_("An arm will have fewer than five students, and the report hides groups as small as that."))
    if Factor.SUGGESTIONS in experiment.factors and not klass.content.resources:
        found.append(_("The course has no resources, so there is nothing to suggest."))
    if Factor.GAME not in experiment.factors:
        return found
    games = [game for game in klass.games.all() if not is_closed(game, now)]
    if not games and not free_play_allowed(klass):
        found.append(_("No game is set and free play is off, so no arm has a game to play yet."))
    barring = any(arm.conditions.get(Factor.GAME) == Condition.OFF for arm in arms)
    for game in games:
        title = {"title": game.title}
        if game.mode == Mode.RANKED:
            found.append(_("“%(title)s” is ranked, so its dilemmas are the same in every arm that plays it.") % title)
        if barring and hasattr(game, "grading"):
            found.append(_("“%(title)s” is graded. Students in an arm with no game are excused from it.") % title)
        if not experiment.started and game.teams.exists():
            found.append(_("“%(title)s” has teams already, which will mix the arms. Disband them if you can.") % title)
    return found
