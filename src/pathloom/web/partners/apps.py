from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PartnersConfig(AppConfig):
    name = "pathloom.web.partners"

    def ready(self) -> None:
        from pathloom.web.partners.access import Side
        from pathloom.web.partners.tabs import PortalTab, register_portal_tab

        register_portal_tab(PortalTab(_("Home"), "partners:home", 0, frozenset(Side)))
