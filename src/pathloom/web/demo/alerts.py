"""What the demo's staff did about last week's warnings."""

from datetime import datetime, timedelta

from django.db import transaction

from pathloom.web.alerts.api import Action, Band, Deed, Kind, record_action, refresh_outlooks, risks_at
from pathloom.web.classes.api import Class, Role
from pathloom.web.registry.api import advisers_of

AGO = timedelta(days=8)
# A sign, what was done about it, and in how many days to follow it up.
DONE = (
    (Kind.ABSENT, Deed.MESSAGE, "Asked whether all is well. No reply yet.", 7),
    (Kind.STRUGGLING, Deed.MEETING, "Skips the lessons and guesses. Agreed to read each one before practising.", 14),
    (Kind.STRUGGLING, Deed.REFERRAL, "Finds percentages hard. Will try the drop-in mathematics hour.", 7),
    (Kind.MISSED, Deed.MESSAGE, "Had not seen the deadline. Knows now where to find what is due.", None),
)


def follow_warnings(klass: Class, now: datetime) -> None:
    if not Action.objects.filter(klass=klass).exists():
        _record(klass, now - AGO)
    refresh_outlooks(klass, now)


def _record(klass: Class, then: datetime) -> None:
    teacher = klass.enrolments.filter(role=Role.TEACHER).earliest("pk").user
    risks = {student.user: risk for student, risk in risks_at(klass, then).items() if risk.band >= Band.RAISED}
    with transaction.atomic():
        for kind, deed, note, days in DONE:
            if student := next((each for each, risk in risks.items() if risk.sign(kind)), None):
                band, follow_up = risks.pop(student).band, then.date() + timedelta(days=days) if days else None
                record_action(student, klass, deed, band=band, by=teacher, now=then, note=note, follow_up=follow_up)
                if kind is Kind.ABSENT and (adviser := advisers_of(student).first()):
                    later, note = then + timedelta(days=3), "Has taken on evening shifts. Could come on Fridays."
                    record_action(student, klass, Deed.MEETING, band=band, by=adviser, now=later, note=note)
