"""The list of running processes names machines, and no people."""

from pathloom.web.operations.models import Process
from pathloom.web.personal_data import Declaration, Impersonal

TITLE = ""
DATA: list[Declaration] = [Impersonal(Process)]
