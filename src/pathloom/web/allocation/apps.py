from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class AllocationConfig(AppConfig):
    name = "pathloom.web.allocation"

    def ready(self) -> None:
        from pathloom.web.allocation.views import slots
        from pathloom.web.learning.api import register_due
        from pathloom.web.partners.api import PortalTab, Side, register_portal_tab

        register_portal_tab(PortalTab(_("Allocation"), "allocation:list", 25, frozenset({Side.TEACHER})))
        register_slot("portal-home", slots.home_card, 20)
        register_due(slots.rankings_due)
