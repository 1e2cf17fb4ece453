"""A teacher's files are part of her course, and stay with it."""

from pathloom.web.personal_data import Declaration, Impersonal
from pathloom.web.studio.models import FileImage, FileQuestion, Proposal, ProposedUnit, SourceFile, Studio, Written

TITLE = ""
DATA: list[Declaration] = [
    Impersonal(Studio, SourceFile, FileQuestion, FileImage, Written, Proposal, ProposedUnit),
]
