from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class GradesConfig(AppConfig):
    name = "pathloom.web.grades"

    def ready(self) -> None:
        from pathloom.web.assessments.api import register_excuses
        from pathloom.web.classes.api import (
            STAFF,
            STUDENTS,
            Tab,
            class_copied,
            class_created,
            class_moved,
            register_tab,
        )
        from pathloom.web.courses.api import register_preview
        from pathloom.web.grades.concepts import copy_choice, follow_version, list_concepts, preview_grades
        from pathloom.web.grades.rules import copy_rule, find_excuses
        from pathloom.web.grades.views import end_of_term, override_notice, student_card

        register_tab(Tab(_("Gradebook"), "grades:gradebook", "award", STAFF, 50))
        register_tab(Tab(_("Grades"), "grades:mine", "award", STUDENTS, 50))
        register_slot("student-page", student_card)
        register_slot("her-assessment", override_notice)
        register_slot("end-of-term", end_of_term)
        register_excuses(find_excuses)
        register_preview(preview_grades)
        class_created.connect(list_concepts)
        class_copied.connect(copy_rule)
        class_copied.connect(copy_choice)
        class_moved.connect(follow_version)
