from django.apps import AppConfig
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class ReadingConfig(AppConfig):
    name = "pathloom.web.reading"

    def ready(self) -> None:
        from pathloom.web.authoring.api import CourseTab, register_course_tab
        from pathloom.web.classes.api import STAFF, STUDENTS, Tab, register_tab
        from pathloom.web.library.api import register_file_guard
        from pathloom.web.reading.views.elsewhere import concept_resources, student_reading
        from pathloom.web.reading.visibility import may_open_file

        register_tab(Tab(_("Library"), "reading:library", "book", STUDENTS, 22))
        register_tab(Tab(_("Library"), "reading:library", "news", STAFF, 60))
        register_course_tab(CourseTab("keywords", _("Keywords"), "reading:course_keywords", "tag", 32))
        register_slot("head", lambda request: render_to_string("reading/head.html"))
        register_slot("concept-page", concept_resources)
        register_slot("student-page", student_reading, 60)
        register_file_guard(may_open_file)
