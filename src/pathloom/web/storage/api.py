"""What apps use of the site's storage."""

from pathloom.web.storage.backend import Backend, Entry
from pathloom.web.storage.stored import Stored, site_storage

__all__ = ["Backend", "Entry", "Stored", "site_storage"]
