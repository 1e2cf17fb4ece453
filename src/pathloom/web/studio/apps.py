from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class StudioConfig(AppConfig):
    name = "pathloom.web.studio"

    def ready(self) -> None:
        from pathloom.web.authoring.api import CourseTab, register_course_tab
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.studio.files import delete_folder
        from pathloom.web.studio.jobs import sweep_studios
        from pathloom.web.studio.models import Studio
        from pathloom.web.studio.views.files import export_menu
        from pathloom.web.studio.views.starters import publish_notice

        register_course_tab(CourseTab("studio", _("Studio"), "studio:files", "bulb", 5))
        register_slot("course-list-actions", lambda request: render_to_string("studio/start.html", request=request))
        register_slot("empty-outline", lambda request: render_to_string("studio/start.html", request=request))
        register_slot("course-list-starts", lambda request: render_to_string("studio/start_card.html"))
        register_slot("publish-notices", publish_notice)
        register_slot("publish-drafts", lambda request: render_to_string("studio/check_drafts.html", request=request))
        register_slot("graph-export", export_menu)
        register_sweep(sweep_studios)
        post_delete.connect(delete_folder, Studio)
