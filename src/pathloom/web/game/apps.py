from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "pathloom.web.game"

    def ready(self) -> None:
        from pathloom.web.classes.api import STUDENTS, Factor, Tab, class_copied, register_tab
        from pathloom.web.game.covers import register_covers
        from pathloom.web.game.free_play import copy_free_play
        from pathloom.web.game.views.home import games_due
        from pathloom.web.learning.api import register_due

        register_tab(Tab(_("Game"), "game:home", "gamepad", STUDENTS, 25, Factor.GAME))
        register_due(games_due)
        class_copied.connect(copy_free_play)
        register_covers()
