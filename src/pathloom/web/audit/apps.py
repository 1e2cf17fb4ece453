from django.apps import AppConfig


class AuditConfig(AppConfig):
    name = "pathloom.web.audit"

    def ready(self) -> None:
        from pathloom.web.audit.views import menu_link
        from pathloom.web.ui.api import register_slot

        register_slot("account-menu", menu_link, 60)
