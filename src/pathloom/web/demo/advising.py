"""The demo student's shortlist. The sweep holds the contests on the registry's records by itself."""

from datetime import datetime

from pathloom.web.accounts.api import find_user
from pathloom.web.advising.api import Counsel, add_to_shortlist, shortlist_of
from pathloom.web.classes.api import Class
from pathloom.web.demo.people import DOORS


def shortlist_courses(_klass: Class, now: datetime) -> None:
    if (her := find_user(DOORS["student"])) and not shortlist_of(her):
        for card in Counsel(her, now).best(3)[::2]:
            add_to_shortlist(her, card.listing.code, now=now)
