"""The institution's courses and terms, which every process caches until they change."""

import uuid
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from types import MappingProxyType

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from pathloom.engine.advising.catalogue import Listing
from pathloom.formats.registry.terms import TermName
from pathloom.web.registry import models
from pathloom.web.registry.models import Edition, Entry, Record
from pathloom.web.rows import select_row

SEASON_NAMES = {"autumn": _("Autumn"), "winter": _("Winter"), "spring": _("Spring"), "summer": _("Summer")}


@dataclass(frozen=True)
class Term:
    place: int  # as `Taken.term`: 0 for the earliest on record, and so on without gaps
    name: str
    season: str  # as in `Listing.terms`
    start: int  # months since the year 0, roughly


@dataclass(frozen=True)
class Calendar:
    token: uuid.UUID | None  # to cache by
    listings: Mapping[str, Listing]  # those that are no longer offered too
    offered: Mapping[str, Listing]
    terms: Mapping[int, Term]  # by start, earliest first


def read_calendar() -> Calendar:
    edition = select_row(Edition, id=1)
    return _calendar(edition.token if edition else None)


def catalogue() -> Mapping[str, Listing]:
    """The courses on offer, by code. It is the same object until they change."""
    return read_calendar().offered


def terms() -> list[Term]:
    """Those on record, earliest first."""
    return list(read_calendar().terms.values())


def next_term() -> Term | None:
    """The one after the latest on record, by the seasons that the institution has had. Its name is its season's."""
    known = terms()
    if not known:
        return None
    last = known[-1]
    months = {1: "spring", 8: "autumn"} if len({each.season for each in known}) < 2 else {}
    months |= {each.start % 12: each.season for each in known}
    start = next(
        month for month in range(last.start + 1, last.start + 13) if months.get(month % 12, last.season) != last.season
    )
    season = months[start % 12]
    return Term(last.place + 1, f"{SEASON_NAMES[season]} {start // 12}", season, start)


@transaction.atomic
def add_listings(listings: Iterable[Listing]) -> None:
    """Adds them, or replaces those with the same codes."""
    entries = [Entry(**asdict(each), skills_checked=bool(each.skills)) for each in listings]
    changing = ["skills_checked", *(each.name for each in fields(Listing) if each.name != "code")]
    Entry.objects.bulk_create(entries, update_conflicts=True, unique_fields=["code"], update_fields=changing)
    new_edition()


def add_terms(names: Iterable[TermName]) -> None:
    """A term keeps the first name that it was given."""
    rows = [models.Term(each.start, each.name, each.season) for each in dict.fromkeys(names)]
    if rows:
        models.Term.objects.bulk_create(rows, ignore_conflicts=True)
        new_edition()


def new_edition() -> None:
    """Call this in the transaction that changes an entry, or which terms have records."""
    Edition.objects.update_or_create(id=1, defaults={"token": uuid.uuid4()})


def _listing(entry: Entry) -> Listing:
    return Listing(
        entry.code,
        entry.title,
        entry.description,
        entry.subject,
        entry.credits,
        entry.level,
        tuple(map(tuple, entry.prerequisites)),
        tuple(entry.excludes),
        tuple(entry.terms),
        dict(sorted(entry.skills.items())),
    )


@lru_cache(maxsize=2)
def _calendar(token: uuid.UUID | None) -> Calendar:
    entries = list(Entry.objects.all()) if token else []
    listings = {entry.code: _listing(entry) for entry in entries}
    offered = {entry.code: listings[entry.code] for entry in entries if entry.offered}
    in_use = Record.objects.current().values("term")  # a mistyped term goes with its last record
    rows = models.Term.objects.filter(start__in=in_use).order_by("start") if token else []
    known = {row.start: Term(place, row.name, row.season, row.start) for place, row in enumerate(rows)}
    return Calendar(token, MappingProxyType(listings), MappingProxyType(offered), MappingProxyType(known))
