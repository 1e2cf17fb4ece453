"""What to do about a student's signs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.alerts.signs import Band, Kind, Risk
from pathloom.web.classes.api import Enrolment
from pathloom.web.reviews.api import can_review

EXTENSIONS_OFFERED = 3  # the latest


@dataclass(frozen=True)
class Step:
    icon: str
    title: str
    why: str
    url: str = ""
    label: str = ""


def steps_in_class(student: Enrolment, risk: Risk, me: Enrolment) -> list[Step]:
    if student.dropped or me.klass.archived:
        return []
    steps = list(_reach_out(student.user, [risk], me.klass.name, me.user))
    if can_review(me.klass) and student.user.is_active and any(sign.kind != Kind.MISSED for sign in risk.signs):
        why = _("A few tasks on the weakest concepts. The student sees your note with them, on the home page.")
        url = reverse("insights:assign", args=[me.klass_id], query={"student": student.pk})
        steps.append(Step("repeat", _("Set a short review"), why, url, _("Assign review")))
    missed = risk.sign(Kind.MISSED)
    for work in [each for each in missed.facts["work"] if not each["game"]][-EXTENSIONS_OFFERED:] if missed else []:
        title = _("Give more time for “%(title)s”") % work
        if me.is_teacher:
            url = reverse("assessments:extension", args=[me.klass_id, work["id"], student.pk])
            steps.append(Step("calendar", title, _("Missed work counts as zero."), url, _("Give an extension")))
        else:
            steps.append(Step("calendar", title, _("Ask the class's teacher, who can give an extension.")))
    return steps


def steps_for_adviser(student: User, risks: Sequence[Risk], me: User) -> list[Step]:
    steps = list(_reach_out(student, risks, _("Your studies"), me))
    kinds = {sign.kind for risk in risks for sign in risk.signs}
    if kinds & {Kind.MISSED, Kind.STRUGGLING, Kind.LOW}:
        why = _("A class's teacher can give an extension or assign review. Record a note for that class's staff.")
        steps.append(Step("people", _("Bring in the teacher"), why))
    if any(risk.is_of_degree and risk.band for risk in risks):
        why = _("Agree when to retake anything that was failed, and whether next term's load should be lighter.")
        url = reverse("profiles:student", args=[student.pk])
        steps.append(Step("map", _("Go over next term's courses"), why, url, _("Open the profile")))
    return steps


def _reach_out(student: User, risks: Sequence[Risk], subject: str, me: User) -> Iterator[Step]:
    """The drafts go to the student, so they name no band, chance or sign."""
    band = max((risk.band for risk in risks), default=Band.NONE)
    if band is Band.NONE:
        return
    names = {"name": student.name, "me": me.name}
    body = _("Dear %(name)s,\n\nHow are you getting on? If anything is in the way, tell me: I can help.\n\n%(me)s")
    why = _("Ask what is in the way, and name one small next step.")
    if not student.email:
        why += " " + _("You will need to fill in the address.")
    yield Step("chat", _("Send a message"), why, _mail(student, subject, body % names), _("Write an email"))
    if band >= Band.RAISED:
        body = _("Dear %(name)s,\n\nCould we meet for 15 minutes this week? Tell me a time that suits you.\n\n%(me)s")
        why = _("Fifteen minutes this week, to hear the cause and agree on a plan.")
        yield Step("handshake", _("Offer a meeting"), why, _mail(student, subject, body % names), _("Invite by email"))


def _mail(student: User, subject: str, body: str) -> str:
    fields = urlencode({"subject": subject, "body": body.replace("\n", "\r\n")}, quote_via=quote)
    return f"mailto:{quote(student.email, safe='@')}?{fields}"
