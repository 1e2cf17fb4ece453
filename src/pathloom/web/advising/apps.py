from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class AdvisingConfig(AppConfig):
    name = "pathloom.web.advising"

    def ready(self) -> None:
        from pathloom.web.advising import views
        from pathloom.web.advising.counsel import course_openings
        from pathloom.web.advising.success import register_success
        from pathloom.web.advising.trial import COURSE_ADVICE
        from pathloom.web.careers.api import register_openings
        from pathloom.web.profiles.api import Audience, PathTab, ProfilePart, register_path_tab, register_profile_part
        from pathloom.web.training.api import register_job

        register_job(COURSE_ADVICE)
        register_success()
        register_openings(course_openings)
        register_path_tab(PathTab(_("Courses"), "advising:courses", 40))
        shared = frozenset({Audience.ADVISER})
        register_profile_part(ProfilePart("shortlist", _("Course advice and shortlist"), views.shared_card, 25, shared))
        register_slot("advising-home", views.home_card, 80)
