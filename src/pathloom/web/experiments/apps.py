from django.apps import AppConfig
from django.db.models.signals import pre_delete

from pathloom.web.ui.api import register_slot


class ExperimentsConfig(AppConfig):
    name = "pathloom.web.experiments"

    def ready(self) -> None:
        from pathloom.web.assessments.api import TimedTest
        from pathloom.web.classes.api import class_archiving, class_copied, use_allocator
        from pathloom.web.evidence.api import Origin, register_origin
        from pathloom.web.experiments import views
        from pathloom.web.experiments.allocating import Allocator, end_with_class
        from pathloom.web.experiments.designing import copy_experiments, keep_measures
        from pathloom.web.experiments.exporting import data_of
        from pathloom.web.experiments.reporting import ORIGIN, report_of
        from pathloom.web.surveys.api import Wave

        use_allocator(Allocator())
        register_origin(Origin(ORIGIN, report_of, data_of))
        register_slot("evaluation", views.evaluation_card, 20)
        register_slot("today", views.student_notice)
        register_slot("wave-closing", views.closing_warning)
        pre_delete.connect(keep_measures, TimedTest)
        pre_delete.connect(keep_measures, Wave)
        class_archiving.connect(end_with_class)
        class_copied.connect(copy_experiments)  # after tests and surveys, whose apps are ready first
