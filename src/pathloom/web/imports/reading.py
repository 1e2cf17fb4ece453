"""Reading an upload, and what its preview says."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.logs.reading import Log, read_log
from pathloom.formats.roster import MAX_STUDENTS
from pathloom.translation import comma_list
from pathloom.web.imports.concepts import takes_new_concepts
from pathloom.web.imports.matching import Matches, Tally
from pathloom.web.imports.models import Status, Upload

CLOCK_ERROR = timedelta(minutes=5)
LONGEST_SPAN = timedelta(days=25 * 365)
FADES_AFTER = timedelta(days=14)
NAMED = 50  # learners of each kind in a summary


@dataclass(frozen=True)
class Summary:
    """What an import will do, or did."""

    layout: str
    columns: dict[str, str]
    rows: int
    new_answers: int
    known_answers: int
    new_learners: int
    matched_learners: int
    some_new: list[str]
    some_matched: list[tuple[str, str]]  # the log's id, and the student's name
    concepts: list[str]  # titles in the class's course, or for a new class the log's names
    added: list[str]  # the log's names for the concepts that an existing class gains
    start: float  # seconds since 1970, as the class will hold them
    end: float
    notes: list[str]
    warnings: list[str]
    left_out: list[str]


def read_upload(upload: Upload) -> Log:
    course = upload.klass.content if upload.klass else None
    with upload.path.local() as path:
        log = read_log(
            path,
            name=upload.name,
            columns=upload.columns,
            course=course,
            day_first=upload.day_first,
            zone=ZoneInfo(upload.time_zone),
            latest=upload.uploaded + CLOCK_ERROR,
            quiz=upload.quiz,
            grow=takes_new_concepts(upload),
        )
    if len(log.learners) > MAX_STUDENTS:
        message = _("%(file)s has more than the limit of %(limit)s learners. Check which column names them.")
        raise InputError(message % {"file": upload.name, "limit": f"{MAX_STUDENTS:,}"})
    if not log.timed and log.end - log.start > LONGEST_SPAN.total_seconds():
        message = _("%(file)s: read as seconds, “%(column)s” spans over 25 years. Import without the time column.")
        raise InputError(message % {"file": upload.name, "column": log.columns["time"]})
    return log


def summarise(upload: Upload, log: Log, matches: Matches, tally: Tally) -> dict[str, Any]:
    end = log.end if log.timed else upload.uploaded.timestamp()
    known = upload.klass.content.concept_by_key if upload.klass else None
    summary = Summary(
        layout=log.layout,
        columns=log.columns,
        rows=log.rows,
        new_answers=tally.new,
        known_answers=tally.known,
        new_learners=len(matches.new),
        matched_learners=len(matches.students),
        some_new=[log.full_names.get(learner, learner) for learner in matches.new[:NAMED]],
        some_matched=[(learner, student.user.name) for learner, student in list(matches.students.items())[:NAMED]],
        concepts=[known[key].title.main for key in log.concepts if key in known] if known else log.concepts,
        added=log.added,
        start=end - (log.end - log.start),
        end=end,
        notes=[*log.notes, *_notes(upload, log, matches)],
        warnings=_warnings(upload, tally),
        left_out=[*log.left_out, *_left_out(matches, tally)],
    )
    return asdict(summary)


def _notes(upload: Upload, log: Log, matches: Matches) -> list[str]:
    notes = []
    if not log.spaced:
        notes.append(_("Every answer is dated at the upload, so mastery starts to fade only from that day."))
    elif not log.timed:
        notes.append(_("The last answer is dated at the upload, and the others keep their distance from it."))
    elif upload.uploaded - datetime.fromtimestamp(log.end, UTC) > FADES_AFTER:
        notes.append(_("Mastery fades with time, so today's is lower than it was at the log's end."))
    if dropped := sum(bool(student.dropped) for student in matches.students.values()):
        notes.append(_("Dropped students, who get their answers and stay dropped: %(count)d.") % {"count": dropped})
    return notes


def _warnings(upload: Upload, tally: Tally) -> list[str]:
    if not (upload.klass and tally.new):
        return []
    earlier = upload.klass.uploads.filter(status=Status.DONE)
    if earlier.filter(digest=upload.digest).exists():
        text = _(
            "This very file was imported before, but is read another way now: the columns, the time zone, the quiz's "
            "name or the course differ. Answers that seem new may then count twice."
        )
    elif not upload.is_quiz:
        return []
    elif any(name.casefold() == upload.quiz.casefold() for name in _quizzes(earlier)):
        if tally.known > 2 * tally.rescored:  # a longer export, with a few marks corrected
            return []
        text = _(
            "A quiz of this name was imported before, with other answers. If this is another quiz, change its name, "
            "or its answers will land on that one's questions."
        )
    elif tally.simultaneous:
        text = _(
            "Some attempts have the same student and time as ones that were imported before. If this is the same "
            "quiz, give it the same name, or they will count twice. Earlier quizzes: %(names)s."
        ) % {"names": comma_list(f"“{name}”" for name in _quizzes(earlier)[:NAMED])}
    else:
        return []
    return [text]


def _quizzes(uploads: QuerySet[Upload]) -> list[str]:
    return list(dict.fromkeys(uploads.filter(is_quiz=True).values_list("quiz", flat=True)))


def _left_out(matches: Matches, tally: Tally) -> list[str]:
    lines = []
    if matches.staff:
        lines.append(_("Answers of teachers and assistants: %(ids)s.") % {"ids": comma_list(matches.staff[:NAMED])})
    if tally.rescored:
        text = _("Changed scores of answers that were imported before, which keep their first: %(count)d.")
        lines.append(text % {"count": tally.rescored})
    return lines
