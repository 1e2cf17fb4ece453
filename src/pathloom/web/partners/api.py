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
from pathloom.web.partners.post_forms import PostForm
from pathloom.web.partners.posts import (
    PostKind,
    approve_post,
    post_path,
    refuse_post,
    register_post_kind,
    save_post,
    submit_post,
    take_down_post,
    withdraw_post,
)
from pathloom.web.partners.signals import post_published, post_withdrawn, standing_changed
from pathloom.web.partners.tabs import PortalTab, register_portal_tab

__all__ = [
    "Company",
    "Member",
    "PortalRequest",
    "PortalTab",
    "Post",
    "PostForm",
    "PostKind",
    "Review",
    "Side",
    "Standing",
    "approve_post",
    "company_of",
    "managers_of",
    "portal_view",
    "post_path",
    "post_published",
    "post_withdrawn",
    "refuse_post",
    "register_portal_tab",
    "register_post_kind",
    "save_post",
    "sides_of",
    "staff_members",
    "standing_changed",
    "submit_post",
    "take_down_post",
    "withdraw_post",
]
