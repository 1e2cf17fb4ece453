"""What other apps use of the audit log."""

from pathloom.web.audit.actions import Action, entries_about

__all__ = ["Action", "entries_about"]
