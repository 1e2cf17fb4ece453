"""What other apps use of course advice."""

from pathloom.web.advising.choices import add_to_shortlist, rate_course, shortlist_of
from pathloom.web.advising.counsel import Counsel
from pathloom.web.advising.sources import JOB
from pathloom.web.advising.success import KEY as SUCCESS

__all__ = ["JOB", "SUCCESS", "Counsel", "add_to_shortlist", "rate_course", "shortlist_of"]
