from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.profiles.tabs import PathTab, register_path_tab
from pathloom.web.ui.api import MenuEntry, register_menu_entry, register_slot


class ProfilesConfig(AppConfig):
    name = "pathloom.web.profiles"

    def ready(self) -> None:
        from pathloom.web.authoring.api import register_course_tab
        from pathloom.web.profiles.views import others, skills

        register_slot("advising-home", others.advisees_card, 60)
        register_slot("student-actions", others.profile_button)
        register_slot("account-menu", others.menu_link, 20)
        register_course_tab(skills.TAB)
        register_menu_entry(MenuEntry(_("My path"), "profiles:start", 15, lambda user: user.has_no_office))
        register_path_tab(PathTab(_("Profile"), "profiles:profile", 80))
