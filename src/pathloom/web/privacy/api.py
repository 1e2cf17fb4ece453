"""What other apps use of privacy. They declare their data with `pathloom.web.personal_data`."""

from pathloom.web.privacy.erasing import ask_for_erasure, erase_person
from pathloom.web.privacy.exporting import write_archive

__all__ = ["ask_for_erasure", "erase_person", "write_archive"]
