from django.apps import AppConfig
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry, register_slot


class ClassesConfig(AppConfig):
    name = "pathloom.web.classes"

    def ready(self) -> None:
        from pathloom.web.accounts.api import register_reset_rule
        from pathloom.web.classes.access import STAFF, TEACHERS, Tab, register_tab
        from pathloom.web.classes.members import may_reset
        from pathloom.web.classes.terms import follow_course, preview_move
        from pathloom.web.courses.api import course_published, register_preview

        register_menu_entry(MenuEntry(_("Classes"), "classes:list", 10, lambda user: not user.is_partner))
        register_slot("after-sign-in", lambda request: render_to_string("classes/code_form.html"))
        register_tab(Tab(_("Roster"), "classes:roster", "people", STAFF, 70))
        register_tab(Tab(_("Settings"), "classes:settings", "settings", TEACHERS, 90))
        register_reset_rule(may_reset)
        register_preview(preview_move)
        course_published.connect(follow_course)
