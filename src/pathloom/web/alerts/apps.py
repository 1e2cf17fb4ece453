from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class AlertsConfig(AppConfig):
    name = "pathloom.web.alerts"

    def ready(self) -> None:
        from pathloom.web.alerts.cohorts import OUTCOME
        from pathloom.web.alerts.leaving import LEAVING
        from pathloom.web.alerts.risks import follow_records, sweep_outlooks
        from pathloom.web.alerts.views import advising, teaching
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.outcomes.api import register_outcome
        from pathloom.web.registry.api import records_erased

        register_slot("overview-students", teaching.overview_panel)
        register_slot("student-page", teaching.student_card, 5)
        register_slot("advising-home", advising.home_panel, 10)
        register_outcome(OUTCOME)
        register_outcome(LEAVING)
        records_erased.connect(follow_records)
        register_sweep(sweep_outlooks)
