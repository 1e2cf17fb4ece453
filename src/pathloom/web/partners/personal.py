"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.partners.models import Company, Door, Invitation, Knock, Member, Post
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Pooled, Signed

TITLE = _("Partner companies")
DATA: list[Declaration] = [
    Hers(Member, "user", _("A company's member, with job title"), also="company__name"),
    Hers(
        Invitation,
        "inviter",
        _("Invitations that the person sent to colleagues"),
        also="company__name",
        withheld="digest email",
    ),
    Hers(
        Invitation, lambda person: Q(email__iexact=person.user.email), _("Invitations to join a company"), withheld="*"
    ),
    Signed(Post, "author", _("Posts, which belong to the company or the university"), shown="kind title text created"),
    Pooled(
        Knock, _("Keyed hashes of the network addresses that tried to register, kept while they count towards a limit.")
    ),
    Mentions(Post, "title text reason"),
    Mentions(Company, "about reason changes"),
    Impersonal(Door),
]
