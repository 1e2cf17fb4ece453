from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ProjectsConfig(AppConfig):
    name = "pathloom.web.projects"

    def ready(self) -> None:
        from pathloom.web.partners.api import PortalTab, PostKind, Side, register_portal_tab, register_post_kind
        from pathloom.web.projects.models import INTERNSHIP, PROJECT

        register_portal_tab(PortalTab(_("Projects"), "projects:list", 10, frozenset(Side)))
        register_post_kind(PostKind(PROJECT, _("Project"), "projects:page"))
        register_post_kind(PostKind(INTERNSHIP, _("Internship"), "projects:page"))
