"""The simulated LMS's one course: who is in it, and what a launch says of it."""

from typing import Any

from django.urls import reverse

from pathloom.web.accounts.api import User
from pathloom.web.demo.campus import CLASS_CODE
from pathloom.web.demo.lms import store
from pathloom.web.demo.people import DOORS, roster
from pathloom.web.lms.api import GRADES, LTI, PICKING, ROSTER, VOCABULARY, Platform

NAME = "Simulated LMS"
ISSUER = "https://simulated-lms.invalid"  # a name that nobody calls, so that people outlast a change of port
CLIENT_ID, DEPLOYMENT = "pathloom", "1"
TITLE = f"{CLASS_CODE} Entrepreneurship"
TEACHER, STUDENT = DOORS["teacher"], DOORS["student"]
AUDITOR = "s1012"  # the gradebook refuses her scores, until the teacher enrols her for credit
SCOPES = [f"https://purl.imsglobal.org/spec/lti-ags/scope/{name}" for name in ("lineitem", "score")]
PICK = "pick"  # in place of a link's key


def registration() -> Platform | None:
    return Platform.objects.filter(issuer=ISSUER, client_id=CLIENT_ID).first()


def path_of(service: str) -> str:
    return reverse("demo:lms_service", args=[service])


def url_of(service: str) -> str:
    """Where Pathloom's server finds it."""
    return store.read("site")["address"] + path_of(service)


def members() -> dict[str, dict[str, Any]]:
    """By user ID, as its roster lists them. Whoever is erased from the demo leaves the LMS too."""
    roles = {TEACHER: "Instructor", **{entry.username: "Learner" for entry in roster()}}
    names = dict(User.objects.filter(username__in=roles).values_list("username", "name"))
    return {
        key: {"user_id": key, "name": names[key], "lis_person_sourcedid": key, "roles": [_role(role)]}
        for key, role in roles.items()
        if key in names
    }


def is_graded(user_id: str) -> bool:
    return user_id != AUDITOR or user_id in store.read("credit")


def links() -> dict[str, dict[str, Any]]:
    """The one that the course began with, and the deep links that were added."""
    return {"home": {"title": "Pathloom"}, **store.read("link")}


def claims_of(member: dict[str, Any], link: str, site: str) -> dict[str, Any]:
    """`site` is the demo's address as the browser knows it."""
    claims = {
        "iss": ISSUER,
        "aud": CLIENT_ID,
        "sub": member["user_id"],
        "name": member["name"],
        LTI + "version": "1.3.0",
        LTI + "deployment_id": DEPLOYMENT,
        LTI + "target_link_uri": site + reverse("lms:launch"),
        LTI + "roles": member["roles"],
        LTI + "context": {"id": CLASS_CODE, "title": TITLE},
        LTI + "lis": {"person_sourcedid": member["lis_person_sourcedid"]},
        ROSTER: {"context_memberships_url": url_of("members"), "service_versions": ["2.0"]},
        GRADES: {"lineitems": url_of("columns"), "scope": SCOPES},
    }
    if link == PICK:
        asked = {
            "deep_link_return_url": site + path_of("links"),
            "accept_types": ["ltiResourceLink"],
            "accept_presentation_document_targets": ["iframe"],
            "accept_multiple": True,
        }
        return claims | {LTI + "message_type": "LtiDeepLinkingRequest", PICKING: asked}
    opened = {LTI + "resource_link": {"id": link}, LTI + "custom": links()[link].get("custom", {})}
    return claims | {LTI + "message_type": "LtiResourceLinkRequest", **opened}


def _role(name: str) -> str:
    return f"{VOCABULARY}membership#{name}"
