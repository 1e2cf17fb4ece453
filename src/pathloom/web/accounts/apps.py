from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import AdminPage, MenuEntry, register_admin_page, register_menu_entry, register_slot


class AccountsConfig(AppConfig):
    name = "pathloom.web.accounts"

    def ready(self) -> None:
        from pathloom.web.accounts.language import adopt_language

        user_logged_in.connect(adopt_language)
        register_slot("visitor", lambda request: render_to_string("accounts/language_link.html"))
        register_menu_entry(MenuEntry(_("Administration"), "accounts:administration", 90, lambda user: user.is_admin))
        register_slot("account", lambda request: render_to_string("accounts/menu.html", request=request))
        register_slot("forbidden", lambda request: render_to_string("accounts/own_roles.html", request=request))
        about = _("Add teachers, give roles, make a password link or stop an account.")
        register_admin_page(AdminPage(_("People"), "accounts:people", "people", 10, about))
