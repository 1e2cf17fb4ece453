from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import MenuEntry, register_menu_entry


class RegistryConfig(AppConfig):
    name = "pathloom.web.registry"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.registry.importing import sweep_previews
        from pathloom.web.registry.kinds import register_record_kind
        from pathloom.web.registry.tables import courses, history, people

        for kind in (
            courses.CATALOGUE,
            people.STUDENTS,
            people.ADVISERS,
            history.GRADES,
            history.ACTIVITIES,
            history.INTERNSHIPS,
        ):
            register_record_kind(kind)
        register_sweep(sweep_previews)
        register_menu_entry(
            MenuEntry(_("Advising"), "registry:home", 40, lambda user: user.is_staff_member or user.is_adviser)
        )
