from django.apps import AppConfig
from django.template.loader import render_to_string

from pathloom.web.ui.api import register_slot


class ClientsConfig(AppConfig):
    name = "pathloom.web.clients"

    def ready(self) -> None:
        from pathloom.web.classes.api import class_copied
        from pathloom.web.clients.settings import copy_setup
        from pathloom.web.clients.views.games import reference

        register_slot("class-settings-tabs", lambda request: render_to_string("clients/tab.html", request=request), 90)
        register_slot("api-reference", reference)
        class_copied.connect(copy_setup)
