"""What other apps use of the cross-subject graph. Its page is `linking:subjects`."""

from pathloom.web.linking.atlases import atlas_of, atlas_stamp, rejected_links
from pathloom.web.linking.borrowing import borrow_topics, borrowable_topics, reasons_not_lent
from pathloom.web.linking.searching import ask_for_links, suggest_links
from pathloom.web.linking.sharing import add_sample_subjects, share_course, withdraw_course
from pathloom.web.linking.sources import published_versions

__all__ = [
    "add_sample_subjects",
    "ask_for_links",
    "atlas_of",
    "atlas_stamp",
    "borrow_topics",
    "borrowable_topics",
    "published_versions",
    "reasons_not_lent",
    "rejected_links",
    "share_course",
    "suggest_links",
    "withdraw_course",
]
