from django.utils import timezone

from pathloom.web.lms.api import Context, Person, Platform, admit
from pathloom.web.passback.models import Feed, Sends
from tests.web.lms.platform import GRADE_SCOPES
from tests.web.routing import TEACHER, Route, in_class


def in_trouble(school):
    """With all that the page can show. No round is run, so nothing is called."""
    now, site = timezone.now(), "https://lms.example.edu"
    platform = Platform.objects.get_or_create(issuer=site, client_id="passback", defaults={"name": "Campus"})[0]
    urls = {"roster_url": f"{site}/roster", "columns_url": f"{site}/columns", "grade_scopes": GRADE_SCOPES}
    fields = {"klass": school.klass, "title": "Money 101", "linked": now, **urls}
    context, is_new = Context.objects.get_or_create(platform=platform, deployment="1", key="7", defaults=fields)
    if is_new:
        admit(context, [Person(name, name, role="student") for name in ("Ana Silva", "Bo Chen", "李伟")], now=now)
        report = {"students": 3, "added": 3, "dropped": 0, "expected": 2, "unreadable": 1, "held": 9}
        feed = Feed.objects.create(context=context, sends=Sends.TOTAL, roster_read=now, roster_report=report)
        column = feed.columns.create(item="total", label="Pathloom")
        states = [("sent", None), ("refused", 400), ("waiting", 409)]
        for place, (state, status) in zip(context.memberships.all(), states, strict=True):
            problem = f"The LMS answered with the status {status}." if status else ""
            tried = {"state": state, "status": status, "problem": problem, "due": now, "stamp": now}
            column.scores.create(membership=place, share=0.8, **tried)
    return [context.pk]


ROUTES = {"passback:course": Route(TEACHER, in_class(in_trouble))}
