"""The signs of a class's students, in the same few queries for any number of them."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from django.db.models import Avg, Count, Max

from pathloom.engine.insights.reteach import RECENT_DAYS
from pathloom.web.alerts.pieces import Piece
from pathloom.web.alerts.signs import Kind, Sign, absence, falling_scores, signs_in_marks
from pathloom.web.assessments.api import Submission
from pathloom.web.classes.api import Class
from pathloom.web.insights.api import Snapshot

RECENT = timedelta(days=RECENT_DAYS)
CONCEPTS_NAMED = 3
LISTED = 900  # ids in one query


def start_of(klass: Class) -> datetime:
    return datetime.combine(klass.starts, time.min, klass.zone)


def marks_signs(pieces: list[list[Piece]]) -> list[list[Sign]]:
    found = []
    for hers in pieces:
        missed = [piece.assessment for piece in hers if piece.missed]
        named = [{"id": each.pk, "title": each.title, "game": each.is_game} for each in missed]
        found.append(list(signs_in_marks([piece.share for piece in hers if piece.share is not None], named)))
    return found


def find_signs(snapshot: Snapshot, in_marks: list[list[Sign]]) -> list[tuple[Sign, ...]]:
    """By place, the weightiest first: those in her marks, with those in her practice."""
    found = [list(hers) for hers in in_marks]
    if not found:
        return []
    for place, sign in (*_absent(snapshot), *_struggling(snapshot)):
        found[place].insert(0, sign)
    for place, sign in _falling(snapshot):
        if all(each.kind != Kind.FALLING for each in found[place]):
            found[place].append(sign)
    return [tuple(sorted(hers, key=lambda sign: -sign.points)) for hers in found]


def _absent(snapshot: Snapshot) -> Iterator[tuple[int, Sign]]:
    klass, cohort = snapshot.klass, snapshot.cohort
    start = start_of(klass)
    opened = max(start, min((klass.dates(unit.key).opens or start for unit in klass.content.units), default=start))
    if snapshot.as_of < start and not snapshot.is_log:
        return
    elsewhere = _last_seen(snapshot) if snapshot.absent else {}
    for place in snapshot.absent:
        student, last = cohort.students[place], cohort.last_answer[place]
        days = max((snapshot.as_of - (last or max(opened, student.joined))).days, 0)
        other = elsewhere.get(student.pk)
        if other and not days:  # her first day, and she was there
            continue
        seen = min((snapshot.as_of - other).days, days) if other and (last is None or other > last) else None
        yield place, absence(days, started=last is not None, seen=seen)


def _last_seen(snapshot: Snapshot) -> dict[int, datetime]:
    """By enrolment. Unreleased tests and unmarked work are no answers yet, but she was there."""
    absent = [each.pk for each in snapshot.students_at(snapshot.absent)]
    answers = snapshot.activity().filter(occurred__lte=snapshot.as_of)
    work = Submission.objects.filter(work__klass=snapshot.klass, submitted__lte=snapshot.as_of)
    if len(absent) <= LISTED:
        answers, work = answers.filter(enrolment__in=absent), work.filter(enrolment__in=absent)
    times = [
        *answers.values_list("enrolment").annotate(last=Max("occurred")),
        *work.values_list("enrolment").annotate(last=Max("submitted")),
    ]
    return dict(sorted(times))


def _struggling(snapshot: Snapshot) -> Iterator[tuple[int, Sign]]:
    grid = snapshot.grid
    for place in snapshot.struggling:
        weak, recent = grid.weak_concepts([place]), snapshot.recent.get(place)
        titles = [grid.course.concept_by_key[key].title for key in weak[:CONCEPTS_NAMED]]
        facts = {
            "weak": len(weak),
            "judged": int(grid.judged[:, place].sum()),
            "concepts": [title.main for title in titles],
            "translations": {
                code: [each.in_language(code) for each in titles] for title in titles for code in title.translations
            },
            "recent": list(recent) if recent and recent.is_failing else None,
        }
        yield place, Sign(Kind.STRUGGLING, 2, facts)


def _falling(snapshot: Snapshot) -> Iterator[tuple[int, Sign]]:
    rows = snapshot.latest_tries(2 * RECENT).exclude(snapshot.within(RECENT))
    for pk, tasks, score in rows.values_list("enrolment").annotate(Count("pk"), mean=Avg("score")):
        place = snapshot.place_of.get(pk, -1)
        if place in snapshot.recent and (sign := falling_scores((tasks, score), snapshot.recent[place])):
            yield place, sign
