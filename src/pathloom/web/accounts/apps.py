from django.apps import AppConfig
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry, register_slot


class AccountsConfig(AppConfig):
    name = "pathloom.web.accounts"

    def ready(self) -> None:
        register_menu_entry(MenuEntry(_("People"), "accounts:people", 90, lambda user: user.is_admin))
        register_slot("account", lambda request: render_to_string("accounts/menu.html", request=request))
