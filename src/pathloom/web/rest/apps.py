from django.apps import AppConfig
from django.template.loader import render_to_string

from pathloom.web.ui.api import register_slot


class RestConfig(AppConfig):
    name = "pathloom.web.rest"

    def ready(self) -> None:
        register_slot("account-menu", lambda request: render_to_string("rest/menu_link.html", request=request))
