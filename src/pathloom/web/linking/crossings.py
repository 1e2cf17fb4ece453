"""Suggested links between standards: which are open, and accepting or dismissing one."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.completion.curricula.completion import Completion
from pathloom.engine.course import CrossLink, Standard
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Content, change_draft, courses_of
from pathloom.web.linking.atlases import atlas_of
from pathloom.web.linking.models import DismissedCrossing, Search
from pathloom.web.linking.searching import completion_of


@dataclass(frozen=True)
class Offer:
    head: Standard
    tail: Standard
    homes: list[str]  # the courses of hers that have the head, and would hold the link

    @property
    def target(self) -> str:
        """Empty where the tail has no name that a cross-link could find it by."""
        return self.tail.code or self.tail.identifier or self.tail.uri


def dismissed_crossings(user: User) -> set[tuple[str, str]]:
    return set(DismissedCrossing.objects.filter(user=user).values_list("head", "tail"))


def open_crossings(user: User, completion: Completion | None, atlas: Atlas) -> list[Offer]:
    if not (completion and completion.crossings):
        return []
    closed, standards = dismissed_crossings(user) | set(atlas.standard_links), atlas.standards
    edited = {str(pk) for pk in courses_of(user).values_list("pk", flat=True)}
    keys = {name: {each.key for each in course.standards} for name, course in atlas.courses.items() if name in edited}
    return [
        Offer(standards[each.head], standards[each.tail], [n for n in keys if each.head in keys[n]])
        for each in completion.crossings
        if each.head in standards and each.tail in standards and (each.head, each.tail) not in closed
    ]


def accept_crossing(user: User, head: str, tail: str, now: datetime) -> None:
    offer = _offer(user, head, tail)
    if not (offer.homes and offer.target):
        raise InputError(_("Only an editor of a course with that standard can add a link to it."))
    link = CrossLink("isRelatedTo", offer.target)

    def linked(draft: Content) -> Content:
        standards = (
            replace(each, links=(*each.links, link)) if each.key == head and link not in each.links else each
            for each in draft.standards
        )
        return replace(draft, standards=tuple(standards))

    for course in courses_of(user).filter(pk__in=offer.homes):
        change_draft(course, linked, now=now)


def dismiss_crossing(user: User, head: str, tail: str) -> None:
    _offer(user, head, tail)
    DismissedCrossing.objects.get_or_create(user=user, head=head, tail=tail)


def _offer(user: User, head: str, tail: str) -> Offer:
    completion = completion_of(Search.objects.filter(pk=user.pk).first() or Search())
    for offer in open_crossings(user, completion, atlas_of(user)):
        if (offer.head.key, offer.tail.key) == (head, tail):
            return offer
    raise InputError(_("That suggestion is no longer open."))
