"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers
from pathloom.web.sso.models import Identity

TITLE = _("Single sign-on")
DATA: list[Declaration] = [Hers(Identity, "user", _("The person's id at the sign-on provider"), ids="subject")]
