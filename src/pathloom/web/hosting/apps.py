from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class HostingConfig(AppConfig):
    name = "pathloom.web.hosting"

    def ready(self) -> None:
        from pathloom.web.classes.api import STAFF, Tab, class_archiving, class_copied, register_tab, section_removing
        from pathloom.web.courses.api import register_preview
        from pathloom.web.hosting.live import end_open_games
        from pathloom.web.hosting.setting import copy_games, keep_section, preview_games
        from pathloom.web.hosting.views import slots
        from pathloom.web.hosting.views.games import student_card
        from pathloom.web.hosting.views.grading import rule_card

        register_tab(Tab(_("Game"), "hosting:games", "gamepad", STAFF, 45))
        register_slot("student-page", student_card, 30)
        register_slot("game-briefing", rule_card)
        register_slot("game-back", slots.back_link)
        register_slot("game-run", slots.company_number)
        register_slot("game-debrief", slots.standing_card)
        register_slot("concept-mistakes", slots.concept_mistakes)
        register_preview(preview_games)
        class_archiving.connect(end_open_games)
        class_copied.connect(copy_games)
        section_removing.connect(keep_section)
