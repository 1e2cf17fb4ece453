from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import delete_file, register_slot


class GroupworkConfig(AppConfig):
    name = "pathloom.web.groupwork"

    def ready(self) -> None:
        from pathloom.engine.themes.fitting import Tastes
        from pathloom.web.classes.api import STAFF, Tab, class_copied, register_tab
        from pathloom.web.groupwork.forming import sweep_latecomers
        from pathloom.web.groupwork.materials import may_open_file
        from pathloom.web.groupwork.models import Post
        from pathloom.web.groupwork.projects import copy_projects
        from pathloom.web.groupwork.tastes import JOB
        from pathloom.web.groupwork.views import slots
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.learning.api import register_due
        from pathloom.web.library.api import register_file_guard
        from pathloom.web.training.api import register_uncontested

        register_tab(Tab(_("Group projects"), "groupwork:list", "bulb", STAFF, 42))
        register_slot("today-more", slots.today_card, 10)
        register_slot("interests", slots.ways_card)
        register_slot("her-work", slots.work_card)
        register_slot("student-page", slots.student_card, 40)
        register_slot("theme-actions", slots.theme_card)
        register_slot("theme-offers", slots.offers_card)
        register_slot("shared-course", slots.users_notice)
        class_copied.connect(copy_projects)
        post_delete.connect(delete_file, Post)
        register_due(slots.projects_due)
        register_file_guard(may_open_file)
        register_sweep(sweep_latecomers)
        register_uncontested(JOB, Tastes.from_parts)
