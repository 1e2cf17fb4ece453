from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class SuggestionsConfig(AppConfig):
    name = "pathloom.web.suggestions"

    def ready(self) -> None:
        from pathloom.web.classes.api import class_copied
        from pathloom.web.suggestions.choices import copy_weights
        from pathloom.web.suggestions.trial import SUGGESTIONS
        from pathloom.web.suggestions.views import cards
        from pathloom.web.suggestions.views.staff import staff_tabs
        from pathloom.web.training.api import register_job

        register_job(SUGGESTIONS)
        register_slot("today-more", cards.today_card)
        register_slot("library-top", cards.library_card)
        register_slot("after-task", cards.task_card)
        register_slot("game-weaknesses", cards.game_card)
        register_slot("library-staff-tabs", staff_tabs)
        class_copied.connect(copy_weights)
