"""One figure of mastery for each student, from the concepts on which she has answered enough."""

from collections.abc import Collection

from pathloom.web.learning.api import Cohort

STAGES = ("beginning", "developing", "secure")  # a resource's level 1, 2 or 3 suits them in turn


def mean_mastery(cohort: Cohort, keys: Collection[str] | None = None) -> dict[int, float]:
    """By enrolment, over these concepts or all. Whoever has not enough evidence is left out."""
    course, diagnosis = cohort.model.course, cohort.diagnosis
    rows = sorted(course.index[key] for key in (course.index if keys is None else keys))
    shown = diagnosis.answers[rows] >= cohort.model.settings.min_answers
    totals, counts = (diagnosis.mastery[rows] * shown).sum(axis=0), shown.sum(axis=0)
    return {each.pk: float(totals[at] / counts[at]) for at, each in enumerate(cohort.students) if counts[at]}


def stages_of(cohort: Cohort) -> dict[int, str]:
    """By the class's own thresholds of weak and strong."""
    settings, mastery = cohort.model.settings, mean_mastery(cohort)
    levels = {each.pk: mastery.get(each.pk, 0) for each in cohort.students}
    return {student: STAGES[(level >= settings.weak) + (level > settings.high)] for student, level in levels.items()}
