from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class OutcomesConfig(AppConfig):
    name = "pathloom.web.outcomes"

    def ready(self) -> None:
        from pathloom.web.outcomes.views import model_links

        register_slot("advising-home", model_links, 90)
