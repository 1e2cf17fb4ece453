from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class ExperimentsConfig(AppConfig):
    name = "pathloom.web.experiments"

    def ready(self) -> None:
        from pathloom.web.classes.api import class_archiving, class_copied, use_allocator
        from pathloom.web.evidence.api import Origin, register_origin
        from pathloom.web.experiments import views
        from pathloom.web.experiments.allocating import Allocator, end_with_class
        from pathloom.web.experiments.designing import copy_experiments
        from pathloom.web.experiments.exporting import data_of
        from pathloom.web.experiments.reporting import ORIGIN, report_of

        use_allocator(Allocator())
        register_origin(Origin(ORIGIN, report_of, data_of))
        register_slot("evaluation", views.evaluation_card, 20)
        register_slot("today", views.student_notice)
        register_slot("her-surveys", views.research_notice)
        class_archiving.connect(end_with_class)
        class_copied.connect(copy_experiments)  # after tests and surveys, whose apps are ready first
