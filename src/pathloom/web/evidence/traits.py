"""Entrepreneurship scores as inputs of the tracing models, and what a change of consent undoes."""

import math
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from pathloom.engine.tracing.trails import TRAITS
from pathloom.engine.tracing.traits import Measured
from pathloom.web.classes.api import Enrolment
from pathloom.web.evidence.documents import discard_documents
from pathloom.web.surveys.api import Purpose, Wave, consenting, shared_scores
from pathloom.web.training.api import traits_changed, withdraw_traits

TEMPLATE = "entrepreneurship"


def measured_traits(students: Collection[int]) -> dict[int, list[Measured]]:
    """Scores count from when their wave closed. Sooner, a forecast that moved would show who had just answered."""
    found: dict[int, list[Measured]] = {}
    for pk, wave, scores in shared_scores(students, TEMPLATE):
        if wave.closed and wave.is_released and not scores.keys().isdisjoint(TRAITS):
            traits = tuple(scores.get(name, math.nan) for name in TRAITS)
            found.setdefault(pk, []).append(Measured(wave.closed.timestamp(), traits))
    return found


def share_wave(wave: Wave, **_signal: Any) -> None:
    if wave.survey.template == TEMPLATE and wave.is_released:
        traits_changed(wave.survey.klass, consenting(wave.survey.klass, Purpose.PREDICTIONS))


def follow_consent(student: Enrolment, changes: Mapping[str, bool], now: datetime, **_signal: Any) -> None:
    if changes.get(Purpose.RESEARCH) is False:
        discard_documents(student.klass)
    if changes.get(Purpose.PREDICTIONS) is False:
        withdraw_traits(student.klass, [student.pk], now=now)
    elif changes.get(Purpose.PREDICTIONS):
        traits_changed(student.klass, [student.pk])
