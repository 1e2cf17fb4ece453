from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class LibraryConfig(AppConfig):
    name = "pathloom.web.library"

    def ready(self) -> None:
        from pathloom.web.authoring.api import CourseTab, register_course_tab
        from pathloom.web.courses.api import Course, delete_files
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.library.jobs import sweep_libraries
        from pathloom.web.library.views import resource_link, resource_top

        register_course_tab(CourseTab("resources", _("Library"), "library:library", "book", 30))
        register_slot("resource-top", resource_top)
        register_slot("resource-link", resource_link)
        register_sweep(sweep_libraries)
        post_delete.connect(delete_files, Course)
