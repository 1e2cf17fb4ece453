from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class GraduatesConfig(AppConfig):
    name = "pathloom.web.graduates"

    def ready(self) -> None:
        from pathloom.web.careers.api import register_direction_scores
        from pathloom.web.graduates.cases import DIRECTION
        from pathloom.web.graduates.follow_ups import settle_follow_ups
        from pathloom.web.graduates.importing import DESTINATIONS
        from pathloom.web.graduates.leaning import direction_scores, leaning_card
        from pathloom.web.graduates.views import home_card
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.outcomes.api import register_outcome
        from pathloom.web.profiles.api import ProfilePart, register_profile_part
        from pathloom.web.registry.api import register_record_kind

        register_record_kind(DESTINATIONS)
        register_outcome(DIRECTION)
        register_direction_scores(direction_scores)
        register_profile_part(ProfilePart("directions", _("Where similar graduates went"), leaning_card, 90))
        register_sweep(settle_follow_ups)
        register_slot("advising-home", home_card, 85)
