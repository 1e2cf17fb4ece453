from django.apps import AppConfig
from django.utils.translation import gettext, pgettext

from pathloom.translation import use_translator
from pathloom.web.ui.languages import ENGLISH, current_language


class UiConfig(AppConfig):
    name = "pathloom.web.ui"

    def ready(self) -> None:
        use_translator(
            lambda context, message: pgettext(context, message) if context else gettext(message),
            lambda: "" if (language := current_language()) == ENGLISH else language,
        )
