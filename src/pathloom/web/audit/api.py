"""What other apps use of the audit log."""

from pathloom.web.audit.actions import Action

__all__ = ["Action"]
