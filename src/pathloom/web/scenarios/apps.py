from django.apps import AppConfig
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry, register_slot


class ScenariosConfig(AppConfig):
    name = "pathloom.web.scenarios"

    def ready(self) -> None:
        from pathloom.web.scenarios.views.balance import verdict_link

        register_menu_entry(MenuEntry(_("Scenarios"), "scenarios:list", 30, lambda user: user.is_teacher))
        register_slot(
            "class-settings-tabs", lambda request: render_to_string("scenarios/mapping_tab.html", request=request), 70
        )
        register_slot("scenario-verdict", verdict_link)
