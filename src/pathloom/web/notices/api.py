"""What other apps use of notices."""

from pathloom.web.notices.delivery import TRIES_IN_AN_HOUR, deliver_mail, mail_problem, pause_after, unsent_mail
from pathloom.web.notices.models import Notice
from pathloom.web.notices.reading import notices_of, register_barred
from pathloom.web.notices.sending import mail_address, mail_is_on, notify

__all__ = [
    "TRIES_IN_AN_HOUR",
    "Notice",
    "deliver_mail",
    "mail_address",
    "mail_is_on",
    "mail_problem",
    "notices_of",
    "notify",
    "pause_after",
    "register_barred",
    "unsent_mail",
]
