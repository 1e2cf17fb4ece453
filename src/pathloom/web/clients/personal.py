"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.clients.models import Origin, Player, Receipt, Refusal, Setup
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions

TITLE = _("Other games")
DATA: list[Declaration] = [
    Hers(
        Player,
        "enrolment__user",
        _("What the tutor remembers of another game"),
        also="enrolment__klass__name",
        withheld="basis learner",
    ),
    Hers(
        Receipt,
        "enrolment__user",
        _("Results that another game reported"),
        also="enrolment__klass__name",
        withheld="key reply",
    ),
    Hers(Refusal, "sender__user", _("Requests that were refused"), also="klass__name", withheld="detail"),
    Mentions(Refusal, "detail", klass="klass", lists_ids=True),
    Impersonal(Setup, Origin),
]
