"""Hands the outbox to the LMS, one score at a time, with no transaction open."""

import time
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from pathloom.web.lms.api import LmsError, services_of
from pathloom.web.notices.api import pause_after
from pathloom.web.passback.columns import OUT_OF, find_columns, scopes_of, scores_url
from pathloom.web.passback.models import Delivery, Feed, Score
from pathloom.web.passback.outbox import due_scores

if TYPE_CHECKING:
    from pathloom.web.lms.api import Services

MEDIA_TYPE = "application/vnd.ims.lis.v1.score+json"
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
ROUND_SECONDS = 30  # then other courses have their turn
FAILURES_IN_A_ROW = 3  # mean that the LMS is at fault, and not one score
REFUSALS = (400, 403, 404, 410, 422)
AFTER_REFUSAL = timedelta(days=1)  # by when she may have been enrolled, or the course published
TOO_EARLY, TOO_MANY = 409, 429


def send_scores(feed: Feed, now: datetime) -> int:
    """How many were refused for the first time. Raises LmsError if the LMS takes none just now."""
    columns = list(feed.columns.filter(pk__in=due_scores(feed, now).values("column")).order_by("pk"))
    if not columns:
        return 0
    refused = failures = 0
    with services_of(feed.context.platform) as lms:
        find_columns(lms, feed, columns, now)
        end = time.monotonic() + ROUND_SECONDS
        due = due_scores(feed, now).filter(column__in=columns).select_related("column", "membership__identity")
        for score in due.order_by("tries", "pk"):  # those that have failed cannot stand in the others' way
            error = _send(lms, feed, score, now)
            is_refused = bool(error and error.status in REFUSALS)
            refused += is_refused and score.state != Delivery.REFUSED
            failures = failures + 1 if error and not is_refused and error.status != TOO_EARLY else 0
            if error and (failures == FAILURES_IN_A_ROW or error.status == TOO_MANY):
                raise error
            if time.monotonic() > end:
                break
    return refused


def _send(lms: "Services", feed: Feed, score: Score, now: datetime) -> LmsError | None:
    # Moodle compares whole seconds, and a try that went unanswered may have arrived.
    stamp = max(now, score.stamp + timedelta(seconds=1)) if score.stamp else now
    row = Score.objects.filter(pk=score.pk, share=score.share)  # a turn that outlasts its lease may hold an old one
    try:
        lms.post(scores_url(score.column), scopes_of(feed.context), MEDIA_TYPE, _body(score, stamp))
    except LmsError as error:
        if error.of_token:
            raise
        is_refused = error.status in REFUSALS
        row.update(
            state=Delivery.REFUSED if is_refused else Delivery.WAITING,
            due=now + (AFTER_REFUSAL if is_refused else pause_after(score.tries + 1)),
            stamp=stamp,
            tries=score.tries + 1,
            status=error.status,
            problem=describe(error),
        )
        return error
    row.update(state=Delivery.SENT, stamp=stamp, tries=0, status=None, problem="")
    return None


def describe(error: LmsError) -> str:
    said = "" if error.body.lstrip().startswith("<") else error.body[:200]  # an error page says nothing so early
    return f"{error} {said}".strip()


def _body(score: Score, stamp: datetime) -> dict[str, Any]:
    subject = score.membership.identity.subject
    body: dict[str, Any] = {"userId": subject, "timestamp": stamp.isoformat(timespec="milliseconds")}
    if "/api/lti/courses/" in score.column.url:  # Canvas would count each change as an attempt, and perhaps a late one
        body[CANVAS_SUBMISSION] = {"new_submission": False}
    if score.share is None:
        return body | {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
    # Even for a grade so far, since Moodle and Open edX drop any other score.
    progress = {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
    return {**body, **progress, "scoreGiven": round(score.share * OUT_OF, 4), "scoreMaximum": OUT_OF}
