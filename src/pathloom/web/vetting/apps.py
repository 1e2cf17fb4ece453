from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class VettingConfig(AppConfig):
    name = "pathloom.web.vetting"

    def ready(self) -> None:
        from pathloom.web.authoring.api import CourseTab, register_course_tab

        register_course_tab(CourseTab("graph", _("Graph"), "vetting:graph", "graph", 15))
