from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import AdminPage, register_admin_page, register_slot


class LmsConfig(AppConfig):
    name = "pathloom.web.lms"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.lms import slots
        from pathloom.web.lms.launches import forget_launches

        about = _("Let classes open Pathloom from their LMS, and send grades back.")
        register_admin_page(AdminPage(_("LMS connections"), "lms:platforms", "globe", 60, about))
        register_slot("class-settings-tabs", slots.settings_tab, 75)
        register_slot("head", slots.frame_script)
        register_slot("banner", slots.frame_bar)
        register_slot("before-sign-in", slots.way_back_in)
        register_slot("person", slots.on_person_page)
        register_sweep(forget_launches)
