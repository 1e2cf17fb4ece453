from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class DemoConfig(AppConfig):
    name = "pathloom.web.demo"

    def ready(self) -> None:
        from pathloom.web.demo.views import banner, doors

        register_slot("banner", banner)
        register_slot("before-sign-in", doors)
