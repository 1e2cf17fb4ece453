"""The teacher's pages store nothing about a student."""

from pathloom.web.insights.models import ClearedTask
from pathloom.web.personal_data import Declaration, Impersonal

TITLE = ""
DATA: list[Declaration] = [
    Impersonal(ClearedTask),
]
