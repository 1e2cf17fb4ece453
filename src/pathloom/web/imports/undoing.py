"""Taking a finished import back: one transaction hides it, and its job then deletes it."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.imports.concepts import remove_log_concepts
from pathloom.web.imports.models import Status, Upload
from pathloom.web.imports.runs import Run
from pathloom.web.imports.writing import HIDDEN, delete_hidden, username_prefix
from pathloom.web.learning.api import Batch, LogRow, Pace, Source, invalidate, warm_states
from pathloom.web.training.api import retire_fitted_on


def students_only_of(upload: Upload, klass: Class) -> QuerySet[Enrolment]:
    """Those whom a log made, and who have nothing in the class but this upload's answers."""
    made = Q(role=Role.STUDENT, user__is_active=False, user__username__startswith=username_prefix(klass))
    other_rows = LogRow.objects.filter(enrolment=OuterRef("pk")).exclude(batch=upload.batch_id)
    return klass.enrolments.filter(made, ~Exists(other_rows), overrides=None, submissions=None)


def hide_upload(upload: Upload, klass: Class, *, now: datetime) -> None:
    """Call this in the transaction that changes its status."""
    rows = LogRow.objects.filter(enrolment=OuterRef("pk"), batch=upload.batch_id)
    invalidate(klass.states.filter(Exists(rows)))
    Batch.objects.filter(pk=upload.batch_id or 0).update(visible=False)
    retire_fitted_on(klass, upload.batch_id or 0, now=now)
    students_only_of(upload, klass).update(role=HIDDEN, dropped=now)


def delete_undone(run: Run) -> None:
    upload, pace = run.upload, Pace(run.check)
    klass = upload.klass
    assert klass and upload.batch
    delete_hidden(upload.batch, klass, pace)
    imported = LogRow.objects.filter(enrolment=OuterRef("enrolment"), source=Source.IMPORT)
    with pace.transaction():
        # Another import may know a student by the same id, and one whom a log made is known by nothing else.
        upload.aliases.filter(~Exists(imported)).exclude(
            enrolment__user__username__startswith=username_prefix(klass)
        ).delete()
    remove_log_concepts(upload, klass)
    warm_states(Class.objects.get(pk=klass.pk))
    run.save(status=Status.UNDONE, batch=None)
