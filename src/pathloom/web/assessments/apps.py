from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class AssessmentsConfig(AppConfig):
    name = "pathloom.web.assessments"

    def ready(self) -> None:
        from pathloom.web.assessments.following import copy_assessments, keep_section, preview_assessments
        from pathloom.web.assessments.models import Submission
        from pathloom.web.assessments.release import record_releases
        from pathloom.web.assessments.sittings import hand_in_overdue
        from pathloom.web.assessments.views.student import find_due
        from pathloom.web.classes.api import STAFF, STUDENTS, Tab, class_copied, register_tab, section_removing
        from pathloom.web.courses.api import register_preview
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.learning.api import register_due
        from pathloom.web.ui.api import delete_file

        register_tab(Tab(_("Tests and work"), "assessments:list", "clipboard", STAFF, 40))
        register_tab(Tab(pgettext_lazy("set by a teacher", "Work"), "assessments:mine", "clipboard", STUDENTS, 30))
        register_due(find_due)
        register_preview(preview_assessments)
        register_sweep(hand_in_overdue)
        register_sweep(record_releases)
        class_copied.connect(copy_assessments)
        section_removing.connect(keep_section)
        post_delete.connect(delete_file, Submission)
