"""A student asks, and staff correct and answer."""

from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.registry.catalogue import Calendar, read_calendar
from pathloom.web.registry.models import Kind, Query, Record, Student


def record_title(record: Record, calendar: Calendar) -> str:
    if record.kind != Kind.COURSE:
        return ", ".join(filter(None, (record.title, record.organisation)))
    listing = calendar.listings.get(record.code)
    return f"{record.code} {listing.title}" if listing else record.code


def record_time(record: Record, calendar: Calendar) -> str:
    term = calendar.terms.get(record.term or 0)
    return term.name if term else record.when


def ask_correction(student: Student, key: str, text: str, *, now: datetime) -> None:
    """Of the record with this key or, with none, of anything else. More on the same matter joins her open request."""
    about = _("Details, or something missing")
    if key:
        record, calendar = student.records.current().filter(key=key).first(), read_calendar()
        if record is None:
            raise InputError(_("That record is no longer there."))
        about = f"{record_title(record, calendar)} {record_time(record, calendar)}".strip()[:300]
    fields = {"about": about, "text": text, "asked": now}
    query = Query.objects.get_or_create(student=student, key=key, answered=None, defaults=fields)[0]
    if f"\n\n{text}\n\n" not in f"\n\n{query.text}\n\n":  # the form was not sent twice
        query.text += f"\n\n{text}"
        query.save(update_fields=["text"])


def answer_query(query: Query, answer: str, *, by: User, now: datetime) -> None:
    Query.objects.filter(pk=query.pk, answered=None).update(answer=answer, answerer=by, answered=now)
