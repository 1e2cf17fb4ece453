"""The course of a class that was made from a log follows its later logs."""

from collections.abc import Callable, Iterable

from django.db import transaction
from django.utils import timezone

from pathloom.formats.logs.concepts import concept_key
from pathloom.formats.logs.course import add_concepts
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Content, Course, change_draft, publish, read_draft
from pathloom.web.imports.models import Upload


def takes_new_concepts(upload: Upload) -> bool:
    klass = upload.klass
    if not klass or upload.class_name:
        return False
    return klass.content.log_only and klass.uploads.exclude(class_name="").exists()


def add_log_concepts(upload: Upload, klass: Class, names: Iterable[str], teacher: User) -> None:
    titles = {concept_key(name): upload.titles.get(name) or name for name in names}
    _publish_change(klass, lambda content: add_concepts(content, titles), teacher)


@transaction.atomic
def _publish_change(klass: Class, change: Callable[[Content], Content], teacher: User) -> None:
    """Changes the published course and its draft alike, and publishes none of the draft's own edits."""
    course, now = Course.objects.select_for_update().get(pk=klass.course_id), timezone.now()
    draft, published = read_draft(course), Class.objects.get(pk=klass.pk).content
    if (changed := change(published)) != published:
        change_draft(course, lambda _draft: changed, now=now)
        publish(course, by=teacher, now=now)
        change_draft(course, lambda _draft: change(draft), now=now)
