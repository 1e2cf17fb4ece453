"""Dynamic registration."""

from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from pylti1p3.dynamic_registration import DynamicRegistration
from pylti1p3.exception import LtiServiceException

from pathloom.web.lms.adapter.calls import PAGE_PATIENCE, Session, failures
from pathloom.web.lms.adapter.keys import tool_key
from pathloom.web.lms.addresses import check_address
from pathloom.web.lms.errors import LmsError
from pathloom.web.lms.models import origin_of

if TYPE_CHECKING:
    from pathloom.web.lms.registering import Tool

TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
SCOPES = [
    "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly",
    "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem",
    "https://purl.imsglobal.org/spec/lti-ags/scope/score",
]


def register_with(tool: "Tool", address: str, token: str) -> dict[str, Any]:
    """The LMS's details, by the names of a Platform's fields."""
    tool_key()  # the LMS may ask for it while it answers
    with failures():
        return _Registration(tool, check_address(address), token).register()


class _Registration(DynamicRegistration):
    def __init__(self, tool: "Tool", address: str, token: str) -> None:
        self.tool, self.address, self.token = tool, address, token

    def get_request_session(self) -> Session:
        return Session(2 * PAGE_PATIENCE)

    def get_openid_configuration_endpoint(self) -> str:
        return self.address

    def get_registration_token(self) -> Any:
        return self.token or None

    def get_openid_configuration(self) -> dict[str, Any]:
        """Canvas wants the token here too. The library would let any site speak for any issuer."""
        with self.get_request_session() as session:
            answer = session.get(self.address, headers={"Authorization": f"Bearer {self.token}"} if self.token else {})
        if not answer.ok:
            raise LtiServiceException("no configuration", answer)
        configuration = answer.json()
        if origin_of(check_address(configuration["issuer"])) != origin_of(self.address):
            raise LmsError(_("The LMS's configuration is not at its issuer's address. Register it by hand."))
        return configuration

    def lti_registration_data(self) -> dict[str, Any]:
        picking = {"type": "LtiDeepLinkingRequest", "target_link_uri": self.tool.launch, "label": "Pathloom"}
        return {
            "application_type": "web",
            "response_types": self.response_types,
            "grant_types": self.grant_types,
            "token_endpoint_auth_method": "private_key_jwt",
            "client_name": "Pathloom",
            "initiate_login_uri": self.tool.login,
            "redirect_uris": [self.tool.launch],
            "jwks_uri": self.tool.keys,
            "logo_uri": self.tool.logo,
            "scope": " ".join(SCOPES),
            TOOL: {
                "domain": urlsplit(self.tool.launch).netloc,
                "target_link_uri": self.tool.launch,
                "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
                "custom_parameters": {"pathloom_history": "$Context.id.history"},
                "messages": [picking | {"placements": ["ContentArea", "link_selection"]}],
                "https://canvas.instructure.com/lti/privacy_level": "public",
            },
        }

    def complete_registration(
        self, openid_configuration: dict[str, Any], openid_registration: dict[str, Any]
    ) -> dict[str, Any]:
        return {
            "name": (urlsplit(openid_configuration["issuer"]).hostname or "")[:100],
            "issuer": openid_configuration["issuer"],
            "login_url": openid_configuration["authorization_endpoint"],
            "token_url": openid_configuration["token_endpoint"],
            "keys_url": openid_configuration["jwks_uri"],
            "audience": openid_configuration.get("authorization_server"),
            "client_id": openid_registration["client_id"],
            "deployments": dict(openid_registration[TOOL]).get("deployment_id"),
        }
