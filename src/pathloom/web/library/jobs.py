"""The job that takes in what she added, and keeps thumbnails, text and suggestions up with the draft."""

from datetime import datetime, timedelta
from functools import partial

from django.db import IntegrityError
from django.db.models import F, Q
from django.utils import timezone
from django_tasks import task

from pathloom.formats.courses.attached import wanted_files
from pathloom.web.courses.api import Content, Course, file_names, files_folder, read_draft, read_version
from pathloom.web.jobs.api import is_pending
from pathloom.web.library import arrivals
from pathloom.web.library.derived import derived_folder
from pathloom.web.library.models import WAITING, Library, Status, incoming_folder
from pathloom.web.library.shelving import shelve
from pathloom.web.library.tags import suggest_tags

AT_ONCE = 50  # files read between two saves of the draft
SHELVED = 500  # rows in one save
KEEP_STRAYS = timedelta(days=1)

_SUBTITLES = Q(name__iendswith=".srt") | Q(name__iendswith=".vtt")


@task(queue_name="imports")
def advance_library(course_id: int) -> None:
    run_library(course_id)


def run_library(course_id: int, *, now: datetime | None = None) -> None:
    """Do here and now all that was asked for. A queued job then finds nothing left."""
    try:
        course = Course.objects.get(pk=course_id)
        while _step(course, now or timezone.now()):
            pass
        _refresh(course, now or timezone.now())
    except (Course.DoesNotExist, IntegrityError):
        if Course.objects.filter(pk=course_id).exists():
            raise
        files_folder(course_id).delete_folder()


def sweep_libraries(now: datetime) -> None:
    """A draft that changed may have new files or words, and work may have lost its job."""
    settled = Library.objects.filter(working=False, revision=F("course__revision"))
    for course_id in Course.objects.exclude(pk__in=settled.values("pk")).values_list("pk", flat=True):
        if not is_pending(advance_library, course_id):
            advance_library.enqueue(course_id)


def _step(course: Course, now: datetime) -> bool:
    """Returns whether there was anything to do."""
    rows = course.arrivals
    if new := rows.filter(status=Status.NEW).first():
        arrivals.attempt(new, arrivals.unpack)
    elif unpacked := list(rows.filter(status=Status.UNPACKED)):
        if table := next(filter(arrivals.is_table, unpacked), None):
            arrivals.attempt(table, arrivals.read_table)
        else:
            arrivals.pair_files(course, unpacked, _draft(course).resource_by_key)
    else:
        return _read(course, now)
    return True


def _read(course: Course, now: datetime) -> bool:
    """In her order, but subtitles last, when their videos are in the draft."""
    unread, ready = (course.arrivals.filter(status=each) for each in (Status.UNREAD, Status.READY))
    files = list(unread.exclude(_SUBTITLES)[:AT_ONCE])
    if due := list((ready.filter(pk__lt=files[0].pk) if files else ready)[:SHELVED]):
        shelve(course, due, now=now)
    elif rows := files or list(unread[:AT_ONCE]):
        from pathloom.web.library.taking import take_file, take_subtitles  # late, to keep web workers small

        take = partial(take_file if files else take_subtitles, draft=_draft(course))
        for row in rows:
            arrivals.attempt(row, take)
    return bool(due or rows)


def _refresh(course: Course, now: datetime) -> None:
    from pathloom.web.library.making import make_previews

    draft = _draft(course)
    Library.objects.get_or_create(course=course)
    try:
        make_previews(course.pk, draft.resources)
        suggest_tags(course, draft)
        _delete_strays(course, draft, now)
    finally:  # a fault that the next sweep would only meet again must not keep her waiting
        idle = Library.objects.filter(pk=course.pk).exclude(course__arrivals__status__in=WAITING)
        idle.update(working=False, revision=course.revision)


def _draft(course: Course) -> Content:
    course.refresh_from_db(fields=["draft", "revision"])
    return read_draft(course)


def _delete_strays(course: Course, draft: Content, now: datetime) -> None:
    """Uploads that are done with, and files that neither the draft nor any version has named for a day."""
    stored = dict(course.arrivals.exclude(stored="").values_list("stored", "status"))
    old = now - KEEP_STRAYS
    if not any(status in WAITING for status in stored.values()):
        for name, entry in incoming_folder(course.pk).entries().items():
            if name in stored or entry.modified < old:  # a younger one may be arriving
                (incoming_folder(course.pk) / name).delete()
    folder, unused = files_folder(course.pk), file_names(course) - wanted_files(draft)
    for version in course.versions.values_list("pk", flat=True) if unused else ():
        unused -= wanted_files(read_version(version))
    derived = derived_folder(course.pk)
    marks, made = (derived / "unused").entries(), derived.entries() if unused else {}
    for name in marks.keys() - unused:
        (derived / "unused" / name).delete()
    for name in unused:
        if name not in marks:
            (derived / "unused" / name).write_bytes(b"")
        elif marks[name].modified < old:
            own = [derived / each for each in made if each.startswith((f"{name}-", f"{name}."))]
            for file in (*own, folder / name, derived / "unused" / name):
                file.delete()
