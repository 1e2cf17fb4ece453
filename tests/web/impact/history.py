"""Placements that have ended, written straight to the database."""

from django.utils import timezone

from pathloom.web.placements.api import COMPANY_RUBRIC, STUDENT_RUBRIC, Stage


def placed(project, student, stage=Stage.COMPLETED, *, before=None, after=None, no_fault=False, **fields):
    now = timezone.now()
    is_over = stage in (Stage.COMPLETED, Stage.CANCELLED)
    placement = project.placements.create(
        title=project.title,
        stage=stage,
        skills=project.skills,
        created=now,
        ended=now if is_over else None,
        no_fault=no_fault,
    )
    placement.agreements.create(number=1, starts=project.starts, ends=project.ends, hours=project.hours, created=now)
    fields = {"confirmed": now, "left": now if stage == Stage.CANCELLED else None} | fields
    levels = dict.fromkeys(project.skills) | (before or {})
    return placement.places.create(project=project, student=student, levels_before=levels, levels_after=after, **fields)


def feedback(place, mark, satisfaction, *, by_company=True, **fields):
    marks = dict.fromkeys(COMPANY_RUBRIC if by_company else STUDENT_RUBRIC, mark)
    place.feedback.create(by_company=by_company, marks=marks, satisfaction=satisfaction, given=timezone.now(), **fields)
    return place
