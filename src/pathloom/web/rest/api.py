"""What other apps use of the JSON API."""

from pathloom.web.rest.fields import describe_fields
from pathloom.web.rest.models import Scope, Token
from pathloom.web.rest.tokens import create_token, use_token

__all__ = ["Scope", "Token", "create_token", "describe_fields", "use_token"]
