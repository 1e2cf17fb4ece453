"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.backups.models import Site
from pathloom.web.personal_data import Declaration, Impersonal

TITLE = _("Backups")
DATA: list[Declaration] = [Impersonal(Site)]
