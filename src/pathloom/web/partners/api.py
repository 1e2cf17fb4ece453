"""What other apps use of partners."""

from pathloom.web.partners.access import (
    PortalRequest,
    Side,
    company_of,
    managers_of,
    portal_view,
    sides_of,
    staff_members,
)
from pathloom.web.partners.models import Company, Member, Post, Review, Standing
from pathloom.web.partners.posts import PostKind, register_post_kind, save_post
from pathloom.web.partners.signals import post_withdrawn, standing_changed
from pathloom.web.partners.tabs import PortalTab, register_portal_tab

__all__ = [
    "Company",
    "Member",
    "PortalRequest",
    "PortalTab",
    "Post",
    "PostKind",
    "Review",
    "Side",
    "Standing",
    "company_of",
    "managers_of",
    "portal_view",
    "post_withdrawn",
    "register_portal_tab",
    "register_post_kind",
    "save_post",
    "sides_of",
    "staff_members",
    "standing_changed",
]
