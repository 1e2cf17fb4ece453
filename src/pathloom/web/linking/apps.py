from django.apps import AppConfig
from django.db.models.signals import m2m_changed, post_delete, post_save
from django.template.loader import render_to_string

from pathloom.web.ui.api import register_slot


class LinkingConfig(AppConfig):
    name = "pathloom.web.linking"

    def ready(self) -> None:
        from pathloom.web.classes.api import Enrolment
        from pathloom.web.courses.api import Course, course_published
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.linking import searching
        from pathloom.web.linking.grounds import arguments_in
        from pathloom.web.linking.models import Share
        from pathloom.web.linking.views import sharing_notice
        from pathloom.web.vetting.api import register_arguments

        register_arguments(arguments_in)
        register_sweep(searching.sweep_searches)
        course_published.connect(searching.on_publish)
        m2m_changed.connect(searching.on_editors, Course.editors.through)
        post_save.connect(searching.on_enrolment, Enrolment)
        post_save.connect(searching.on_sharing, Share)
        post_delete.connect(searching.on_sharing, Share)
        for slot in ("course-list-actions", "graph-export"):
            register_slot(slot, lambda request: render_to_string("linking/button.html"), order=10)
        register_slot("course-sharing", sharing_notice)
