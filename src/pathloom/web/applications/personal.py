"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.applications.leaving import withdraw_application
from pathloom.web.applications.models import Applicant, Application, Card, Invitation, Supervision, Unlisted
from pathloom.web.personal_data import Declaration, Hers, Mentions, Person, Pooled, Step


def _memberships(person: Person) -> Q:
    """What a company says to a team is not for somebody who has left it, or was only asked."""
    return Q(student=person.user, consented__isnull=False, left=None)


def _withdraw(person: Person) -> None:
    places = Applicant.objects.filter(student=person.user)
    for application in Application.objects.filter(pk__in=places.values("application")).order_by("project_id"):
        if application.is_live:
            withdraw_application(application, by=person.user, now=person.now)
        others = application.applicants.exclude(student=person.user)
        if not others.exclude(consented=None).exists():
            application.delete()
            continue
        rest = list(application.members().exclude(student=person.user))
        Application.objects.filter(pk=application.pk).update(size=len(rest))
        if rest and not any(each.is_lead for each in rest):
            others.filter(pk=rest[0].pk).update(is_lead=True)


TITLE = _("Applications")
DATA: list[Declaration] = [
    Hers(Card, "user", _("The card that companies may see"), withheld="key", ids="contact"),
    Hers(Applicant, "student", _("Applications, with their messages"), also="application__title"),
    Hers(
        Applicant,
        _memberships,
        _("Companies' decisions and replies"),
        also="application__title application__state application__reply",
        withheld="message",
    ),
    Hers(Invitation, "student", _("Invitations to apply")),
    Hers(Supervision, "teacher", _("Invitations to supervise")),
    Hers(Unlisted, "teacher", _("A teacher's choice not to be listed for companies")),
    Pooled(Application, _("A company's replies and notes. An application goes with its last member.")),
    Mentions(Application, "reply note"),
    Mentions(Applicant, "message"),
    Mentions(Supervision, "message"),
    Step(_withdraw),
]
