"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal
from pathloom.web.privacy.models import ErasureRequest, Policy

TITLE = _("Privacy")
DATA: list[Declaration] = [Hers(ErasureRequest, "user", _("A request to be erased")), Impersonal(Policy)]
