"""The skills and projects that a student may put on her card. No grade follows from them."""

from dataclasses import replace
from datetime import datetime

from pathloom.engine.careers.levels import level_words, skill_levels
from pathloom.engine.careers.occupation import Basis
from pathloom.engine.careers.weighing import UNMARKED
from pathloom.web.accounts.api import User
from pathloom.web.learning.api import LogRow, Source, Standing, fold_log
from pathloom.web.placements.api import Place, Stage
from pathloom.web.profiles.api import Study, profile_of

BANDS = (0.15, 0.35, 0.55, 0.75)  # one level for each of `level_words`, so that a fit tells no more than the words do
WELL_ENOUGH = 0.5  # the score below which a piece of evidence does not show a skill


def shown_skills(student: User, now: datetime) -> dict[str, float]:
    """From her practice, and from what she did well enough, whatever its mark. Call it before a transaction."""
    profile = profile_of(student, now)
    practised = replace(profile, studies=tuple(filter(None, map(_practice_only, profile.studies))))
    evidence = (
        each if each.basis is Basis.PRACTICE else replace(each, score=UNMARKED)
        for each in practised.shown
        if each.basis is not Basis.COURSE and each.score >= WELL_ENOUGH
    )
    bands = {level_words(band): band for band in BANDS}
    return {skill: bands[level.words] for skill, level in skill_levels(evidence).items() if level.shown is not None}


def _practice_only(study: Study) -> Study | None:
    """Her mastery rests on tests and marked work too, so her practice is replayed without them."""
    rows = LogRow.objects.filter(enrolment=study.enrolment.pk, source=Source.PRACTICE)
    folded = dict(fold_log(rows, study.klass.settings)).get(study.enrolment.pk)
    if folded is None:
        return None
    return replace(study, standing=Standing(study.standing.model, folded.learner, study.standing.now))


def finished_projects(student: User) -> dict[int, str]:
    """A line for each, by the placement's id."""
    places = Place.objects.filter(student=student, left=None, placement__stage=Stage.COMPLETED)
    return {
        each.placement_id: f"{each.placement.title} · {each.project.owner_name}"
        for each in places.select_related("placement", "project__company")
    }
