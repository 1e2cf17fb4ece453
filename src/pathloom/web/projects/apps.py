from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ProjectsConfig(AppConfig):
    name = "pathloom.web.projects"

    def ready(self) -> None:
        from pathloom.web.careers.api import register_openings
        from pathloom.web.partners.api import PortalTab, PostKind, Side, register_portal_tab, register_post_kind
        from pathloom.web.projects.models import INTERNSHIP, PROJECT
        from pathloom.web.projects.ranking import project_openings
        from pathloom.web.projects.views import lists
        from pathloom.web.ui.api import register_slot

        register_portal_tab(PortalTab(_("Projects"), "projects:list", 10, frozenset(Side)))
        register_post_kind(PostKind(PROJECT, _("Project"), "projects:page", lists.for_review))
        register_post_kind(PostKind(INTERNSHIP, _("Internship"), "projects:page", lists.for_review))
        register_slot("portal-home", lists.at_home, 60)
        register_slot("company-page", lists.at_company, 10)
        register_openings(project_openings)
