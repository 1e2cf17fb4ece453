from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import delete_file, register_slot


class PlacementsConfig(AppConfig):
    name = "pathloom.web.placements"

    def ready(self) -> None:
        from pathloom.web.careers.api import register_openings
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.partners.api import PortalTab, Side, post_withdrawn, register_portal_tab, standing_changed
        from pathloom.web.placements import ending, evidence
        from pathloom.web.placements.models import Deliverable
        from pathloom.web.placements.parties import placements_of
        from pathloom.web.placements.sweeping import sweep_placements
        from pathloom.web.placements.views import cards
        from pathloom.web.profiles.api import Audience, ProfilePart, register_evidence, register_profile_part
        from pathloom.web.projects.api import register_involvement

        register_portal_tab(PortalTab(_("Placements"), "placements:list", 30, frozenset(Side)))
        register_slot("portal-home", cards.home_card, 20)
        register_slot("project-page", cards.project_card, 20)
        register_involvement(lambda user, project: placements_of(user).filter(project=project).exists())
        title, shared = _("Partner projects"), frozenset({Audience.ADVISER})
        register_profile_part(
            ProfilePart(evidence.PROFILE_PART, title, cards.profile_card, 55, shared, evidence.SEEN_BY)
        )
        register_evidence(evidence.PROFILE_PART, evidence.evidence_of)
        register_openings(lambda _student, _now: (), evidence.finished_projects)
        register_sweep(sweep_placements)
        post_withdrawn.connect(ending.follow_withdrawal)
        standing_changed.connect(ending.follow_standing)
        post_delete.connect(delete_file, Deliverable)
