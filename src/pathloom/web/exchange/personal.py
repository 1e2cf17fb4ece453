"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.exchange.models import Booking, Desk, Need, Offer, Pairing
from pathloom.web.personal_data import Declaration, Impersonal, Mentions, Signed

TITLE = _("Offers and bookings")
DATA: list[Declaration] = [
    Signed(
        Booking, "asker", _("Bookings that the person asked for"), shown="title starts ends note state", wiped="note"
    ),
    Mentions(Booking, "title note reply"),
    Impersonal(Offer, Need, Pairing, Desk),
]
