from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class LearningConfig(AppConfig):
    name = "pathloom.web.learning"

    def ready(self) -> None:
        from pathloom.web.classes.api import STUDENTS, Tab, class_moved, register_tab
        from pathloom.web.courses.api import register_preview
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.learning.regrading import preview_regrade, regrade_class
        from pathloom.web.learning.states import compress_quickly, sweep_stale_states

        register_tab(Tab(_("Today"), "learning:today", "home", STUDENTS, 10))
        register_tab(Tab(_("Map"), "learning:map", "map", STUDENTS, 20))
        register_slot("head", lambda request: render_to_string("learning/head.html"))
        register_preview(preview_regrade)
        register_sweep(sweep_stale_states)
        class_moved.connect(regrade_class)
        connection_created.connect(compress_quickly)
