"""What other apps use of notices."""

from pathloom.web.notices.sending import notify

__all__ = ["notify"]
