"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.experiments.models import Arm, Assignment, Experiment, Outcome
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Pooled, Signed

TITLE = _("Experiments")
DATA: list[Declaration] = [
    Hers(
        Assignment,
        "enrolment__user",
        _("The arm of an experiment, once it has ended"),
        also="experiment__title arm__name",
        withheld="unit stratum",
        only=Q(experiment__ended__isnull=False),
    ),
    Signed(Experiment, "started_by", _("Experiments that a teacher started"), shown="title started"),
    Pooled(Outcome, _("The row numbers behind released figures. After erasure, a number leads to nobody.")),
    Impersonal(Arm),
]
