import csv
from datetime import UTC, datetime

from django.urls import reverse

from pathloom.web.audit.models import Entry
from pathloom.web.partners.posts import APPROVED, REFUSED
from tests.web.school import client_of

LOG = reverse("audit:log")


def test_staff_filter_the_log_and_export_what_they_see(school, django_assert_max_num_queries):
    staff = client_of(school.staff)
    assert "No decisions yet" in staff.get(LOG).text
    first, second, third = (datetime(2026, 3, day, 23, 59, tzinfo=UTC) for day in (1, 2, 3))
    APPROVED.record("Open day", by=school.staff, now=first)
    REFUSED.record("=1+1", by=school.admin, now=second, person=school.partner, reason="<b>No</b> date")
    Entry.objects.create(at=third, action="retired.kind", subject="Old")

    def found(**query):
        return [entry.subject for entry in staff.get(LOG, query).context["page"]]

    page = staff.get(LOG).text
    assert all(each in page for each in ("Refused a post", "&lt;b&gt;No", "retired.kind", "The site"))
    assert found() == ["Old", "=1+1", "Open day"]
    assert found(action="post.approved") == found(q="open STAFF") == found(until="2026-03-01") == ["Open day"]
    assert found(since="2026-03-02", until="2026-03-02") == found(q="partner date") == ["=1+1"]
    backwards = staff.get(LOG, {"since": "2026-03-03", "until": "2026-03-01", "format": "csv"})
    assert "The last day is before the first" in backwards.text
    assert found(since="soon") == [] and found(since="0001-01-01", until="9999-12-31") == found()

    for _ in range(60):
        APPROVED.record("More", by=school.staff, now=third, person=school.partner)
    with django_assert_max_num_queries(5):  # the download is itself an entry
        file = staff.get(LOG, {"since": "2026-03-02", "format": "csv"}).getvalue()
    rows = list(csv.reader(file.decode("utf-8-sig").splitlines()))
    assert len(rows) == 63
    assert rows[-1][:5] == ["2026-03-02 23:59:00", "Refused a post", "post.refused", "'=1+1", "<b>No</b> date"]
    assert rows[-1][5:] == ["Admin", "admin", "Partner", "partner"]
    assert staff.get(LOG, {"format": "xlsx"}).getvalue().startswith(b"PK")
