"""Its one row names no person."""

from pathloom.web.backups.models import Site
from pathloom.web.personal_data import Declaration, Impersonal

TITLE = ""
DATA: list[Declaration] = [Impersonal(Site)]
