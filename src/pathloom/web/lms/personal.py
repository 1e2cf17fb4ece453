"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.lms.models import Context, Identity, Invitation, Launch, Membership, Platform, ToolKey
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions

TITLE = _("Learning management system")
DATA: list[Declaration] = [
    Hers(Identity, "user", _("The person's id and student number in an LMS"), ids="subject number"),
    Hers(Membership, "identity__user", _("Places in LMS courses"), also="context__title"),
    Hers(Launch, "user", _("Recent launches, with what the LMS said"), withheld="id nonce browser message"),
    Hers(Invitation, "by", _("An administrator's links for registering an LMS"), withheld="key"),
    Mentions(Launch, "message", lists_ids=True),
    Impersonal(ToolKey, Platform, Context),
]
