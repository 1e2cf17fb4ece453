from django.apps import AppConfig
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry, register_slot


class RegistryConfig(AppConfig):
    name = "pathloom.web.registry"

    def ready(self) -> None:
        register_menu_entry(
            MenuEntry(_("Advising"), "registry:home", 40, lambda user: user.is_staff_member or user.is_adviser)
        )
        register_slot("account-menu", lambda request: render_to_string("registry/menu.html", request=request), 10)
