"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers
from pathloom.web.themes.models import SavedTheme

TITLE = _("Themes")
DATA: list[Declaration] = [
    Hers(SavedTheme, "owner", _("A teacher's saved themes"), withheld="token"),
]
