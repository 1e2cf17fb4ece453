"""Writing an upload into its class, all or nothing.

Until the last transaction the rows are in a hidden batch, new students have no role, and a new class has no teacher.
"""

import uuid
from collections.abc import Iterator
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.logs.course import course_from_names
from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Class, Enrolment, Role, create_class, require_running
from pathloom.web.courses.api import create_course, publish
from pathloom.web.imports.concepts import add_log_concepts
from pathloom.web.imports.matching import Matches, Tally, match_learners, new_answers
from pathloom.web.imports.models import Alias, Status, Upload
from pathloom.web.imports.reading import Summary, read_upload, summarise
from pathloom.web.imports.runs import Run
from pathloom.web.learning.api import Batch, Batched, Pace, Source, discard_batch, show_batch, write_batch
from pathloom.web.xapi.api import take_back

HIDDEN = ""  # the role of a student whose import is not over
PEOPLE_AT_ONCE = 300
FIRST_DAY = date(2000, 1, 1)  # the earliest that a class's settings take


def write_upload(run: Run) -> None:
    upload, pace = run.upload, Pace(run.check)
    clear_upload(run)  # of what a killed run left
    with pace.transaction():
        batch = Batch.objects.create()
        run.save(batch=batch, klass=upload.klass or _hidden_class(upload), progress=0)
    klass = upload.klass
    assert klass
    require_running(klass)
    log = read_upload(upload)
    matches, tally = match_learners(klass, log.learners), Tally()
    end = upload.uploaded.timestamp()
    joined = datetime.fromtimestamp(log.start if log.timed else end - (log.end - log.start), klass.zone)
    enrolments = _enrol(upload, klass, matches, log.full_names, joined, pace)

    def answers() -> Iterator[Batched]:
        for answer in new_answers(log, enrolments, end=end, tally=tally):
            upload.progress = (tally.new + tally.known) / log.count  # each transaction saves it
            yield answer

    written = write_batch(batch, klass, answers(), source=Source.IMPORT, now=upload.uploaded, pace=pace)
    summary = summarise(upload, log, matches, tally)
    with pace.transaction():
        require_running(Class.objects.get(pk=klass.pk))
        klass.enrolments.filter(role=HIDDEN).update(role=Role.STUDENT, dropped=None)
        if upload.class_name:
            klass.enrolments.update(dropped=None)
            klass.course.editors.add(_teacher(upload))
        if log.added:
            add_log_concepts(upload, klass, log.added, _teacher(upload))
        show_batch(batch, written)
        run.save(status=Status.WARMING, summary=summary, progress=1)


def clear_upload(run: Run) -> None:
    """Delete what was written and never shown."""
    upload, pace = run.upload, Pace(run.check)
    klass = upload.klass
    if not (klass and upload.batch):
        return
    delete_hidden(upload.batch, klass, pace)
    with pace.transaction():
        upload.aliases.all().delete()
        run.save(batch=None, klass=None if upload.class_name else klass)
        if upload.class_name:
            course = klass.course
            klass.delete()
            course.delete()


def delete_hidden(batch: Batch, klass: Class, pace: Pace) -> None:
    """The batch's rows, and the students who have no role."""
    discard_batch(batch, klass, pace=pace)
    hidden = klass.enrolments.filter(role=HIDDEN).values_list("user", flat=True)
    while users := list(hidden[:PEOPLE_AT_ONCE]):
        with pace.transaction():
            take_back(users, timezone.now())
            User.objects.filter(pk__in=users).delete()


def username_prefix(klass: Class) -> str:
    """Of the students whom its logs made."""
    return f"log:{klass.pk}:"


@transaction.atomic
def _hidden_class(upload: Upload) -> Class:
    teacher, now, summary = _teacher(upload), timezone.now(), Summary(**upload.summary or {})
    content = course_from_names(summary.concepts, upload.class_name, upload.titles)
    course = create_course(teacher, CourseBundle(content, {}, []), now=now)
    publish(course, by=teacher, now=now)
    klass = create_class(
        teacher,
        course,
        now=now,
        name=upload.class_name,
        time_zone=upload.time_zone,
        starts=max(datetime.fromtimestamp(summary.start, ZoneInfo(upload.time_zone)).date(), FIRST_DAY),
        joining=False,  # there are no tasks to practise
        placement=False,
        weekly_goal=0,
    )
    klass.enrolments.update(dropped=now)
    course.editors.clear()
    return klass


def _enrol(
    upload: Upload, klass: Class, matches: Matches, names: dict[str, str], joined: datetime, pace: Pace
) -> dict[str, int]:
    """Each learner's enrolment, made where she has none, and remembered for later uploads."""
    enrolments = {learner: student.pk for learner, student in matches.students.items()}
    learners = [*enrolments, *matches.new]
    for start in range(0, len(learners), PEOPLE_AT_ONCE):
        some = learners[start : start + PEOPLE_AT_ONCE]
        new = [learner for learner in some if learner not in enrolments]
        users = [
            new_user(username_prefix(klass) + uuid.uuid4().hex, names.get(each, each), is_active=False) for each in new
        ]
        with pace.transaction():
            made = Enrolment.objects.bulk_create(
                Enrolment(klass=klass, user=user, role=HIDDEN, joined=joined, dropped=upload.uploaded)
                for user in User.objects.bulk_create(users)
            )
            enrolments.update(zip(new, (each.pk for each in made), strict=True))
            aliases = [Alias(klass=klass, name=name, enrolment_id=enrolments[name], upload=upload) for name in some]
            Alias.objects.bulk_create(aliases, ignore_conflicts=True)
    return enrolments


def _teacher(upload: Upload) -> User:
    if upload.teacher is None:
        raise InputError(_("The teacher who uploaded this log has no account any more."))
    return upload.teacher
