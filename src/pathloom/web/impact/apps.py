from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ImpactConfig(AppConfig):
    name = "pathloom.web.impact"

    def ready(self) -> None:
        from pathloom.web.impact.matching import MATCH, rank_projects
        from pathloom.web.outcomes.api import register_outcome
        from pathloom.web.partners.api import PortalTab, Side, register_portal_tab
        from pathloom.web.projects.api import register_ranker

        register_portal_tab(PortalTab(_("Results"), "impact:results", 90, frozenset({Side.STAFF})))
        register_outcome(MATCH)
        register_ranker(rank_projects)
