"""Taking a response. An anonymous one changes its wave's box, and no other row."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.dispatch import Signal
from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import clean_answers
from pathloom.errors import InputError
from pathloom.web.classes.api import Class, Enrolment, require_running
from pathloom.web.surveys.building import locked
from pathloom.web.surveys.models import Box, Wave
from pathloom.web.surveys.waves import reread, who_answered

receipt_withdrawn = Signal()  # with `wave`, inside the transaction


def new_receipt() -> str:
    return "-".join(secrets.token_hex(2) for _group in range(5)).upper()


def _digest(receipt: str) -> str:
    return hashlib.sha256(re.sub(r"[\W_]", "", receipt).upper().encode()).hexdigest()


def has_answered(wave: Wave, student: Enrolment) -> bool:
    if wave.survey.is_anonymous:
        return student.pk in who_answered(wave)
    return wave.responses.filter(enrolment=student).exists()


def submit_response(
    wave: Wave,
    student: Enrolment,
    answers: Mapping[str, Any],
    *,
    now: datetime,
    research: bool = False,
    receipt: str = "",
) -> str:
    """Her first response counts, and a second changes nothing.

    `research` and `receipt` are for an anonymous survey: the consent that goes with this response, and the code that
    withdraws it. Returns the receipt if the box holds it. Other surveys follow `set_consent`.
    """
    receipt = receipt or new_receipt()
    with locked(wave.survey_id) as survey:
        reread(wave)
        require_running(survey.klass)
        if student.klass_id != survey.klass_id or not student.is_student or student.dropped:
            raise InputError(_("Only the students of this class can answer."))
        if not wave.is_open(now):
            raise InputError(_("This survey is not open."))
        cleaned = clean_answers(survey.questionnaire, answers)
        if all(survey.questionnaire.by_key[key].background for key in cleaned):
            raise InputError(_("Answer at least one question before you send."))
        if not survey.is_anonymous:
            wave.responses.get_or_create(enrolment=student, defaults={"answers": cleaned})
            return ""
        box = Box.objects.filter(wave=wave).first() or Box(wave=wave)
        digest = _digest(receipt)
        if student.pk not in box.answered:
            ballot = {"receipt": digest, "answers": cleaned, "research": research, "block": None}
            box.answered = sorted([*box.answered, student.pk])
            box.ballots = sorted([*box.ballots, ballot], key=lambda each: each["receipt"])
            box.save()
        return receipt if any(ballot["receipt"] == digest for ballot in box.ballots) else ""


def follow_merge(source: Enrolment, target: Enrolment, **_signal: Any) -> None:
    """She has answered as one, so she cannot again as the other."""
    for wave in Wave.objects.filter(survey__klass=source.klass_id, survey__privacy="anonymous").order_by("survey"):
        with locked(wave.survey_id):
            box = Box.objects.filter(wave=wave).first()
            if box and source.pk in box.answered and target.pk not in box.answered:
                box.answered = sorted({*box.answered, target.pk} - {source.pk})
                box.save(update_fields=["answered"])


def withdraw_by_receipt(klass: Class, receipt: str) -> None:
    """Take an anonymous response out of research. Who asked is not kept."""
    digest = _digest(receipt)
    for wave in Wave.objects.filter(survey__klass=klass, survey__privacy="anonymous"):
        with locked(wave.survey_id):
            box = Box.objects.filter(wave=wave).first()
            if box and (hers := [ballot for ballot in box.ballots if ballot["receipt"] == digest]):
                for ballot in hers:
                    ballot["research"] = False
                box.save()
                receipt_withdrawn.send(Wave, wave=wave)
                return
    raise InputError(_("No response in this class has this receipt. Check each character."))
