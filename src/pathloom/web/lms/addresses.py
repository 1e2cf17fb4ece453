"""Which addresses an LMS may have."""

import re
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from pathloom.errors import InputError

# Narrow on purpose: an origin is written into the content security policy.
ADDRESS = re.compile(r"https?://[a-z0-9.-]+(:\d{1,5})?([/?][!-~]*)?", re.IGNORECASE | re.ASCII)
LOOPBACK = ("localhost", "127.0.0.1")


def check_address(url: object) -> str:
    """Tokens and grades travel to it, so it is HTTPS, but for a trial with both on one computer."""
    if not (isinstance(url, str) and ADDRESS.fullmatch(url)):
        raise InputError(
            _("“%(address)s” is not a web address that begins with https://.") % {"address": f"{url!s:.100}"}
        )
    parts = urlsplit(url)
    if parts.scheme != "https" and (parts.hostname not in LOOPBACK or settings.SITE_URL.startswith("https:")):
        raise InputError(_("“%(address)s” must begin with https://.") % {"address": url[:100]})
    return url
