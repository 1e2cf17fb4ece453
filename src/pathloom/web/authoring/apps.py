from functools import partial

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry, register_slot


class AuthoringConfig(AppConfig):
    name = "pathloom.web.authoring"

    def ready(self) -> None:
        from pathloom.web.authoring.access import edit_button, has_courses
        from pathloom.web.authoring.library import sweep_uploads
        from pathloom.web.authoring.parts import Kind
        from pathloom.web.classes.api import STAFF, Tab, register_tab
        from pathloom.web.jobs.api import register_sweep

        register_menu_entry(MenuEntry(_("Courses"), "authoring:list", 20, has_courses))
        register_tab(Tab(_("Course"), "authoring:of_class", "book", STAFF, 80))
        register_slot("task-actions", partial(edit_button, Kind.TASK))
        register_slot("concept-actions", partial(edit_button, Kind.CONCEPT))
        register_sweep(sweep_uploads)
