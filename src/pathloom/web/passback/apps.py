from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class PassbackConfig(AppConfig):
    name = "pathloom.web.passback"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_errand
        from pathloom.web.passback import views
        from pathloom.web.passback.rounds import exchange_with_lms

        register_errand(exchange_with_lms)
        register_slot("lms-course", views.course_summary)
        register_slot("gradebook", views.gradebook_line)
