"""Reports and exports: ordered on a page, made by a job, and kept in the database so that they go in one statement."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.engine.surveys.dataset import Dataset, Scoring
from pathloom.errors import InputError, NotEstimable
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.evidence.models import Document, Format, Status
from pathloom.web.outages import retry_if_outage, stop_if_deadly

if TYPE_CHECKING:
    from pathloom.formats.reports.document import Report

KEPT = 10  # of one subject
SAME_ORDER = timedelta(seconds=10)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Origin:
    """What documents are made of. Both functions run in a job, and may raise InputError or NotEstimable."""

    key: str
    report: Callable[[Document], "Report"]
    data: Callable[[Document], tuple[Dataset, Scoring]]  # as it may be exported, with small groups hidden
    of_students: bool = True  # then its documents go when one of them withdraws
    for_assistants: bool = False  # they may read its reports, though never its exports


ORIGINS: dict[str, Origin] = {}


def register_origin(origin: Origin) -> None:
    ORIGINS[origin.key] = origin


def documents_of(klass: Class, origin: str, subject: int) -> QuerySet[Document]:
    """The latest first."""
    return Document.objects.filter(klass=klass, origin=origin, subject=subject).defer("report", "file")


def documents_for(member: Enrolment) -> QuerySet[Document]:
    """Those that a member of staff may open."""
    documents = Document.objects.filter(klass=member.klass_id).defer("report", "file")
    shared = [each.key for each in ORIGINS.values() if each.for_assistants]
    return documents if member.is_teacher else documents.filter(origin__in=shared, format=Format.REPORT)


@transaction.atomic
def order_document(
    klass: Class,
    origin: str,
    subject: int,
    *,
    title: str,
    back: str,
    now: datetime,
    kind: str = Format.REPORT,
    options: Mapping[str, Any] | None = None,
) -> Document:
    """`subject` is the id of a survey or the like, and `back` the address of its page. Send her to `document.url`.

    An export that is not of responses has the options `file_name`, and `holds`, a sentence on what is in it.
    """
    Class.objects.select_for_update(no_key=True).get(pk=klass.pk)
    others, fields = documents_of(klass, origin, subject), {"format": Format(kind), "options": dict(options or {})}
    for twin in others.filter(made__gt=now - SAME_ORDER, format=fields["format"]):
        if twin.options == fields["options"] and (twin.is_under_way or twin.made == now):
            return twin
    Document.objects.filter(pk__in=list(others.values_list("pk", flat=True)[KEPT - 1 :])).only("pk").delete()
    document = Document.objects.create(
        klass=klass, origin=origin, subject=subject, title=title[:300], back=back, made=now, **fields
    )
    make_document.enqueue(document.pk)
    return document


def discard_documents(klass: Class, origin: str | None = None, subject: int | None = None) -> None:
    """With no origin, all that hold students' answers. One that is being made is never saved."""
    origins = [origin] if origin else [each.key for each in ORIGINS.values() if each.of_students]
    documents = Document.objects.filter(klass=klass, origin__in=origins)
    (documents if subject is None else documents.filter(subject=subject)).only("pk").delete()


@task(queue_name="imports")
def make_document(document_id: int) -> None:
    waiting = Document.objects.filter(pk=document_id, status=Status.WAITING)
    if (document := waiting.select_related("klass").first()) is None:
        return
    try:
        stop_if_deadly()
        made = (_report if document.is_report else _export)(document)
    except (InputError, NotEstimable) as error:
        waiting.update(status=Status.FAILED, error=str(error))
    except Exception as error:  # or her page would wait for ever
        retry_if_outage(error)
        logger.exception("The document %s could not be made", document_id)
        waiting.update(status=Status.FAILED, error=_("Something went wrong. The site's log has the details."))
    else:
        waiting.update(status=Status.READY, **made)


def _step(document: Document, step: str, progress: float) -> None:
    Document.objects.filter(pk=document.pk).update(step=step, progress=progress)


def _is_simulated(document: Document) -> bool:
    """A file that is imported into a simulated class may well be real."""
    return document.klass.simulated and ORIGINS[document.origin].of_students


def _report(document: Document) -> dict[str, Any]:
    from pathloom.web.evidence.rendering import set_report

    _step(document, _("Analysing the answers"), 0.2)
    report = ORIGINS[document.origin].report(document)
    _step(document, _("Setting the tables and figures"), 0.7)
    html, docx = set_report(report, simulated=_is_simulated(document), now=document.made)
    return {"report": html, "file": docx}


def _export(document: Document) -> dict[str, Any]:
    from pathloom.web.evidence.rendering import write_export

    _step(document, _("Gathering the answers"), 0.2)
    dataset, scoring = ORIGINS[document.origin].data(document)
    _step(document, _("Writing the file"), 0.6)
    name = document.options.get("file_name", "")
    file, suffix = write_export(dataset, scoring, document.format, simulated=_is_simulated(document), name=name)
    return {"file": file, "suffix": suffix}
