from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class LmsConfig(AppConfig):
    name = "pathloom.web.lms"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.lms import slots
        from pathloom.web.lms.launches import forget_launches

        register_slot("account-menu", slots.menu_link)
        register_slot("class-settings-tabs", slots.settings_tab, 75)
        register_slot("head", slots.frame_script)
        register_slot("banner", slots.frame_bar)
        register_slot("before-sign-in", slots.way_back_in)
        register_sweep(forget_launches)
