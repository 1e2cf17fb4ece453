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
from pathloom.web.partners.companies import (
    add_company,
    approve_company,
    change_details,
    refuse_company,
    reinstate_company,
    suspend_company,
)
from pathloom.web.partners.editing import EditForm
from pathloom.web.partners.members import accept_invitation, add_colleague, invite_colleague, remove_member, set_owner
from pathloom.web.partners.models import NEWS, Company, Member, Post, Review, Standing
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
from pathloom.web.partners.registration import register_company, set_registration
from pathloom.web.partners.signals import post_published, post_withdrawn, standing_changed
from pathloom.web.partners.tabs import PortalTab, register_portal_tab

__all__ = [
    "NEWS",
    "Company",
    "EditForm",
    "Member",
    "PortalRequest",
    "PortalTab",
    "Post",
    "PostForm",
    "PostKind",
    "Review",
    "Side",
    "Standing",
    "accept_invitation",
    "add_colleague",
    "add_company",
    "approve_company",
    "approve_post",
    "change_details",
    "company_of",
    "invite_colleague",
    "managers_of",
    "portal_view",
    "post_path",
    "post_published",
    "post_withdrawn",
    "refuse_company",
    "refuse_post",
    "register_company",
    "register_portal_tab",
    "register_post_kind",
    "reinstate_company",
    "remove_member",
    "save_post",
    "set_owner",
    "set_registration",
    "sides_of",
    "staff_members",
    "standing_changed",
    "submit_post",
    "suspend_company",
    "take_down_post",
    "withdraw_post",
]
