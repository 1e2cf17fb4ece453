"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal
from pathloom.web.profiles.models import Own, SkillMap

TITLE = _("Profile")
DATA: list[Declaration] = [
    Hers(Own, "user", _("Interests, self-ratings, activities and choices of sharing")),
    Impersonal(SkillMap),
]
