"""When a survey is asked. A wave closes once, so that its results never differ by one late response."""

import hmac
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.dispatch import Signal
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.surveys.blocks import deal_blocks
from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.errors import InputError
from pathloom.web.classes.api import Class, Role, require_running
from pathloom.web.surveys.building import locked
from pathloom.web.surveys.consent import consenting
from pathloom.web.surveys.models import Box, Response, Survey, Wave

MAX_WAVES = 12

wave_closed = Signal()  # with `wave`, inside the transaction


@dataclass(frozen=True)
class Rate:
    responded: int
    invited: int

    @property
    def share(self) -> float | None:
        return self.responded / self.invited if self.invited else None


TWO_WAVES, ONE_WAVE = (gettext_lazy("Before"), gettext_lazy("After")), gettext_lazy("Wave 1")


def pseudonym(survey: Survey, enrolment_id: int) -> str:
    return "p" + hmac.new(survey.salt.encode(), str(enrolment_id).encode(), "sha256").hexdigest()[:12]


def add_wave(survey: Survey, name: str, *, opens: datetime | None = None, closes: datetime | None = None) -> Wave:
    with locked(survey.pk):
        if survey.waves.count() >= MAX_WAVES:
            raise InputError(_("A survey has at most %(most)d waves.") % {"most": MAX_WAVES})
        return _save(Wave(survey=survey, name=name, opens=opens, closes=closes))


def change_wave(wave: Wave, name: str, *, opens: datetime | None, closes: datetime | None, now: datetime) -> None:
    """Once it has opened, its opening stays. Once it has closed, only its name changes."""
    with locked(wave.survey_id):
        reread(wave)
        wave.name = name
        wave.opens = wave.opens if wave.has_opened(now) else opens
        wave.closes = wave.closes if wave.closed else closes
        _save(wave)


def _save(wave: Wave) -> Wave:
    if wave.survey.waves.filter(name=wave.name).exclude(pk=wave.pk).exists():
        raise InputError(_("This survey has a wave of that name already."))
    if wave.opens and wave.closes and wave.closes <= wave.opens:
        raise InputError(_("A wave must close after it opens."))
    wave.save()
    return wave


def reread(wave: Wave) -> None:
    try:
        wave.refresh_from_db(fields=["name", "opens", "closes", "closed", "invited", "responded"])
    except Wave.DoesNotExist:
        raise InputError(_("This wave has been deleted.")) from None


def open_wave(wave: Wave, *, now: datetime) -> None:
    with locked(wave.survey_id) as survey:
        reread(wave)
        require_running(survey.klass)
        if wave.closed:
            raise InputError(_("A closed wave cannot open again. Add another wave."))
        if all(question.background for question in survey.questionnaire.questions):
            raise InputError(_("Add a question first."))
        if not wave.has_opened(now):
            wave.opens = now
            wave.closes = wave.closes if wave.closes and wave.closes > now else None
            wave.save(update_fields=["opens", "closes"])


def close_wave(wave: Wave, *, now: datetime) -> None:
    with locked(wave.survey_id) as survey:
        reread(wave)
        if wave.closed:
            return
        rate = response_rate(wave)
        wave.closed, wave.responded, wave.invited = now, rate.responded, rate.invited
        wave.save(update_fields=["closed", "responded", "invited"])
        if survey.is_anonymous:
            _seal_box(wave)
        elif not survey.is_named:  # a named survey's research set would show who consented
            _deal_responses(survey, wave)
        wave_closed.send(Wave, wave=wave)


def _seal_box(wave: Wave) -> None:
    """Forget who answered. Too few answers to hide among are erased."""
    box = Box.objects.filter(wave=wave).first()
    ballots = box.ballots if box and len(box.ballots) >= SMALLEST_GROUP else []
    blocks = deal_blocks([ballot["research"] for ballot in ballots])
    dealt = [{**ballot, "block": block} for ballot, block in zip(ballots, blocks, strict=True)]
    Box.objects.filter(wave=wave).update(answered=[], ballots=dealt)


def _deal_responses(survey: Survey, wave: Wave) -> None:
    agreed = consenting(survey.klass)
    responses = sorted(wave.responses.defer("answers"), key=lambda each: pseudonym(survey, each.enrolment_id))
    for response, block in zip(responses, deal_blocks([r.enrolment_id in agreed for r in responses]), strict=True):
        response.block = block
    Response.objects.bulk_update(responses, ["block"], batch_size=300)


def delete_wave(wave: Wave) -> None:
    with locked(wave.survey_id):
        reread(wave)
        if wave.is_released or who_answered(wave):
            raise InputError(_("A wave that has answers cannot be deleted."))
        wave.delete()


def who_answered(wave: Wave) -> set[int]:
    if wave.survey.is_anonymous:
        return set(Box.objects.filter(wave=wave).values_list("answered", flat=True).first() or ())
    return set(wave.responses.values_list("enrolment_id", flat=True))


def response_rate(wave: Wave) -> Rate:
    """Of all who were in the class since it opened, so that dropping a student does not show whether she answered.

    There is no rate by section, which could show it too.
    """
    if wave.closed:
        return Rate(wave.responded, wave.invited)
    present = Q(dropped=None) | Q(dropped__gte=wave.opens) if wave.opens else Q(dropped=None)
    responded = len(who_answered(wave))
    return Rate(responded, max(responded, wave.survey.klass.enrolments.filter(present, role=Role.STUDENT).count()))


def sweep_waves(now: datetime) -> None:
    for wave in Wave.objects.filter(closed=None, opens__lte=now, closes__lte=now):
        close_wave(wave, now=wave.closes or now)


def close_with_class(klass: Class, now: datetime, **_signal: Any) -> None:
    for wave in Wave.objects.filter(survey__klass=klass, closed=None, opens__lte=now):
        close_wave(wave, now=now)
