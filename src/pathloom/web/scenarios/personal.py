"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal
from pathloom.web.scenarios.models import ConceptMap, Copy, Report, ScenarioVersion

TITLE = _("Game scenarios")
DATA: list[Declaration] = [
    Hers(Copy, "owner", _("A teacher's own scenarios"), withheld="token"),
    Impersonal(ScenarioVersion, Report, ConceptMap),
]
