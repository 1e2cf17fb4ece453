"""Making a survey, changing it, and copying it with its class."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import Questionnaire, Wording, check_questionnaire
from pathloom.errors import InputError
from pathloom.web.classes.api import Class
from pathloom.web.surveys.catalogue import background_questions, read_template
from pathloom.web.surveys.models import Box, Privacy, Response, Survey


@contextmanager
def locked(survey_id: int) -> Iterator[Survey]:
    with transaction.atomic():
        survey = Survey.objects.select_for_update(no_key=True).filter(pk=survey_id).first()
        if survey is None:
            raise InputError(_("This survey has been deleted."))
        yield survey


def create_survey(
    klass: Class,
    template: str = "",
    *,
    now: datetime,
    privacy: str = Privacy.PSEUDONYMOUS,
    title: str = "",
    background: bool = True,
) -> Survey:
    """`template` is one of TEMPLATES, or empty for a blank survey. It has no waves yet."""
    questionnaire = read_template(template) if template else Questionnaire(Wording(_("Survey")))
    if title:
        questionnaire = replace(questionnaire, title=Wording(title))
    document = with_background(questionnaire, background).to_data()
    return klass.surveys.create(template=template, privacy=Privacy(privacy), document=document, created=now)


def with_background(questionnaire: Questionnaire, wanted: bool) -> Questionnaire:
    own = tuple(each for each in questionnaire.questions if not each.background)
    present = tuple(each for each in questionnaire.questions if each.background)
    return replace(questionnaire, questions=own + ((present or background_questions()) if wanted else ()))


def is_answered(survey: Survey) -> bool:
    return (
        Response.objects.filter(wave__survey=survey).exists()
        or Box.objects.filter(wave__survey=survey).exclude(ballots=[]).exists()
    )


def has_opened(survey: Survey, now: datetime) -> bool:
    return any(wave.has_opened(now) for wave in survey.waves.all())


def change_questionnaire(survey: Survey, change: Callable[[Questionnaire], Questionnaire]) -> None:
    with locked(survey.pk) as fresh:
        changed = change(fresh.questionnaire)
        check_questionnaire(changed)
        if changed.shape != fresh.questionnaire.shape and is_answered(fresh):
            raise InputError(_("Students have answered, so only the questions' wording and order can change now."))
        survey.document, survey.questionnaire = changed.to_data(), changed
        survey.save(update_fields=["document"])


def set_privacy(survey: Survey, privacy: str, *, now: datetime) -> None:
    with locked(survey.pk) as fresh:
        if privacy != fresh.privacy and has_opened(fresh, now):
            raise InputError(_("Students have been told who can see their answers, so that cannot change."))
        survey.privacy = Privacy(privacy)
        survey.save(update_fields=["privacy"])


def delete_survey(survey: Survey) -> None:
    with locked(survey.pk) as fresh:
        if is_answered(fresh):
            raise InputError(_("A survey that has answers cannot be deleted."))
        fresh.delete()


def copy_surveys(klass: Class, source: Class, shift: timedelta, **_signal: Any) -> None:
    def shifted(moment: datetime | None) -> datetime | None:
        return moment.astimezone(klass.zone) + shift if moment else None

    for survey in source.surveys.prefetch_related("waves"):
        kept = {name: getattr(survey, name) for name in ("template", "privacy", "document", "created")}
        copy = klass.surveys.create(**kept)
        for wave in survey.waves.all():
            copy.waves.create(name=wave.name, opens=shifted(wave.opens), closes=shifted(wave.closes))
