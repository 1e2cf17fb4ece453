"""What other apps use of early warning. None of it may reach a student."""

from pathloom.web.alerts.actions import record_action
from pathloom.web.alerts.features import risks_at
from pathloom.web.alerts.models import Action, Deed
from pathloom.web.alerts.risks import refresh_outlooks, risk_of
from pathloom.web.alerts.signs import Band, Kind, Risk

__all__ = ["Action", "Band", "Deed", "Kind", "Risk", "record_action", "refresh_outlooks", "risk_of", "risks_at"]
