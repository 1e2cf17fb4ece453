from django.apps import AppConfig
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _


class PrivacyConfig(AppConfig):
    name = "pathloom.web.privacy"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.privacy.erasing import follow_records
        from pathloom.web.privacy.retention import sweep_retention
        from pathloom.web.registry.api import records_erased
        from pathloom.web.ui.api import AdminPage, register_admin_page, register_slot

        register_slot("account-menu", lambda request: render_to_string("privacy/menu.html", request=request), 55)
        about = _("Download or erase a person's data, and set how long it is kept.")
        register_admin_page(AdminPage(_("Privacy"), "privacy:office", "shield", 30, about))
        register_sweep(sweep_retention)
        records_erased.connect(follow_records)
