"""What other apps use of evidence.

Register an `Origin`, call `order_document` and redirect to the document's `url`, which only teachers may open. To list
them, include "evidence/documents.html" with `documents=documents_of(...)`. They go by themselves when a student
withdraws from research.
"""

from pathloom.web.evidence.answers import SURVEY
from pathloom.web.evidence.choices import READY_MADE, Choices
from pathloom.web.evidence.documents import (
    Origin,
    discard_documents,
    documents_of,
    make_document,
    order_document,
    register_origin,
)
from pathloom.web.evidence.models import Document, Format

__all__ = [
    "READY_MADE",
    "SURVEY",
    "Choices",
    "Document",
    "Format",
    "Origin",
    "discard_documents",
    "documents_of",
    "make_document",
    "order_document",
    "register_origin",
]
