"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _
from django_tasks_db.models import DBTaskResult

from pathloom.web.jobs.models import Heartbeat
from pathloom.web.personal_data import Declaration, Impersonal, Mentions, Pooled

TITLE = _("Background jobs")
DATA: list[Declaration] = [
    Pooled(DBTaskResult, _("Jobs, with the numbers of what they work on. A finished one is deleted after a day.")),
    Mentions(DBTaskResult, "args_kwargs return_value traceback"),
    Impersonal(Heartbeat),
]
