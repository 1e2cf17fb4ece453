"""A link that a teacher draws herself, between any two concepts of her graph."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from pathloom.engine.atlas.atlas import Atlas, Link
from pathloom.engine.course import OutsideLink, Relation, RelationKind
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course, courses_of
from pathloom.web.linking.atlases import atlas_from
from pathloom.web.linking.models import Grounds
from pathloom.web.linking.proposing import home_of, outside_link
from pathloom.web.linking.sources import sources_of
from pathloom.web.studio.api import Verdict, proposal_for
from pathloom.web.vetting.api import accept_proposals

KINDS = {
    RelationKind.RELATED: _("is related to"),
    RelationKind.APPLIES_TO: _("applies to"),
    RelationKind.PREREQUISITE: _("comes before"),
    RelationKind.PART_OF: _("is part of"),
    RelationKind.KIND_OF: _("is a kind of"),
}


class LinkForm(forms.Form):
    head = forms.ChoiceField(label=_("This concept"))
    kind = forms.TypedChoiceField(label=_("Kind of link"), coerce=RelationKind, choices=list(KINDS.items()))
    tail = forms.ChoiceField(label=_("That concept"))
    reason = forms.CharField(label=_("Reason"), help_text=_("Themes show it, to students too."), max_length=300)

    def __init__(self, atlas: Atlas, **options: Any) -> None:
        super().__init__(**options)
        by_subject: dict[str, list[tuple[str, str]]] = {}
        for topic in sorted(atlas.topics.values(), key=lambda each: (each.subject, each.name.casefold())):
            by_subject.setdefault(topic.subject, []).append((topic.id, topic.name))
        for end in ("head", "tail"):
            self.fields[end].choices = [("", _("Choose…")), *by_subject.items()]  # type: ignore[attr-defined]


@transaction.atomic
def draw_link(user: User, head: str, kind: RelationKind, tail: str, reason: str, *, now: datetime) -> Course:
    """Into the draft of the course that it returns, as a step that she can undo there. It overrules a rejection."""
    sources, link = sources_of(user), Link(head, kind, tail)
    atlas = atlas_from(sources)
    if head == tail:
        raise InputError(str(_("A concept cannot be linked to itself.")))
    if any({each.head, each.tail} == {head, tail} for each in atlas.links):
        raise InputError(str(_("These two concepts are linked already. Change that link under its course's Graph.")))
    if (home := home_of(atlas, sources, link)) is None:
        raise InputError(str(_("One of the two concepts must be in a course that you edit.")))
    course, first, second = courses_of(user).get(pk=home), atlas.topics[head], atlas.topics[tail]
    finding: Relation | OutsideLink
    if home in first.courses and home in second.courses:
        finding = Relation(first.key_in(home), kind, second.key_in(home), reason=reason)
    else:
        finding = replace(outside_link(atlas, home, link), reason=reason)
    fresh = proposal_for(course, finding)
    fields = {name: getattr(fresh, name) for name in ("score", "data", "head", "tail")}
    fields |= {"predicted": False, "verdict": Verdict.OPEN}
    proposal, _is_new = course.proposals.update_or_create(kind=fresh.kind, key=fresh.key, defaults=fields)
    Grounds.objects.filter(proposal=proposal).delete()
    if left_out := accept_proposals(course, [proposal], by=user, now=now):
        raise InputError(left_out)
    return course
