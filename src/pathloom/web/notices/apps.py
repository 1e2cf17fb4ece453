from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NoticesConfig(AppConfig):
    name = "pathloom.web.notices"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_errand, register_sweep
        from pathloom.web.notices import views
        from pathloom.web.notices.delivery import deliver_mail
        from pathloom.web.notices.outbox import tend_outbox
        from pathloom.web.ui.api import AdminPage, register_admin_page, register_slot

        register_errand(deliver_mail)
        register_sweep(tend_outbox)
        register_slot("account", views.bell, 10)
        about = _("Test the site's mail, and see what was sent or is waiting.")
        register_admin_page(AdminPage(_("Outbox"), "notices:outbox", "inbox", 50, about))
