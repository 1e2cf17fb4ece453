from django.apps import AppConfig
from django.template.loader import render_to_string


class PrivacyConfig(AppConfig):
    name = "pathloom.web.privacy"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.privacy.erasing import follow_records
        from pathloom.web.privacy.retention import sweep_retention
        from pathloom.web.registry.api import records_erased
        from pathloom.web.ui.api import register_slot

        register_slot("account-menu", lambda request: render_to_string("privacy/menu.html", request=request), 55)
        register_slot("people-actions", lambda request: render_to_string("privacy/button.html"))
        register_sweep(sweep_retention)
        records_erased.connect(follow_records)
