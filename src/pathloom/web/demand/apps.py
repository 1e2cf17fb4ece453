from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class DemandConfig(AppConfig):
    name = "pathloom.web.demand"

    def ready(self) -> None:
        from pathloom.web.demand.census import sweep_census
        from pathloom.web.demand.suggesting import follow_decision, follow_standing
        from pathloom.web.demand.views.skills import READERS, home_card
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.partners.api import PortalTab, register_portal_tab, standing_changed
        from pathloom.web.vetting.api import contribution_decided

        register_portal_tab(PortalTab(_("Skills"), "demand:skills", 50, READERS))
        register_slot("portal-home", home_card, 60)
        register_sweep(sweep_census)
        contribution_decided.connect(follow_decision)
        standing_changed.connect(follow_standing)
