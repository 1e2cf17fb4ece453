"""What each student has agreed to. No page shows it to anybody else."""

from datetime import datetime
from enum import StrEnum

from django.db import transaction
from django.dispatch import Signal

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.surveys.models import Consent

consent_changed = Signal()  # with `student`, and the new `changes` by purpose, inside the transaction


class Purpose(StrEnum):
    RESEARCH = "research"
    PREDICTIONS = "predictions"  # her scores beside her mastery, and as an input of predictions


def consent_of(student: Enrolment) -> Consent:
    return Consent.objects.filter(enrolment=student).first() or Consent(enrolment=student)


def set_consent(
    student: Enrolment, *, now: datetime, research: bool | None = None, predictions: bool | None = None
) -> None:
    """None leaves that choice as it is. This works in an ended class too."""
    given = {"research": research, "predictions": predictions}
    before = consent_of(student)
    if changes := {name: value for name, value in given.items() if value not in (None, getattr(before, name))}:
        with transaction.atomic():
            Consent.objects.update_or_create(enrolment=student, defaults={**changes, "changed": now})
            consent_changed.send(Consent, student=student, changes=changes, now=now)
    elif research is not None:  # a refusal is a choice too, after which she is not asked again
        Consent.objects.get_or_create(enrolment=student, defaults={"changed": now})


def consenting(klass: Class, purpose: str = Purpose.RESEARCH) -> frozenset[int]:
    """Enrolment ids. Dropped students stay in, or a teacher could find one's answers by dropping her."""
    agreed = Consent.objects.filter(enrolment__klass=klass, **{Purpose(purpose).value: True})
    return frozenset(agreed.values_list("enrolment_id", flat=True))
