from django.apps import AppConfig
from django.template.loader import render_to_string

from pathloom.web.ui.api import register_slot


class ImportsConfig(AppConfig):
    name = "pathloom.web.imports"

    def ready(self) -> None:
        from pathloom.web.imports.identities import log_ids
        from pathloom.web.imports.jobs import sweep_uploads
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.training.api import register_log_ids

        register_slot("class-settings-tabs", lambda request: render_to_string("imports/tab.html", request=request), 80)
        register_slot("class-list-actions", lambda request: render_to_string("imports/new_class_link.html"))
        register_sweep(sweep_uploads)
        register_log_ids(log_ids)
