"""How well a project goes, as an outcome. Its models contest profile fit, and the winner orders students' lists.

No feature names a company: its place in a list would then tell what its past students said of it in confidence.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from math import nan
from statistics import fmean

import numpy as np
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.levels import skill_levels
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.engine.matching.fit import fit_of, skill_weights
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.accounts.api import User
from pathloom.web.impact.figures import ENDED, counted_assessment
from pathloom.web.outcomes.api import Cases, Outcome, serving_predictor
from pathloom.web.placements.api import Feedback, Place, Stage
from pathloom.web.profiles.api import Profile
from pathloom.web.projects.api import INTERNSHIP, Project
from pathloom.web.registry.api import audit_groups

KEY = "project-match"
WORST, BEST = 1, 5
FIT_STEPS = 10  # profile fit enters the contest in tenths
COMMON = 15  # cases that must ask for a skill before it is a feature
ASKS = "asks:"
LABELS = {
    "fit": _("Profile fit"),
    "level": _("Mean level in the project's skills"),
    "first": _("Level in its most important skill"),
    "weakest": _("Lowest level in its skills"),
    "missing": _("Share of its skills with no evidence"),
    "skills": _("Number of skills asked for"),
    "internship": _("It is an internship"),
    "weeks": _("Length in weeks"),
    "hours": _("Hours a week"),
}

Features = dict[str, float]


def features_of(
    skills: Sequence[str], levels: Mapping[str, float | None], *, kind: str, days: int, hours: int | None
) -> Features:
    weights, fit = skill_weights(skills), fit_of(skills, levels)
    hers = [levels.get(skill) or 0 for skill in weights] or [0]
    return {
        "fit": fit.score,
        "level": fmean(hers),
        "first": hers[0],
        "weakest": min(hers),
        "missing": sum(weights[skill] for skill in fit.missing),
        "skills": len(weights),
        "internship": kind == INTERNSHIP,
        "weeks": days / 7,
        "hours": nan if hours is None else hours,
        **{ASKS + skill: weight for skill, weight in weights.items()},
    }


def success_of(place: Place) -> float:
    """From 1 to 5: the assessment's mean mark and her own satisfaction count alike."""
    if place.left:
        return WORST
    assessment, hers = counted_assessment(place), place.her_feedback
    sides = [assessment and fmean(assessment.marks.values()), hers and hers.satisfaction]
    return fmean(each for each in sides if each)


def _known() -> QuerySet[Place]:
    """A place that was declined, or cancelled through no fault of hers, says nothing of the match."""
    judged = Exists(Feedback.objects.filter(place=OuterRef("pk"), set_aside=False))
    completed = Q(judged, left=None, placement__stage=Stage.COMPLETED)
    failed = Q(withdrew=True) | Q(placement__stage=Stage.CANCELLED, placement__no_fault=False)
    return Place.objects.filter(completed | failed, placement__stage__in=ENDED).exclude(confirmed=None)


def past_cases(now: datetime) -> Cases:
    """Each with her levels and the project's terms as they stood on the day that she was placed."""
    known = _known().filter(placement__ended__lte=now).select_related("placement", "project__company")
    places = list(known.prefetch_related("feedback", "placement__agreements"))
    rows = [_as_placed(each) for each in places]
    asked = Counter(name for row in rows for name in row if name.startswith(ASKS))
    students = [each.student_id for each in places]
    groups = audit_groups(students)
    traits = {"gender": gettext("Gender"), "age": gettext("Age"), "origin": gettext("Origin")}
    return Cases(
        _table(rows, [*LABELS, *sorted(name for name, count in asked.items() if count >= COMMON)]),
        Variable(gettext("success"), Measure.NUMBER, np.array([success_of(each) for each in places], float)),
        students,
        {name: [groups.get(pk, {}).get(trait, "") for pk in students] for trait, name in traits.items()},
        simulated=any(each.project.company and each.project.company.fictional for each in places),
    )


def _as_placed(place: Place) -> Features:
    first = place.placement.agreements.all()[0]
    days = (first.ends - first.starts).days
    return features_of(
        place.placement.skills, place.levels_before, kind=place.project.kind, days=days, hours=first.hours
    )


def _table(rows: Sequence[Features], columns: Iterable[str]) -> Dataset:
    return Dataset(
        tuple(
            Variable(name, Measure.NUMBER, np.array([row.get(name, 0) for row in rows], float), _label(name))
            for name in columns
        )
    )


def _label(name: str) -> str:
    if name in LABELS:
        return str(LABELS[name])
    skill = name.removeprefix(ASKS)
    return gettext("It asks for %(skill)s") % {"skill": SKILLS[skill].label if skill in SKILLS else skill}


def rank_projects(
    _student: User, profile: Profile, projects: Sequence[Project], now: datetime
) -> dict[int, float] | None:
    """From 0 to 1, as profile fit is."""
    if not (projects and (predictor := serving_predictor(KEY, now))):
        return None
    levels = {skill: level.shown for skill, level in skill_levels(profile.shown).items()}
    rows = [
        features_of(each.skills, levels, kind=each.kind, days=(each.ends - each.starts).days, hours=each.hours)
        for each in projects
    ]
    scores = (predictor.predict(_table(rows, predictor.columns)) - WORST) / (BEST - WORST)
    return dict(zip((each.pk for each in projects), scores.tolist(), strict=True))


def count_cases() -> int:
    return _known().count()


MATCH = Outcome(
    KEY,
    _("Project match"),
    past_cases,
    count_cases,
    _(
        "How well a project goes for a student, from 1 to 5: the company's marks and her own satisfaction, or 1 if she "
        "leaves it. It goes by her skills when she was placed and by what the project asks. The plain rules are "
        "profile fit, which orders students' lists of projects until a model beats it."
    ),
    rules=lambda table: np.round(table.by_name["fit"].values * FIT_STEPS),
)
