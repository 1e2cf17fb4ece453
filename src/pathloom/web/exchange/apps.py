from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import register_slot


class ExchangeConfig(AppConfig):
    name = "pathloom.web.exchange"

    def ready(self) -> None:
        from pathloom.web.exchange import listings
        from pathloom.web.exchange.models import NEED, OFFER
        from pathloom.web.exchange.upkeep import sweep_exchange
        from pathloom.web.exchange.views import lists, posts
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.partners import api as partners

        partners.register_portal_tab(partners.PortalTab(_("Offers"), "exchange:lists", 40, frozenset(lists.TRADERS)))
        partners.register_post_kind(partners.PostKind(OFFER, _("Offer"), "exchange:offer", posts.review_details))
        partners.register_post_kind(partners.PostKind(NEED, _("Need"), "exchange:need", posts.review_details))
        partners.post_published.connect(listings.on_published)
        partners.post_withdrawn.connect(listings.on_withdrawn)
        partners.standing_changed.connect(listings.on_standing_changed)
        register_slot("portal-home", lists.home_panel, 60)
        register_slot("company-page", lists.company_panel, 60)
        register_sweep(sweep_exchange)
