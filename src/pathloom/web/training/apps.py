from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class TrainingConfig(AppConfig):
    name = "pathloom.web.training"

    def ready(self) -> None:
        from pathloom.web.classes.api import STAFF, Tab, register_tab
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.learning.api import use_predictor
        from pathloom.web.training.contests import sweep_contests
        from pathloom.web.training.jobs import register_job
        from pathloom.web.training.models import Edition
        from pathloom.web.training.refitting import sweep_classes
        from pathloom.web.training.store import delete_file
        from pathloom.web.training.tracing.serving import predictor_of
        from pathloom.web.training.tracing.trial import TRACING
        from pathloom.web.training.tracing.warming import sweep_traces
        from pathloom.web.training.views.forecast import forecast_button, overview_link

        register_job(TRACING)
        use_predictor(predictor_of)
        for sweep in (sweep_classes, sweep_contests, sweep_traces):
            register_sweep(sweep)
        register_tab(Tab(_("Forecast"), "training:forecast", "target", STAFF, 32))
        register_slot("student-actions", forecast_button)
        register_slot("overview-actions", overview_link)
        post_delete.connect(delete_file, Edition)
