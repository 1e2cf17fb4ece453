from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry


class ThemesConfig(AppConfig):
    name = "pathloom.web.themes"

    def ready(self) -> None:
        register_menu_entry(MenuEntry(_("Themes"), "themes:list", 25, lambda user: user.is_teacher))
