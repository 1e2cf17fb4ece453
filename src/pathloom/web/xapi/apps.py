from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class XapiConfig(AppConfig):
    name = "pathloom.web.xapi"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_errand
        from pathloom.web.xapi import views
        from pathloom.web.xapi.rounds import forward_statements

        register_errand(forward_statements)
        register_slot("account-menu", views.menu_link, 75)
        register_slot("class-settings-tabs", views.settings_tab, 85)
