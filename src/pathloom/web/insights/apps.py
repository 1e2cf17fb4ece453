from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class InsightsConfig(AppConfig):
    name = "pathloom.web.insights"

    def ready(self) -> None:
        from pathloom.web.classes.api import STAFF, Tab, register_tab
        from pathloom.web.insights.views.assign import review_mistake_button
        from pathloom.web.insights.views.student import progress_button, student_link

        register_tab(Tab(_("Overview"), "insights:overview", "home", STAFF, 10))
        register_tab(Tab(_("Heat map"), "insights:heat_map", "grid", STAFF, 20))
        register_tab(Tab(_("Tasks"), "insights:tasks", "flag", STAFF, 30))
        register_slot("game-mistake", review_mistake_button)
        register_slot("student-link", student_link)
        register_slot("member-actions", progress_button, 10)
