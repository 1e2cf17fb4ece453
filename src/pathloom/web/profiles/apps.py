from typing import Any

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.profiles.tabs import PathTab, register_path_tab
from pathloom.web.ui.api import MenuEntry, register_menu_entry


def _may_study(user: Any) -> bool:
    return not (user.is_teacher or user.is_staff_member or user.is_adviser or user.is_admin)


class ProfilesConfig(AppConfig):
    name = "pathloom.web.profiles"

    def ready(self) -> None:
        register_menu_entry(MenuEntry(_("My path"), "profiles:start", 15, _may_study))
        register_path_tab(PathTab(_("Profile"), "profiles:profile", 80))
