from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class ApplicationsConfig(AppConfig):
    name = "pathloom.web.applications"

    def ready(self) -> None:
        from pathloom.web.applications import cards, settling
        from pathloom.web.applications.applying import has_applied
        from pathloom.web.applications.leaving import on_places_left
        from pathloom.web.applications.views import slots
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.partners import api as partners
        from pathloom.web.placements.api import places_left
        from pathloom.web.projects.api import register_badges, register_involvement
        from pathloom.web.registry.api import records_erased

        tab = partners.PortalTab(_("Applications"), "applications:list", 20, frozenset(partners.Side))
        partners.register_portal_tab(tab)
        partners.post_published.connect(settling.on_post_changed)
        partners.post_withdrawn.connect(settling.on_post_changed)
        partners.standing_changed.connect(settling.on_standing_changed)
        places_left.connect(on_places_left)
        records_erased.connect(cards.follow_records)
        register_badges(slots.badges)
        register_involvement(has_applied)
        register_sweep(settling.sweep_applications)
        register_slot("portal-home", slots.home, 20)
        register_slot("project-actions", slots.project_actions, 20)
