from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class MergingConfig(AppConfig):
    name = "pathloom.web.merging"

    def ready(self) -> None:
        from pathloom.web.merging.views import people_link

        register_slot("people-actions", people_link)
