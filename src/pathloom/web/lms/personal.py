"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.lms.models import Context, Identity, Invitation, Launch, Membership, Platform, ToolKey
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Person


def _unfinished(person: Person) -> Q:
    hers = Identity.objects.filter(user=person.user).values_list("issuer", "subject")
    launches = Launch.objects.filter(user=None).values_list("pk", "platform__issuer", "message")
    return Q(pk__in=[pk for pk, issuer, message in launches if (issuer, message["person"]["subject"]) in hers])


TITLE = _("Learning management system")
DATA: list[Declaration] = [
    Hers(Identity, "user", _("The person's id and student number in an LMS"), ids="number"),
    Hers(Membership, "identity__user", _("Places in LMS courses"), also="context__title"),
    Hers(Launch, "user", _("Recent launches, with what the LMS said"), withheld="id nonce browser message"),
    Hers(Invitation, "by", _("An administrator's links for registering an LMS"), withheld="key"),
    Hers(Launch, _unfinished, _("Launches that signed nobody in"), withheld="*"),
    Impersonal(ToolKey, Platform, Context),
]
