"""What a teacher should know before she randomises: the sample size, what forbids it, and what would weaken it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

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
from pathloom.web.classes.api import Condition, Factor, students_of
from pathloom.web.experiments.designing import outcomes_on_offer
from pathloom.web.experiments.models import FACTORS, Experiment, Prior
from pathloom.web.game.api import Mode, free_play_allowed, is_closed


@dataclass
class Sizing:
    students: int
    sections: int | None  # where they are what is randomised
    needed: SampleSize | None = None
    power: float | None = None  # with those that she has
    detectable: float | None = None  # between the best arm and the worst, in standard deviations
    problem: str = ""


def sizing_of(experiment: Experiment) -> Sizing:
    if experiment.started:
        units = Counter(experiment.assignments.values_list("unit", flat=True))
        sizes = tuple(units.values())
    else:
        sizes = tuple(Counter(students_of(experiment.klass).values_list("section", flat=True)).values())
    clustered = experiment.by_section and bool(sizes)
    sizing, arms = Sizing(sum(sizes), len(sizes) if experiment.by_section else None), experiment.arms.count()
    try:
        design = Design(
            arms=arms,
            effect=experiment.effect,
            pretest_correlation=experiment.correlation,
            attrition=experiment.attrition,
            section_sizes=sizes if clustered else (),
            icc=experiment.icc if clustered else 0,
        )
        if clustered or not experiment.by_section:
            sizing.needed = sample_size(design, experiment.power)
        sizing.power = power_of(design, sizing.students)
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
        elif (outcome.test and outcome.test.sittings.exists()) or (outcome.wave and outcome.wave.has_opened(now)):
            text = _("“%(title)s” has begun already, so it cannot show what the arms do. Choose a later outcome.")
            found.append(text % {"title": outcome.title})
    return found


def cautions(experiment: Experiment, now: datetime) -> list[str]:
    klass, arms, found = experiment.klass, list(experiment.arms.all()), []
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
