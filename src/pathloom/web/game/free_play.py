"""Runs that a student starts for their own sake."""

from typing import Any

from pathloom.web.classes.api import Class
from pathloom.web.game.models import FreePlay
from pathloom.web.scenarios.api import concept_map


def free_play_allowed(klass: Class) -> bool:
    """Until the teacher says, it is on wherever the game's concepts are mapped to the course's."""
    said = FreePlay.objects.filter(klass=klass).values_list("allowed", flat=True).first()
    return bool(concept_map(klass)) if said is None else said


def allow_free_play(klass: Class, allowed: bool) -> None:
    FreePlay.objects.update_or_create(klass=klass, defaults={"allowed": allowed})


def copy_free_play(klass: Class, source: Class, **_signal: Any) -> None:
    for setting in FreePlay.objects.filter(klass=source):
        allow_free_play(klass, setting.allowed)
