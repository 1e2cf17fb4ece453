"""One student's list."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pathloom.engine.recommend.advice.fuzzy import Weights
from pathloom.engine.recommend.advice.knowledge import Knowledge
from pathloom.engine.recommend.advice.suggesting import Suggestion, suggest
from pathloom.engine.recommend.advice.taste import Taste
from pathloom.web.classes.api import Enrolment, Factor, goes_without
from pathloom.web.learning.api import standing_of
from pathloom.web.reading.api import Marks, marks_of
from pathloom.web.suggestions.choices import interests_of, weights_of
from pathloom.web.suggestions.shelves import MODEL_ERRORS, match_interest, new_mask, open_mask, scorer_of, shelf_of
from pathloom.web.training.api import serving_model

JOB = "suggestions"
DISLIKED = 2  # a rating up to this counts as a dismissal

logger = logging.getLogger(__name__)


def suggestions_for(
    student: Enrolment,
    count: int,
    *,
    now: datetime,
    focus: Sequence[str] = (),
    weights: Weights | None = None,
    marks: Marks | None = None,
) -> list[Suggestion]:
    """`focus` names concepts that have just gone wrong. The class's weights and her marks are read unless given."""
    if student.dropped or not student.klass.content.resources or goes_without(student, Factor.SUGGESTIONS):
        return []
    # By the hour, so that fading cannot reorder a list between reloads. Held results are not in her standing.
    standing = standing_of(student, now.replace(minute=0, second=0, microsecond=0))
    klass, marks = student.klass, marks or marks_of(student)
    version, shelf = klass.version_id, shelf_of(klass.version_id)
    knowledge = Knowledge(shelf, klass.settings, standing.learner.beliefs, standing.diagnosis, focus)
    unwanted = marks.dismissed | {key for key, rating in marks.ratings.items() if rating <= DISLIKED}
    by_graph = scorer_of(version, None)
    assert by_graph
    taste = Taste(
        by_graph,
        open_mask(klass, now) & ~shelf.mask(marks.finished | unwanted),
        shelf.rows(key for key in marks.viewed if key not in unwanted),
        tuple(match_interest(version, typed) for typed in interests_of(student)),
    )
    rest = weights or weights_of(klass), count, new_mask(klass.course_id, version, now.astimezone(UTC).date())
    # Before she has opened anything, other students' paths have nothing to say of her.
    loaded = serving_model(klass, JOB, now) if len(taste.history) else None
    if loaded and (scorer := scorer_of(version, loaded)):
        try:
            return suggest(knowledge, replace(taste, scorer=scorer, learnt=True), *rest)
        except MODEL_ERRORS:
            logger.exception("The model %s cannot score", loaded.edition)
    return suggest(knowledge, taste, *rest)
