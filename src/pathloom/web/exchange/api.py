"""What other apps use of exchange."""

from pathloom.web.exchange.bookings import cancel_booking, confirm_booking, decline_booking, request_booking
from pathloom.web.exchange.listings import close_need, reopen_need, save_listing
from pathloom.web.exchange.matches import announce_matches, matches_of
from pathloom.web.exchange.models import NEED, Booking, Category, Need, Offer, State

__all__ = [
    "NEED",
    "Booking",
    "Category",
    "Need",
    "Offer",
    "State",
    "announce_matches",
    "cancel_booking",
    "close_need",
    "confirm_booking",
    "decline_booking",
    "matches_of",
    "reopen_need",
    "request_booking",
    "save_listing",
]
