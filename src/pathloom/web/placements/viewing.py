"""A placement as one person may see it. Pages ask this, and decide nothing themselves."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from pathloom.translation import comma_list
from pathloom.web.accounts.api import User
from pathloom.web.placements.agreements import SIGNATORIES
from pathloom.web.placements.feedback import may_assess
from pathloom.web.placements.milestones import PLANNERS, may_review
from pathloom.web.placements.models import Feedback, Party, Place, Placement, Stage
from pathloom.web.placements.parties import OVERSEERS, Parties, managed_ids, parties_of


@dataclass(frozen=True)
class Sight:
    """With no `parties`, she is a student who has not confirmed her place, or has given it up."""

    user: User
    placement: Placement
    parties: Parties

    @cached_property
    def place(self) -> Place | None:
        return next((each for each in self.placement.places.all() if each.student_id == self.user.pk), None)

    @property
    def is_student(self) -> bool:
        return Party.STUDENT in self.parties

    @property
    def is_asked(self) -> bool:
        return bool(self.place and not self.place.confirmed and not self.place.left)

    @property
    def is_out(self) -> bool:
        return not self.parties and not self.is_asked

    @property
    def is_company_alone(self) -> bool:
        return self.parties == {Party.COMPANY}

    @property
    def oversees(self) -> bool:
        return bool(self.parties & OVERSEERS)

    @property
    def plans(self) -> bool:
        return self.placement.is_unfinished and bool(self.parties & PLANNERS)

    @property
    def reviews(self) -> bool:
        return self.placement.stage == Stage.WORKING and may_review(self.placement, self.parties)

    @property
    def assesses(self) -> bool:
        return may_assess(self.placement, self.parties)

    @property
    def is_signatory(self) -> bool:
        return self.placement.is_unfinished and bool(self.parties & SIGNATORIES)

    @property
    def must_sign(self) -> bool:
        agreement = self.placement.agreement
        signed = all(agreement.acceptance(party, self.user.pk) for party in self.parties & SIGNATORIES)
        return self.placement.is_unfinished and not agreement.agreed and not signed

    @property
    def places(self) -> list[Place]:
        """Those who gave theirs up are listed for the university alone."""
        if self.is_out:
            return []
        return [each for each in self.placement.places.all() if self.oversees or not each.withdrew]

    @property
    def team_names(self) -> str:
        return comma_list(self.name_of(each.student) for each in self.places if not each.withdrew)

    def name_of(self, person: User | None) -> str:
        if person is None:
            return _("Somebody who has left")
        place = next((each for each in self.placement.places.all() if each.student_id == person.pk), None)
        if place and self.is_company_alone and not place.is_named:
            return _("A student who has left") if place.left else _("A student who has yet to confirm")
        return person.name

    def reads(self, place: Place, feedback: Feedback) -> bool:
        """Until completion only its own side does, and a teammate never. The company never reads a stand-in's."""
        if feedback.stand_in and self.is_company_alone:
            return False
        hers, assessor = place == self.place, bool(self.parties & PLANNERS)
        if self.placement.stage == Stage.COMPLETED:
            return hers or assessor
        if not feedback.by_company:
            return hers
        return feedback.author_id == self.user.pk or Party.COMPANY in self.parties

    def judges(self, assessment: Feedback) -> bool:
        """Whether she may read its dispute, and decide it."""
        return self.oversees and assessment.author_id != self.user.pk


def in_full(placements: QuerySet[Placement]) -> QuerySet[Placement]:
    places = Prefetch("places", Place.objects.select_related("student").prefetch_related("feedback"))
    found = placements.select_related("project__company", "supervisor")
    return found.prefetch_related(places, "agreements__acceptances", "milestones__deliverables")


def sights_of(user: User, placements: Iterable[Placement]) -> list[Sight]:
    """The placements come from `placements_of(user)`, through `in_full`."""
    managed = managed_ids(user)
    return [Sight(user, each, parties_of(user, each, managed)) for each in placements]
