"""What the commands use."""

from pathloom.web.operations.checkup import Verdict, check_site
from pathloom.web.operations.members import membership, running

__all__ = ["Verdict", "check_site", "membership", "running"]
