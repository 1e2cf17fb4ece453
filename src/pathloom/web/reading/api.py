"""What other apps use of a class's library.

Show a resource with the template `reading/card.html`. The library's page has the slots "library-top" (above a student's
unfiltered list) and "library-staff-tabs" (links in `reading/tabs.html`).
"""

from pathloom.web.reading.cards import her_marks
from pathloom.web.reading.marks import (
    MIN_RATERS,
    Marks,
    Rating,
    marks_of,
    ratings_of,
    record_finish,
    record_view,
    resource_key,
    resource_log,
    set_mark,
)
from pathloom.web.reading.models import Mark
from pathloom.web.reading.visibility import open_resources, resource_url, visible_resources

__all__ = [
    "MIN_RATERS",
    "Mark",
    "Marks",
    "Rating",
    "her_marks",
    "marks_of",
    "open_resources",
    "ratings_of",
    "record_finish",
    "record_view",
    "resource_key",
    "resource_log",
    "resource_url",
    "set_mark",
    "visible_resources",
]
