"""Whatever a list needs that is the same for a whole class, kept in each process. Versions and models never change."""

import logging
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from uuid import UUID

import numpy as np

from pathloom.engine.recommend.advice.interests import Interest, Matcher
from pathloom.engine.recommend.advice.shelf import Shelf
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.recommend.recommender import Scorer
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Version, read_version
from pathloom.web.reading.api import open_resources
from pathloom.web.training.api import Loaded
from pathloom.web.ui.api import CHINESE, speaking

NEW_FOR = timedelta(days=14)
MODEL_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
MOST_MASKS = 64

logger = logging.getLogger(__name__)
_open_masks: dict[tuple[UUID, tuple[bool, ...]], np.ndarray] = {}


@lru_cache(maxsize=16)
def shelf_of(version_id: UUID) -> Shelf:
    return Shelf(read_version(version_id))


@lru_cache(maxsize=1024)
def match_interest(version_id: UUID, typed: str) -> Interest:
    return _matcher(version_id).match(typed)


@lru_cache(maxsize=16)
def scorer_of(version_id: UUID, loaded: Loaded | None) -> Scorer | None:
    """None if the model cannot score this version. The default always can."""
    catalogue = shelf_of(version_id).catalogue
    if loaded is None:
        return BY_GRAPH.scorer(catalogue)
    try:
        return loaded.model.scorer(catalogue)
    except MODEL_ERRORS:
        logger.exception("The model %s cannot score", loaded.edition)
        return None


def open_mask(klass: Class, now: datetime) -> np.ndarray:
    """What the class's students may see, which changes only with the version and the units that are open."""
    key = klass.version_id, tuple(klass.dates(unit).is_open(now) for unit in klass.content.concepts_by_unit)
    if (mask := _open_masks.get(key)) is None:
        if len(_open_masks) >= MOST_MASKS:
            _open_masks.clear()
        mask = _open_masks[key] = shelf_of(klass.version_id).mask(each.key for each in open_resources(klass, now))
    return mask


@lru_cache(maxsize=32)
def new_mask(course_id: int, version_id: UUID, today: date) -> np.ndarray:
    """What has been published lately. Nothing in a course's first version is new."""
    versions = Version.objects.filter(course=course_id).order_by("number").values_list("pk", flat=True)
    before = versions.filter(published__lt=datetime.combine(today - NEW_FOR, time.min, UTC)).last() or versions[0]
    return ~shelf_of(version_id).mask(read_version(before).resource_by_key)


@lru_cache(maxsize=8)
def _matcher(version_id: UUID) -> Matcher:
    shelf = shelf_of(version_id)
    with speaking(CHINESE):  # so that it knows the keywords in both languages, whoever asks first
        return Matcher(shelf)
