"""What this app holds about people."""

from collections.abc import Iterator

from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Caution, Declaration, Hers, Mentions, Person, Signed, Step
from pathloom.web.placements.ending import withdraw_place
from pathloom.web.placements.models import (
    UNFINISHED,
    Acceptance,
    Agreement,
    Comment,
    Deliverable,
    Feedback,
    Milestone,
    Place,
    Placement,
    Stage,
)


def _cautions(person: Person) -> Iterator[str]:
    hers = Place.objects.filter(student=person.user, left=None, placement__stage__in=UNFINISHED)
    for title in hers.values_list("placement__title", flat=True):
        yield _("This person is taken off “%(title)s”, and its other parties are told.") % {"title": title}
    handed_in = Deliverable.objects.filter(author=person.user).values_list("milestone__placement__title", flat=True)
    for title in sorted(set(handed_in)):
        yield _("The text and files that this person handed in for “%(title)s” go too.") % {"title": title}


def _leave(person: Person) -> None:
    """A team's placement goes on without her. One that was hers alone is all about her."""
    hers = Place.objects.filter(student=person.user)
    for place in hers.filter(left=None, placement__stage__in=UNFINISHED).order_by("project_id"):
        withdraw_place(place, by=person.user, now=person.now)
    # Whoever proposes a change accepts it in the same moment.
    proposed = Acceptance.objects.filter(
        user=person.user, at=F("agreement__created"), party=F("agreement__proposed_by")
    )
    Agreement.objects.filter(pk__in=proposed.values("agreement")).update(note="")
    others = Place.objects.exclude(student=person.user).values("placement")
    Placement.objects.filter(pk__in=hers.values("placement")).exclude(pk__in=others).delete()


TITLE = _("Work on projects")
DATA: list[Declaration] = [
    Hers(
        Place,
        "student",
        _("Places on projects, with skills before and after"),
        also="placement__title placement__stage",
        on_request="reason levels_before levels_after",
    ),
    Hers(
        Feedback,
        "place__student",
        _("Feedback given and, once the work is completed, received"),
        also="place__placement__title",
        only=Q(by_company=False) | Q(place__placement__stage=Stage.COMPLETED),
    ),
    Hers(Comment, "author", _("Comments on a project"), also="placement__title"),
    Signed(
        Deliverable,
        "author",
        _("Work handed in for a project, with its files"),
        shown="milestone__title number file file_name link note handed_in verdict reply",
        wiped="file file_name link note",
    ),
    Signed(
        Acceptance,
        "user",
        _("Agreements that the person accepted"),
        shown="agreement__placement__title agreement__number at",
    ),
    Signed(Feedback, "author", _("Assessments that the person wrote"), shown="place__placement__title given"),
    Signed(Placement, "supervisor", _("Work that a teacher supervised"), shown="title stage"),
    Mentions(Comment, "text"),
    Mentions(Deliverable, "note reply file_name"),
    Mentions(Feedback, "comment dispute ruling"),
    Mentions(Agreement, "brief terms note"),
    Mentions(Milestone, "title details"),
    Mentions(Placement, "reason"),
    Mentions(Place, "reason"),
    Caution(_cautions),
    Step(_leave),
]
