from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class SsoConfig(AppConfig):
    name = "pathloom.web.sso"

    def ready(self) -> None:
        from pathloom.web.sso import slots

        register_slot("before-sign-in", slots.on_sign_in_page, 60)
        register_slot("before-sign-up", slots.on_join_page)
        register_slot("account-menu", slots.menu_link, 20)
        register_slot("without-password", slots.on_first_launch)
        register_slot("person", slots.on_person_page)
