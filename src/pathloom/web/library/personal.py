"""Resources are part of their course."""

from pathloom.web.library.models import Arrival, Filing, Library
from pathloom.web.personal_data import Declaration, Impersonal

TITLE = ""
DATA: list[Declaration] = [
    Impersonal(Library, Arrival, Filing),
]
