"""What apps use of the site's storage."""

from pathloom.web.storage.backend import MARK, Backend, Entry
from pathloom.web.storage.disk import Disk, settle
from pathloom.web.storage.holds import holding, lasting_files, sweep_leftovers
from pathloom.web.storage.stored import Stored, site_storage

__all__ = [
    "MARK",
    "Backend",
    "Disk",
    "Entry",
    "Stored",
    "holding",
    "lasting_files",
    "settle",
    "site_storage",
    "sweep_leftovers",
]
