from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class SurveysConfig(AppConfig):
    name = "pathloom.web.surveys"

    def ready(self) -> None:
        from pathloom.web.classes.api import STAFF, Tab, class_archiving, class_copied, enrolment_merging, register_tab
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.learning.api import register_due
        from pathloom.web.surveys.answering import follow_merge
        from pathloom.web.surveys.building import copy_surveys
        from pathloom.web.surveys.views.student import surveys_due, work_card
        from pathloom.web.surveys.waves import close_with_class, sweep_waves

        register_tab(Tab(_("Evaluate"), "surveys:list", "chart", STAFF, 55))
        register_slot("her-work", work_card)
        register_due(surveys_due)
        register_sweep(sweep_waves)
        enrolment_merging.connect(follow_merge)
        class_copied.connect(copy_surveys)
        class_archiving.connect(close_with_class)
