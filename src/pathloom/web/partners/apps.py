from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import AdminPage, MenuEntry, register_admin_page, register_menu_entry, register_slot


class PartnersConfig(AppConfig):
    name = "pathloom.web.partners"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.notices.api import register_barred
        from pathloom.web.partners.access import Side, barred_partners, sides_of
        from pathloom.web.partners.models import NEWS
        from pathloom.web.partners.posts import PostKind, register_post_kind
        from pathloom.web.partners.registration import forget_expired
        from pathloom.web.partners.tabs import PortalTab, register_portal_tab
        from pathloom.web.partners.views.entry import sign_in_link

        register_portal_tab(PortalTab(_("Home"), "partners:home", 0, frozenset(Side)))
        register_portal_tab(PortalTab(_("Approvals"), "partners:queue", 5, frozenset({Side.STAFF})))
        register_portal_tab(PortalTab(_("Companies"), "partners:companies", 70, frozenset(Side) - {Side.PARTNER}))
        register_portal_tab(PortalTab(_("Company"), "partners:companies", 70, frozenset({Side.PARTNER})))
        register_post_kind(PostKind(NEWS, _("News"), "partners:news"))
        register_menu_entry(
            MenuEntry(_("Partners"), "partners:home", 45, lambda user: user.is_partner or bool(sides_of(user, None)))
        )
        about = _("Choose whether companies may register themselves.")
        register_admin_page(AdminPage(_("Company registration"), "partners:door", "handshake", 80, about))
        register_slot("after-sign-in", sign_in_link, 60)
        register_sweep(forget_expired)
        register_barred(barred_partners)
