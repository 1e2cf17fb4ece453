"""What a mail says."""

from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.web.notices.models import Mail
from pathloom.web.ui.api import speaking

SUBJECT_LENGTH = 100


def compose(mail: Mail, sender: str) -> EmailMessage:
    """Plain text, so that nothing that a user typed becomes markup."""
    source = mail.notice or mail
    paragraphs = [source.text, source.path and settings.SITE_URL + source.path]
    if mail.notice:
        inbox = settings.SITE_URL + reverse("notices:inbox")
        with speaking(mail.notice.user.language):
            paragraphs.append(
                "-- \n" + _("All your notices are at %(link)s where you can turn mail off.") % {"link": inbox}
            )
    headers = {
        "Message-ID": f"<{mail.token.hex}@{parseaddr(sender)[1].rpartition('@')[2]}>",
        "Auto-Submitted": "auto-generated",  # RFC 3834: no out-of-office replies
    }
    body = "\n\n".join(filter(None, paragraphs)) + "\n"
    return EmailMessage(_one_line(mail.subject or source.text), body, sender, [mail.address], headers=headers)


def _one_line(text: str) -> str:
    """Without "=?", which a mail program would take for the start of an encoded word."""
    words = "".join(each if each.isprintable() else " " for each in text).replace("=?", "= ?").split()
    line = " ".join(words)
    return line if len(line) <= SUBJECT_LENGTH else line[: SUBJECT_LENGTH - 1].rstrip() + "…"
