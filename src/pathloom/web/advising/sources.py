"""What advice rests on that is the same for every student, which each process prepares once."""

from datetime import datetime
from functools import lru_cache

import numpy as np

from pathloom.engine.advising.advice import Sources
from pathloom.engine.advising.interests import appeals
from pathloom.engine.advising.prospectus import Prospectus
from pathloom.engine.recommend.recommender import Recommender, Scorer
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.registry.api import Calendar
from pathloom.web.training.api import site_model

JOB = "course-advice"
FEEDBACK = "course"  # the kind, among careers' feedback

_prepared: list[tuple[Calendar, Prospectus]] = []


def prospectus_of(calendar: Calendar) -> Prospectus:
    for known, prospectus in _prepared:
        if known is calendar:
            return prospectus
    prospectus = Prospectus(calendar.listings.values(), calendar.listings.keys() - calendar.offered.keys())
    _prepared[:] = [(calendar, prospectus)]
    return prospectus


def sources_of(calendar: Calendar, now: datetime) -> Sources:
    prospectus, loaded = prospectus_of(calendar), site_model(JOB, now)
    return Sources(prospectus, _appeals(prospectus), _scorer(loaded.model, prospectus) if loaded else None)


@lru_cache(maxsize=1)
def _appeals(prospectus: Prospectus) -> np.ndarray:
    return appeals(prospectus, built_in_occupations())


@lru_cache(maxsize=1)
def _scorer(model: Recommender, prospectus: Prospectus) -> Scorer:
    return model.scorer(prospectus.graph)
