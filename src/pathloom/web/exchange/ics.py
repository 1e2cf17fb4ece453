"""A booking as an iCalendar file (RFC 5545)."""

import re
from datetime import UTC, datetime

from pathloom.web.exchange.models import Booking, State

LINE_OCTETS = 75


def calendar_file(booking: Booking, url: str) -> bytes:
    """Times are in UTC, which a calendar shows in its owner's zone. A later file for it replaces the event."""
    status = {State.REQUESTED.value: "TENTATIVE", State.CONFIRMED.value: "CONFIRMED"}.get(booking.state, "CANCELLED")
    about = [f"{booking.offer.owner_name} / {booking.asker_name}", booking.note, booking.reply]
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Pathloom//Bookings//EN",
        "BEGIN:VEVENT",
        f"UID:{booking.uid}",
        f"SEQUENCE:{booking.sequence}",
        f"DTSTAMP:{_time(booking.changed)}",
        f"DTSTART:{_time(booking.starts)}",
        f"DTEND:{_time(booking.ends)}",
        f"STATUS:{status}",
        f"SUMMARY:{_text(booking.title)}",
        f"LOCATION:{_text(booking.place)}",
        f"DESCRIPTION:{_text(*about)}",
        f"URL:{url}",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return b"".join(map(_folded, lines))


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(*paragraphs: str) -> str:
    escaped = re.sub(r"[\\;,]", r"\\\g<0>", "\n".join(filter(None, paragraphs)))
    return re.sub(r"[\x00-\x1f\x7f]", " ", r"\n".join(escaped.splitlines()))


def _folded(line: str) -> bytes:
    """Never within a character."""
    rows = [b""]
    for character in map(str.encode, line):
        if len(rows[-1]) + len(character) > LINE_OCTETS:
            rows.append(b" ")
        rows[-1] += character
    return b"\r\n".join(rows) + b"\r\n"
