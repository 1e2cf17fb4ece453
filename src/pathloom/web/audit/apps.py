from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AuditConfig(AppConfig):
    name = "pathloom.web.audit"

    def ready(self) -> None:
        from pathloom.web.audit.views import menu_link
        from pathloom.web.ui.api import AdminPage, register_admin_page, register_slot

        register_slot("account-menu", menu_link, 60)
        about = _("See who decided what, and who opened a student's data.")
        register_admin_page(AdminPage(_("Audit log"), "audit:log", "clipboard", 40, about))
