"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Impersonal, Signed
from pathloom.web.projects.models import Capacity, Project

TITLE = _("Partner projects")
DATA: list[Declaration] = [
    Signed(Project, "supervisor", _("Projects that a teacher agreed to supervise"), shown="title"),
    Impersonal(Capacity),
]
