"""The course of a class that was made from a log follows its later logs."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.formats.logs.concepts import concept_key
from pathloom.formats.logs.course import add_concepts, built_on, remove_concepts
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Content, Course, change_draft, publish, read_draft
from pathloom.web.imports.models import Status, Upload
from pathloom.web.learning.api import LogRow


def takes_new_concepts(upload: Upload) -> bool:
    klass = upload.klass
    if not klass or upload.class_name:
        return False
    return klass.content.log_only and klass.uploads.exclude(class_name="").exists()


def add_log_concepts(upload: Upload, klass: Class, names: Iterable[str], teacher: User) -> None:
    titles = {concept_key(name): upload.titles.get(name) or name for name in names}
    _publish_change(klass, lambda content: add_concepts(content, titles), teacher)


def remove_log_concepts(upload: Upload, klass: Class) -> None:
    """Those that undone imports added, unless somebody has answered them or built on them since."""
    summaries = klass.uploads.filter(status__in=[Status.UNDOING, Status.UNDONE]).values_list("summary", flat=True)
    keys = {concept_key(name) for summary in summaries for name in (summary or {})["added"]}
    if not (keys and upload.teacher) or klass.archived:
        return
    answered = LogRow.objects.filter(klass__course=klass.course_id).values_list("concepts", flat=True).distinct()
    keys -= {key for concepts in answered for key in concepts}
    keys -= built_on(klass.content) | built_on(read_draft(klass.course))
    with suppress(InputError):  # they are all that the course has left
        _publish_change(klass, lambda content: remove_concepts(content, keys), upload.teacher)


@transaction.atomic
def _publish_change(klass: Class, change: Callable[[Content], Content], teacher: User) -> None:
    """Changes the published course and its draft alike, and publishes none of the draft's own edits."""
    course, now = Course.objects.select_for_update().get(pk=klass.course_id), timezone.now()
    draft, published = read_draft(course), Class.objects.get(pk=klass.pk).content
    if (changed := change(published)) != published:
        change_draft(course, lambda _draft: changed, now=now)
        publish(course, by=teacher, now=now)
        change_draft(course, lambda _draft: change(draft), now=now)
