from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "pathloom.web.notices"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_errand, register_sweep
        from pathloom.web.notices import views
        from pathloom.web.notices.delivery import deliver_mail
        from pathloom.web.notices.outbox import tend_outbox
        from pathloom.web.ui.api import register_slot

        register_errand(deliver_mail)
        register_sweep(tend_outbox)
        register_slot("account", views.bell, 10)
        register_slot("account-menu", views.outbox_link, 70)
