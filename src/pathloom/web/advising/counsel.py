"""One student's advice, gathered from the registry, her profile and her goal, and put into words."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from urllib.parse import quote

from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.engine.advising.advice import Advice, Pick, Reason, Student
from pathloom.engine.advising.catalogue import Listing
from pathloom.engine.advising.eligibility import Coming, Status, Transcript, keys_to
from pathloom.engine.careers.occupation import Opening
from pathloom.translation import comma_list
from pathloom.web.accounts.api import User
from pathloom.web.advising import wording
from pathloom.web.advising.choices import shortlist_of
from pathloom.web.advising.sources import FEEDBACK, prospectus_of, sources_of
from pathloom.web.advising.success import Outlook
from pathloom.web.careers.api import feedback_of, gaps_of, goal_of
from pathloom.web.profiles.api import profile_of
from pathloom.web.registry.api import SEASON_NAMES, next_term, read_calendar, taken_by

GOAL_PART = "career"  # of her profile, which careers registers


@dataclass(frozen=True)
class Card:
    listing: Listing
    url: str
    facts: str
    status: Status
    badge: tuple[str, str] | None  # words and a tone
    rule: str  # what stands in its way, or what it depends on
    reasons: list[str]
    outlook: str
    needed: bool
    shortlisted: bool
    useful: bool | None


@dataclass(frozen=True)
class Shortlist:
    cards: list[Card]
    credits: float  # of those that she may take in the coming term
    clashes: list[str]


class Counsel:
    def __init__(self, user: User, now: datetime, *, parts: Collection[str] | None = None) -> None:
        """`parts` are those of her profile that may be used, for somebody else's view. None is all."""
        calendar, profile = read_calendar(), profile_of(user, now)
        if parts is not None:
            profile = profile.only(parts)
        self.term, sources = next_term(), sources_of(calendar, now)
        self.prospectus = sources.prospectus
        self.goal = goal_of(user) if parts is None or GOAL_PART in parts else None
        self.said, self._shortlisted = feedback_of(user, FEEDBACK), shortlist_of(user)
        self.student = Student(
            profile.taken,
            profile.interests,
            {gap.skill: gap.priority for gap in gaps_of(user, now, profile=profile)} if self.goal else {},
            [code for code, useful in self.said.items() if useful],
            [code for code, useful in self.said.items() if not useful],
            profile.topics,
        )
        self.outlook = Outlook(self.student.taken, calendar, now)
        coming = Coming(self.term.season, self.term.place) if self.term else Coming()
        self.advice = Advice(sources, self.student, coming, self.outlook.chances)

    def best(self, count: int) -> list[Card]:
        return [self._card(each) for each in self.advice.picks(count)]

    def card(self, code: str) -> Card:
        return self._card(self.advice.pick(code))

    def near_misses(self, count: int) -> list[dict[str, object]]:
        return [
            {
                "listing": each.listing,
                "url": url_of(each.listing.code),
                "first": wording.either(self.prospectus, each.keys),
                "reasons": self._told(each.reasons[:1]),
            }
            for each in self.advice.near_misses(count)
        ]

    def shortlist(self) -> Shortlist:
        cards = [self.card(code) for code in self._shortlisted if code in self.prospectus.row]
        codes = [each.listing.code for each in cards]
        clashes = [
            _("%s overlap, so only one of them can be taken.") % wording.titles(self.prospectus, pair, _(" and "))
            for at, code in enumerate(codes)
            for pair in ((code, other) for other in codes[at + 1 :] if other in self.prospectus.repeats.get(code, ()))
        ]
        return Shortlist(cards, sum(each.listing.credits for each in cards if each.status is Status.OPEN), clashes)

    def _card(self, pick: Pick) -> Card:
        listing, status = pick.listing, pick.access.status
        badge = wording.BADGES.get(status)
        return Card(
            listing,
            url_of(listing.code),
            _facts(listing),
            status,
            (str(badge[0]), badge[1]) if badge else None,
            wording.tell_access(pick.access, self.prospectus),
            self._told(pick.reasons) if status is Status.OPEN else [],
            wording.tell_chance(pick.chance),
            pick.needed,
            listing.code in self._shortlisted,
            self.said.get(listing.code),
        )

    def _told(self, reasons: tuple[Reason, ...]) -> list[str]:
        return [wording.tell(each, self.prospectus, self.goal.label if self.goal else "") for each in reasons]


def course_openings(user: User, now: datetime) -> Iterator[Opening]:
    """For her career plan: what she is taking, may take in some term, or could after one more that she may."""
    prospectus, transcript = prospectus_of(read_calendar()), Transcript(taken_by(user), Coming())
    said = feedback_of(user, FEEDBACK) if len(prospectus) else {}
    wanted = {
        each.code: transcript.access(each, prospectus) for each in prospectus.listings if said.get(each.code, True)
    }
    takeable = {code for code, access in wanted.items() if access.status in (Status.OPEN, Status.RESTING)}
    for code, access in wanted.items():
        listing = prospectus.by_code[code]
        if not listing.skills:
            continue
        title = listing.title
        if keys := keys_to(code, access, prospectus, takeable):
            title = _("%(course)s (after %(first)s)") % {"course": title, "first": wording.either(prospectus, keys)}
        if keys or code in takeable or access.status is Status.ENROLLED:
            yield Opening("course", code, title, listing.skills, url_of(code), prospectus.repeats.get(code, ()))


def url_of(code: str) -> str:
    return f"{_catalogue_url()}?code={quote(code, safe='')}"


@cache
def _catalogue_url() -> str:
    return reverse("advising:catalogue")


def _facts(listing: Listing) -> str:
    facts = [
        listing.code,
        listing.subject,
        listing.credits and _("Credits: %g") % listing.credits,
        listing.level and _("Year %d") % listing.level,
        comma_list(str(SEASON_NAMES.get(each, each)) for each in listing.terms),
    ]
    return " · ".join(str(each) for each in facts if each)
