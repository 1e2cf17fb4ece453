"""The columns of an LMS's gradebook (line items, in Assignment and Grade Services 2.0)."""

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.web.lms.api import Context, LmsError, origin_of
from pathloom.web.passback.models import Column, Feed
from pathloom.web.passback.outbox import AFRESH

if TYPE_CHECKING:
    from pathloom.web.lms.api import Services

WRITE, READ, SCORE = (
    f"https://purl.imsglobal.org/spec/lti-ags/scope/{name}" for name in ("lineitem", "lineitem.readonly", "score")
)
ONE, LIST = (f"application/vnd.ims.lis.v2.{name}+json" for name in ("lineitem", "lineitemcontainer"))
OUT_OF = 100


def takes_grades(context: Context) -> bool:
    return bool(context.columns_url and SCORE in context.grade_scopes and {WRITE, READ} & set(context.grade_scopes))


def makes_columns(context: Context) -> bool:
    """Open edX would accept a new column and its scores, but grades only from its component's own."""
    return WRITE in context.grade_scopes and not _is_open_edx(context)


def scopes_of(context: Context) -> list[str]:
    return [WRITE if WRITE in context.grade_scopes else READ, SCORE]


def find_columns(lms: "Services", feed: Feed, columns: Iterable[Column], now: datetime) -> None:
    """Give each its address. The LMS's list is read first, so a column whose making went unanswered is found again."""
    context, listed = feed.context, []
    for page in lms.pages(feed.columns_url, scopes_of(context), LIST):
        if not (isinstance(page, list) and all(isinstance(each, dict) for each in page)):
            raise LmsError(_("The LMS's answer could not be read."))
        listed += page
    for column in columns:
        # With the class in it, so that a course that is linked to a new class keeps the old one's grades.
        name = f"pathloom-{context.klass_id}-{column.item}"
        same = [each for each in listed if column.url and each.get("id") == column.url]
        same = same or [each for each in listed if each.get("resourceId") == name]
        if same:
            found = same[0]
        elif makes_columns(context):
            body = {"label": column.label, "scoreMaximum": OUT_OF, "resourceId": name, "tag": "pathloom"}
            found = lms.post(feed.columns_url, scopes_of(context), ONE, body, accept=ONE)
        else:
            found = _only_column(context, column, listed)
        if (url := _address(feed, found)) != column.url:
            with transaction.atomic():
                if column.url:  # it was deleted in the LMS, and its scores with it
                    column.scores.update(due=now, **AFRESH)
                column.url = url
                Column.objects.filter(pk=column.pk).update(url=url)


def scores_url(column: Column) -> str:
    """Moodle's addresses end in a query."""
    parts = urlsplit(column.url)
    return parts._replace(path=parts.path.rstrip("/") + "/scores").geturl()


def _is_open_edx(context: Context) -> bool:
    return "/api/lti_consumer/" in context.columns_url


def _only_column(context: Context, column: Column, listed: list[dict[str, Any]]) -> dict[str, Any]:
    of_links = [each for each in listed if each.get("resourceLinkId")]
    if column.item == Column.TOTAL and len(of_links) == 1:
        return of_links[0]
    if _is_open_edx(context):
        raise LmsError(_("In the Open edX component, choose “Allow tools to submit grades only”, and open it again."))
    raise LmsError(
        _(
            "Pathloom may not add columns in this LMS, so it can only send the grade so far, and needs exactly one "
            "graded link in the course. The LMS's administrator can let it manage columns."
        )
    )


def _address(feed: Feed, found: object) -> str:
    url = found.get("id") if isinstance(found, dict) else None
    if not (isinstance(url, str) and url.isprintable() and url.lower().startswith(origin_of(feed.columns_url) + "/")):
        raise LmsError(_("The LMS named a column that is not at its own address."))
    return url
