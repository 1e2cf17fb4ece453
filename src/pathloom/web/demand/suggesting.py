"""A company's comments and cases, from sending to the teacher's answer. They are decided in the review queue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, cast

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.courses.api import Course, courses_of
from pathloom.web.demand.models import Suggestion
from pathloom.web.demand.outlines import edits, is_open, published_outline
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import Company, Standing
from pathloom.web.studio.api import Contribution, Proposal, Verdict, finding_of, proposal_for
from pathloom.web.vetting.api import accept_proposals, reject_proposals

MOST_WAITING = 20  # from one company, on one course
MOST_CONCEPTS = 5
DECIDED = {
    Verdict.ACCEPTED: Action("suggestion.accepted", _("Accepted a company's suggestion")),
    Verdict.REJECTED: Action("suggestion.declined", _("Declined a company's suggestion")),
    Verdict.OPEN: Action("suggestion.reopened", _("Took back a decision on a company's suggestion")),
}
WITHDRAWN = Action("suggestion.withdrawn", _("Withdrew a suggestion for a course"))


def suggestions_of(user: User) -> QuerySet[Suggestion]:
    """Her company's, or those for the courses that she edits."""
    own = Q(company__members__user=user) if user.is_partner else Q(course__in=courses_of(user))
    return Suggestion.objects.filter(own).select_related("company", "proposal", "author")


def waiting_for(editor: User) -> QuerySet[Suggestion]:
    return suggestions_of(editor).filter(proposal__verdict=Verdict.OPEN, company__standing=Standing.APPROVED)


def contribution_of(proposal: Proposal) -> Contribution:
    return cast(Contribution, finding_of(proposal))


@transaction.atomic
def suggest(
    course: Course, concepts: Sequence[str], text: str, *, title: str = "", by: User, now: datetime
) -> Suggestion:
    """A comment on a concept or, with a title, a case. Sending the same twice makes one."""
    company = _locked_company(by)
    content = published_outline(course)
    if not (content and is_open(course)):
        raise InputError(gettext("This course is no longer open to suggestions."))
    keys = tuple(dict.fromkeys(concepts))
    if not 0 < len(keys) <= MOST_CONCEPTS or not set(keys) <= content.index.keys():
        raise InputError(gettext("Choose from 1 to %(most)d of the course's concepts.") % {"most": MOST_CONCEPTS})
    if not text.strip():
        raise InputError(gettext("Write something first."))
    named = [[key, content.concept_by_key[key].title.main] for key in keys]
    waiting = list(Suggestion.objects.filter(course=course, company=company, proposal__verdict=Verdict.OPEN))
    for each in waiting:
        if (each.concepts, each.title, each.text) == (named, title, text):
            return each
    if len(waiting) >= MOST_WAITING:
        message = gettext("%(most)d of your suggestions for this course are waiting. Withdraw one, or await an answer.")
        raise InputError(message % {"most": MOST_WAITING})
    sent = Suggestion(course=course, company=company, author=by, concepts=named, title=title, text=text, created=now)
    sent.course_title = content.title.main[:300]
    sent.save()
    credit = gettext("Proposed by %(company)s") % {"company": company}
    page = sent.get_absolute_url()
    sent.proposal = proposal_for(course, Contribution(str(sent.pk), keys, str(company), title, text, credit, page))
    sent.proposal.save()
    sent.save()
    words = _("%(company)s proposes a case for %(course)s.") if title else _("%(company)s comments on %(course)s.")
    editors = course.editors.filter(is_active=True)
    notify(editors, lambda: words % {"company": company, "course": course.title}, page, now=now)
    return sent


@transaction.atomic
def withdraw_suggestion(suggestion: Suggestion, *, by: User, now: datetime) -> None:
    if _locked_company(by).pk != suggestion.company_id:
        raise PermissionDenied
    if not (proposal := _locked_proposal(suggestion)):
        return
    if proposal.verdict != Verdict.OPEN:
        raise InputError(gettext("The teacher has decided on this already."))
    proposal.delete()
    WITHDRAWN.record(str(suggestion), by=by, now=now)


@transaction.atomic
def reply_to(suggestion: Suggestion, reply: str, *, by: User, now: datetime) -> None:
    """An empty one leaves the last, which a colleague may have written meanwhile."""
    _answerable(suggestion, by)
    if reply and Suggestion.objects.filter(pk=suggestion.pk).exclude(reply=reply).update(reply=reply):
        _tell(suggestion, lambda: gettext("The teacher has replied to “%(title)s”.") % {"title": suggestion}, now)


@transaction.atomic
def edit_case(suggestion: Suggestion, concepts: Sequence[str], title: str, text: str, *, by: User) -> None:
    """The company's own words stay in the suggestion."""
    proposal = _answerable(suggestion, by)
    case = contribution_of(proposal)
    edited = replace(case, concepts=tuple(concepts), title=title, text=text)
    if (title, text, set(concepts)) == (case.title, case.text, set(case.concepts)):
        return
    if proposal.verdict != Verdict.OPEN:
        raise InputError(gettext("This case has been decided, so it can no longer be edited here."))
    if not (case.title and title and text and concepts):
        raise InputError(gettext("A case needs a title, a text and a concept."))
    _rewrite(proposal, edited)


def decide_suggestion(suggestion: Suggestion, *, accept: bool, by: User, now: datetime) -> None:
    """As a step of the review queue, where it can be undone."""
    with transaction.atomic():
        proposal = _answerable(suggestion, by)
    if proposal.verdict == Verdict.OPEN:
        (accept_proposals if accept else reject_proposals)(proposal.course, [proposal], by=by, now=now)
    if _verdict_now(suggestion) != (Verdict.ACCEPTED if accept else Verdict.REJECTED):
        raise InputError(gettext("This has just been decided otherwise, or withdrawn."))


def follow_decision(proposal: Proposal, by: User, now: datetime, **_signal: Any) -> None:
    if not (suggestion := Suggestion.objects.filter(proposal=proposal).select_related("company").first()):
        return
    DECIDED[Verdict(proposal.verdict)].record(f"{suggestion}, {suggestion.company}", by=by, now=now)
    words = {
        Verdict.ACCEPTED: _("The teacher has accepted “%(title)s”."),
        Verdict.REJECTED: _("The teacher has declined “%(title)s”."),
        Verdict.OPEN: _("The teacher is considering “%(title)s” again."),
    }[Verdict(proposal.verdict)]
    _tell(suggestion, lambda: words % {"title": suggestion}, now)


def follow_standing(company: Company, **_signal: Any) -> None:
    """The review queue knows no companies, so a suspension is written into their proposals."""
    theirs = Suggestion.objects.filter(company=company).exclude(proposal=None).values("proposal")
    for proposal in Proposal.objects.select_for_update().filter(pk__in=theirs):
        _rewrite(proposal, replace(contribution_of(proposal), on_hold=not company.is_approved))


def _rewrite(proposal: Proposal, contribution: Contribution) -> None:
    new = proposal_for(Course(pk=proposal.course_id), contribution)
    Proposal.objects.filter(pk=proposal.pk).update(head=new.head, data=new.data)


def _locked_company(member: User) -> Company:
    """A suspension waits for this lock, so nothing slips in beside it."""
    companies = Company.objects.select_for_update(of=["self"])
    if not (company := companies.filter(members__user=member, standing=Standing.APPROVED).first()):
        raise PermissionDenied
    return company


def _locked_proposal(suggestion: Suggestion) -> Proposal | None:
    return Proposal.objects.select_for_update().filter(pk=suggestion.proposal_id or 0).first()


def _answerable(suggestion: Suggestion, editor: User) -> Proposal:
    if not edits(editor, suggestion.course_id):
        raise PermissionDenied
    if not (proposal := _locked_proposal(suggestion)):
        raise InputError(gettext("The company has withdrawn this."))
    if contribution_of(proposal).on_hold:
        raise InputError(gettext("This company is suspended, so its suggestions are on hold."))
    return proposal


def _verdict_now(suggestion: Suggestion) -> str | None:
    return Suggestion.objects.filter(pk=suggestion.pk).values_list("proposal__verdict", flat=True).first()


def _tell(suggestion: Suggestion, text: Callable[[], str], now: datetime) -> None:
    members = User.objects.filter(membership__company=suggestion.company_id, is_active=True)
    notify(
        members.filter(membership__company__standing=Standing.APPROVED), text, suggestion.get_absolute_url(), now=now
    )
