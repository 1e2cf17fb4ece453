from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import AdminPage, register_admin_page, register_slot


class XapiConfig(AppConfig):
    name = "pathloom.web.xapi"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_errand
        from pathloom.web.xapi import views
        from pathloom.web.xapi.rounds import forward_statements

        register_errand(forward_statements)
        about = _("Forward what students do to a learning record store, as xAPI.")
        register_admin_page(AdminPage(_("Record store"), "xapi:store", "box", 70, about))
        register_slot("class-settings-tabs", views.settings_tab, 85)
