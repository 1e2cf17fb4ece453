"""What other apps use of single sign-on."""

from pathloom.web.sso.models import Identity

__all__ = ["Identity"]
