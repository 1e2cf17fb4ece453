from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class CareersConfig(AppConfig):
    name = "pathloom.web.careers"

    def ready(self) -> None:
        from pathloom.web.careers.releases import sweep_files
        from pathloom.web.careers.views import cards
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.profiles.api import PathTab, ProfilePart, register_path_tab, register_profile_part

        register_path_tab(PathTab(_("Careers"), "careers:explore", 10))
        register_path_tab(PathTab(_("Goal"), "careers:goal", 12))
        register_path_tab(PathTab(_("Plan"), "careers:plan", 14))
        register_profile_part(ProfilePart("career", _("Career goal, gaps and plan"), cards.profile_card, 65))
        register_slot("today-more", cards.today_card, 70)
        register_slot("her-interests", cards.questionnaire_link)
        register_slot("advising-home", cards.staff_card, 80)
        register_sweep(sweep_files)
