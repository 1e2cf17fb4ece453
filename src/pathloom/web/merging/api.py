"""What other apps use of merging."""

from pathloom.web.merging.merges import closed_accounts_of, merge_accounts

__all__ = ["closed_accounts_of", "merge_accounts"]
